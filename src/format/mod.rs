//! Bytes to puzzles and back. Nothing here touches a file.

mod puzzle;

pub use puzzle::Puzzle;
