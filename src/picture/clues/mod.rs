//! Telling the clues from the player's digits.
//!
//! `look` measures how each cell looks. `split` divides the digits by one trait at a time, such as the colour of their
//! ink, and assumes no colour. `choice` takes the division whose clues are most like a puzzle's.
//!
//! The thresholds in this folder are empirical: after changing one, run `cargo bench --bench picture`.

mod choice;
mod look;
mod split;

pub(super) use choice::{Entries, entries};
