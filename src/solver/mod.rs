//! Solving: five engines behind one interface.
//!
//! | to | use |
//! |---|---|
//! | solve one grid | [`solve`], or [`Engine::solve`] to choose the engine, limit and deadline |
//! | solve or count many grids | [`Batch`], which is several times faster than a loop |
//! | list a grid's solutions | [`solutions`] |
//! | count a grid's solutions on every core | [`count_in_parallel`] |
//! | see how the engines work | [`compare()`] and [`watch`] |
//!
//! ```
//! use sudoku_calc::solver::{Verdict, solve};
//!
//! let grid = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
//! let outcome = solve(&grid);
//! assert_eq!(outcome.verdict, Verdict::Unique);
//! assert!(outcome.solution.is_some_and(|solution| solution.solves(&grid)));
//! # Ok::<(), sudoku_calc::grid::ParseGridError>(())
//! ```

mod backend;
mod batch;
mod classic;
mod compare;
mod deadline;
mod detection;
mod engine;
mod fast;
mod outcome;
mod parallel;
mod tally;

pub use backend::Backend;
pub use batch::Batch;
pub use classic::{Move, watch};
pub use compare::{Trial, compare};
pub use deadline::{Cancel, DEFAULT_TIMEOUT, Deadline};
pub use detection::BackendError;
pub use engine::Engine;
pub use outcome::{Count, Outcome, Verdict};
pub use parallel::{Progress, count_in_parallel};

use crate::grid::Grid;

/// Solves `grid` with the default engine and timeout, and tells whether the solution is the only one.
pub fn solve(grid: &Grid) -> Outcome {
    Engine::default().solve(grid, 2, &Deadline::default())
}

/// The first `limit` solutions of `grid`, or those found before the deadline.
///
/// The order is the same on every machine and for every limit, and the first is the one that [`solve`] gives.
pub fn solutions(grid: &Grid, limit: usize, deadline: &Deadline) -> Vec<Grid> {
    fast::solutions(fast::kernels_of(Backend::current()), grid, limit, deadline)
}
