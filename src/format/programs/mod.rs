//! The formats of other programs. Each has one file here, and one line in [`table`].
//!
//! SadMan and Simple Sudoku write their grids as people type them. Their files here read only what they add to that.

mod andoku;
pub(super) mod f_puzzles;
mod game;
pub(super) mod gnome_sudoku;
pub(super) mod hodoku;
mod ipuz;
pub(super) mod iss;
pub(super) mod killer_strings;
mod ksudoku;
mod libre_sudoku;
mod link;
mod open_sudoku;
mod puzz_link;
pub(super) mod sadman;
mod setting;
pub(super) mod simple_sudoku;
mod sketch;
pub(super) mod solo;
pub(super) mod sudoku_coach;
mod sudoku_exchange;
mod sudoku_pad;
mod sudoku_pad_data;
pub(super) mod sudoku_wiki;
pub(super) mod sukaku;
pub(super) mod table;
