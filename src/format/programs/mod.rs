//! The formats of other programs. Each has one file here, and one line in [`table`].

mod game;
pub(super) mod hodoku;
mod link;
pub(super) mod sudoku_coach;
pub(super) mod sudoku_wiki;
pub(super) mod table;
