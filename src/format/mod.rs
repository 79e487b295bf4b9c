//! Bytes to puzzles and back. Nothing here touches a file or the network.
//!
//! A [`Reader`] recognises the encoding and the format by content, and a [`Writer`] writes one of a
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

// bytes ─ decode ─ lines ─ reader ┬ text ───────┬ programs: links and saves, a file each
//                                 │             ├ data_set: CSV under a header
//                                 │             └ typed: what people type or paste, by heuristics
//                                 ├ data: JSON and XML, searched for programs' saves and for grids
//                                 └ spreadsheet: its rows go to `text`

mod csv;
mod data;
mod data_set;
mod decode;
mod error;
mod layout;
mod limits;
mod lines;
mod node;
mod open_game;
mod own;
mod programs;
mod queue;
mod reader;
mod record;
mod rule;
mod spreadsheet;
mod text;
mod token;
mod typed;
mod unicode;
mod words;
mod writer;

pub use crate::puzzle::Puzzle;
pub use error::{ReadError, ReadErrorKind};
pub use layout::Layout;
pub(crate) use own::single_line as json_line;
#[cfg(feature = "gui")]
pub(crate) use programs::hodoku::line_with_plus_signs;
pub use reader::{Reader, read};
pub use record::Record;
#[cfg(feature = "gui")]
pub(crate) use unicode::ascii_digit;
pub use writer::Writer;
