//! Solving: five engines behind one interface.
//!
//! | to | use |
//! |---|---|
//! | solve one grid | [`solve`], or [`Engine::solve`] to choose the engine, limit and deadline |
//! | solve or count many grids | [`Batch`], which is several times faster than a loop |
//! | list a grid's solutions | [`solutions`], or [`each_solution`] to keep none |
//! | count any grid's solutions | [`count_exactly`] on every core, or [`estimate()`] at once |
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
mod estimate;
mod exact;
mod fast;
mod outcome;
mod parallel;
mod progress;
mod tally;

use std::ops::ControlFlow::{self, Break, Continue};

pub use backend::Backend;
pub use batch::Batch;
pub use classic::{Move, watch};
pub use compare::{Trial, compare};
pub use deadline::{Cancel, DEFAULT_TIMEOUT, Deadline};
pub use detection::BackendError;
pub use engine::Engine;
pub use estimate::{Estimate, estimate};
pub use exact::{Total, count_exactly, count_in_bulk, count_within, time_to_count};
pub use outcome::{Count, Outcome, Verdict};
pub use parallel::count_in_parallel;
pub use progress::Progress;

use crate::grid::Grid;

/// Solves `grid` with the default engine and timeout, and tells whether the solution is the only one.
pub fn solve(grid: &Grid) -> Outcome {
    Engine::default().solve(grid, 2, &Deadline::default())
}

/// The first `limit` solutions of `grid`, or those found before the deadline.
///
/// The order is the same on every machine and for every limit, and the first is the one that [`solve`] gives.
pub fn solutions(grid: &Grid, limit: usize, deadline: &Deadline) -> Vec<Grid> {
    let mut solutions = Vec::new();
    if limit > 0 {
        let _ = each_solution(grid, deadline, |solution| {
            solutions.push(solution);
            if solutions.len() < limit { Continue(()) } else { Break(()) }
        });
    }
    solutions
}

/// Calls `visit` with every solution of `grid`, in the order of [`solutions`] and without keeping them.
///
/// Breaks if `visit` does or the deadline passes.
pub fn each_solution(
    grid: &Grid,
    deadline: &Deadline,
    mut visit: impl FnMut(Grid) -> ControlFlow<()>,
) -> ControlFlow<()> {
    fast::each_solution(fast::kernels_of(Backend::current()), grid, deadline, &mut visit)
}

/// The solution of a grid that has exactly one. The error is the verdict on any other.
pub(crate) fn only_solution(grid: &Grid, deadline: &Deadline) -> Result<Grid, Verdict> {
    let outcome = Engine::Fast.solve(grid, 2, deadline);
    outcome.solution.filter(|_| outcome.verdict == Verdict::Unique).ok_or(outcome.verdict)
}
