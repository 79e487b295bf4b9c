//! Opening, pasting and saving.

mod collection;
mod load;
mod opening;
mod overwrite;
mod saving;

pub(super) use opening::{OpenOutcome, Opened, Opening};
pub(super) use saving::{Saving, Written};
