//! For those who set puzzles: which clues could go, taking them out, and adding those that are missing.
//!
//! The same grid always gives the same result.
//!
//! ```
//! use sudoku_calc::clues;
//! use sudoku_calc::grid::{Grid, Symmetry};
//! use sudoku_calc::solver::Deadline;
//!
//! let puzzle: Grid = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let minimal = clues::minimise(&puzzle, Symmetry::None, &Deadline::default()).map_err(|verdict| verdict.name())?;
//! assert!(minimal.filled().len() < 30);
//! assert!(clues::spare(&minimal, &Deadline::default()).is_ok_and(|spare| spare.is_empty()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod adding;
mod removing;

pub use adding::make_unique;
pub use removing::{minimise, spare};
