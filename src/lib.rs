//! Solve, check and explain 9×9 sudoku.

#[doc(hidden)]
pub mod cli;
pub mod diagnose;
#[cfg(feature = "gui")]
mod document;
pub mod explain;
pub mod format;
pub mod generate;
pub mod grid;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod gui;
#[cfg(feature = "picture")]
pub mod picture;
#[cfg(feature = "print")]
pub mod print;
pub mod solver;
mod storage;
pub mod text;
