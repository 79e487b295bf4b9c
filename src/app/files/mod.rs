//! Opening, pasting and saving.

mod collection;
mod load;
mod opening;
mod overwrite;
mod saving;

pub(super) use opening::{Arrival, Opened, Opening};
pub(super) use saving::{Saving, Written};
