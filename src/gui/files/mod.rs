//! Opening, pasting and saving. All reading and writing happens in tasks.

mod batch;
mod chooser;
mod export;
mod load;
mod open;
mod purpose;
mod save;

pub(super) use chooser::Chooser;
pub(super) use export::{BookletSource, Printout};
pub(super) use purpose::Purpose;
