//! f-puzzles' JSON, and its links, in which that is packed with lz-string.

mod drawings;
mod keys;
mod reading;
mod writing;

pub(super) use reading::{OtherDigits, read_link, read_packed, read_save};
pub(in crate::format) use writing::write;
