//! Choosing among many puzzles: by what they are like, and one of each that are the same in disguise.
//!
//! ```
//! use sudoku_calc::explain::Level;
//! use sudoku_calc::select::{Facts, Filter};
//! use sudoku_calc::solver::{Deadline, solve};
//!
//! let mut filter = Filter::default();
//! (filter.level, filter.clues) = (Some(Level::Easy), Some("25-32".parse()?));
//! let grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let facts = Facts::of(&grid).with_verdict(solve(&grid).verdict).rated(&grid, &Deadline::default());
//! assert!(filter.accepts(&facts));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod facts;
mod filter;
mod minimal_form;

pub(crate) use facts::Depth;
pub use facts::{Facts, SortKey};
pub use filter::Filter;
pub use minimal_form::MinimalForm;

pub use crate::span::{ParseSpanError, Span};
