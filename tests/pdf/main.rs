//! Reading puzzles from PDFs.

#![cfg(all(feature = "picture", feature = "print"))]

mod books;
#[path = "../common/mod.rs"]
mod common;
mod own;
mod refusals;
mod text;
mod writer;

use sudoku_calc::pdf::{self, Contents, FoundGrid, PdfError};
use sudoku_calc::solver::Deadline;

fn try_read(bytes: &[u8]) -> Result<Contents, PdfError> {
    pdf::read(bytes.to_vec(), &Deadline::never(), |_, _| {})
}

/// The puzzles of a PDF that is read without an error.
fn grids_in(bytes: &[u8]) -> Vec<FoundGrid> {
    try_read(bytes).unwrap().grids.into_iter().map(Result::unwrap).collect()
}

fn clues_in(bytes: &[u8]) -> Vec<String> {
    grids_in(bytes).iter().map(|grid| grid.puzzle.clues.to_string()).collect()
}
