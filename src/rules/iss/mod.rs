//! A whole puzzle on one line, in the notation of sigh's Interactive Sudoku Solver (ISS).
//!
//! ```
//! use sudoku_calc::rules::iss;
//!
//! let line = ".Shape~6x6.Diagonal~1.Cage~7~R1C1~R1C2.~R2C3_5";
//! let (rules, clues) = iss::read(line)?;
//! assert_eq!((rules.size().side(), clues.filled().len()), (6, 1));
//! assert_eq!(iss::write(&rules, &clues), line);
//! # Ok::<(), sudoku_calc::rules::RuleError>(())
//! ```

pub(super) mod item;
mod reading;
mod writing;

pub(crate) use reading::read_as_drawn;
pub use reading::{MOST_BYTES, read, recognises};
pub use writing::write;
