//! The commands of `sudoku-cli`.
