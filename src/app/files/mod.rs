//! Opening, pasting and saving.

mod collection;
mod load;
mod named;
mod opening;
mod overwrite;
mod saving;

pub(super) use named::files_named_in;
pub(super) use opening::{OpenOutcome, Opened, Opening};
pub(super) use saving::{Saving, Written};
