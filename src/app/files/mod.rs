//! Opening, pasting and saving.

mod games;
mod load;
mod named;
mod opening;
mod saving;
mod writing;

pub(super) use games::with_games;
pub(super) use named::files_named_in;
pub(super) use opening::{OpenOutcome, Opened, Opening};
pub(super) use saving::{Saving, Written};
