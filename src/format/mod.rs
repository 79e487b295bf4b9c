//! Bytes to puzzles and back. Nothing here touches a file.
//!
//! A [`Reader`] recognises the encoding and the layout by content, and a [`Writer`] writes one of a
//! few [`Layout`]s, each of which the reader reads back.
//!
//! ```
//! use sudoku_calc::format::{self, Layout};
//!
//! let pasted = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.. Inkala";
//! let puzzle = format::read(pasted.as_bytes()).remove(0)?.puzzle;
//! assert_eq!(puzzle.name, "Inkala");
//! assert!(Layout::Csv.text(&puzzle).starts_with("8,0,0,"));
//! # Ok::<(), format::ReadError>(())
//! ```

mod encoding;
mod error;
mod findings;
mod json;
mod layout;
mod limits;
mod lines;
mod nested;
mod programs;
mod reader;
mod record;
mod rule;
mod text;
mod token;
mod unicode;
#[allow(dead_code)]
mod words;
mod writer;

pub use crate::puzzle::Puzzle;
#[cfg(not(feature = "picture"))]
pub(crate) use encoding::is_picture;
pub use error::{ReadError, ReadErrorKind};
pub(crate) use json::single_line as json_line;
pub use layout::Layout;
pub use reader::{Reader, read};
pub use record::Record;
#[allow(unused_imports, reason = "the keyboard is about to use it")]
pub(crate) use unicode::ascii_digit;
pub use writer::Writer;
