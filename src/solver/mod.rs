//! Solving: five engines for classics and one for everything else, behind one interface.
//!
//! Whatever takes a grid without [`Rules`] solves it under [the plain rules](Rules::plain) of its size.
//!
//! | to | use |
//! |---|---|
//! | solve one grid | [`solve`], or [`Engine::solve`] to choose the engine, limit and deadline |
//! | solve or count a killer, a jigsaw or any other variant | [`solve_under`], [`solutions_under`], [`each_solution_under`] |
//! | give a hard variant every core | [`solve_in_parallel`] |
//! | follow a variant that is being set | [`estimate_under`], [`possible_under`] |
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
mod general;
mod outcome;
mod parallel;
mod possible;
mod progress;
mod tally;
mod variant;

use std::ops::ControlFlow;

pub use backend::Backend;
pub use batch::{Batch, BatchGrid};
pub use classic::{Move, watch};
pub use compare::{Trial, compare};
pub use deadline::{Cancel, DEFAULT_TIMEOUT, Deadline};
pub use detection::BackendError;
pub use engine::Engine;
pub use estimate::{Estimate, estimate, estimate_under};
pub use exact::{Total, count_exactly, count_in_bulk, count_within, time_to_count};
pub use outcome::{Count, Outcome, Verdict};
pub use parallel::count_in_parallel;
pub use possible::possible_under;
pub use progress::Progress;
pub use variant::{each_solution_under, solutions_under, solve_in_parallel, solve_under};

use crate::grid::{Grid, Size};
use crate::rules::Rules;

/// Solves `grid` with the default engine and timeout, and tells whether the solution is the only one.
pub fn solve(grid: &Grid) -> Outcome {
    Engine::default().solve(grid, 2, &Deadline::default())
}

/// The first `limit` solutions of `grid`, or those found before the deadline.
///
/// The order is the same on every machine and for every limit, and the first is the one that [`solve`] gives.
pub fn solutions(grid: &Grid, limit: usize, deadline: &Deadline) -> Vec<Grid> {
    solutions_under(&Rules::plain(grid.size()), grid, limit, deadline)
}

/// Calls `visit` with every solution of `grid`, in the order of [`solutions`] and without keeping them.
///
/// Breaks if `visit` does or the deadline passes.
pub fn each_solution(grid: &Grid, deadline: &Deadline, visit: impl FnMut(Grid) -> ControlFlow<()>) -> ControlFlow<()> {
    each_solution_under(&Rules::plain(grid.size()), grid, deadline, visit)
}

/// The solution of a grid that has exactly one. The error is the verdict on any other.
pub(crate) fn only_solution(grid: &Grid, deadline: &Deadline) -> Result<Grid, Verdict> {
    let outcome = Engine::Fast.solve(grid, 2, deadline);
    outcome.solution.filter(|_| outcome.verdict == Verdict::Unique).ok_or(outcome.verdict)
}

/// The same for work that only a 9×9 grid can have done. Of another size, even [`Verdict::Unique`] is an error.
pub(crate) fn only_classic_solution(grid: &Grid, deadline: &Deadline) -> Result<Grid, Verdict> {
    Some(only_solution(grid, deadline)?).filter(|_| grid.size() == Size::CLASSIC).ok_or(Verdict::Unique)
}
