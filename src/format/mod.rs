//! Bytes to puzzles and back. Nothing here opens a path or touches the network.
//!
//! A [`Reader`] recognises the encoding and the format by content, and a [`Writer`] writes one of a
//! few [`Layout`]s, each of which the reader reads back. Variants and other sizes are refused, unless the reader is
//! asked for [any rules](Reader::any_rules).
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

// bytes ─ input ─ reader ┬ typed: text, tables and data sets ─┬ found ─ records ─ admission ─ Record
//                        ├ data: JSON, literals, XML and HTML  ┤
//                        └ workbook: its rows go to `typed` ───┘
//
// `programs` reads the links and saves that stand in text or data. `pairing` knows what one grid is to another.

mod admission;
mod csv;
mod data;
mod error;
mod found;
#[cfg(any(feature = "picture", feature = "print"))]
pub(crate) mod imprint;
mod input;
mod layout;
mod limits;
mod node;
mod own;
mod pairing;
mod programs;
mod reader;
mod record;
mod records;
mod symbols;
mod token;
mod typed;
mod unicode;
mod variant;
mod words;
mod workbook;
mod writer;

pub use crate::puzzle::{MOST_DRAWINGS, Puzzle};
pub use error::{ReadError, ReadErrorKind};
pub use layout::Layout;
pub(crate) use own::single_line as json_line;
#[cfg(feature = "gui")]
pub(crate) use programs::hodoku::line_with_plus_signs;
pub use reader::{Reader, read};
pub use record::Record;
#[cfg(feature = "picture")]
pub(crate) use symbols::grid_of_words;
#[cfg(feature = "gui")]
pub(crate) use unicode::ascii_digit;
pub use writer::Writer;
