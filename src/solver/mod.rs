//! Solving: five engines behind one interface.

mod backtrack;
mod deadline;
mod outcome;

pub use deadline::{Cancel, DEFAULT_TIMEOUT, Deadline};
pub use outcome::{Outcome, Verdict};

use crate::grid::Grid;

/// A way of searching for solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Check, search and fill at the cell with the fewest digits.
    #[default]
    Backtrack,
}

impl Engine {
    /// Searches until `limit` solutions are found, there are no more, or the deadline passes.
    pub fn solve(self, grid: &Grid, limit: u64, deadline: &Deadline) -> Outcome {
        if grid.has_conflict() {
            return Outcome { verdict: Verdict::Conflict, solution: None, count: 0, complete: true, guesses: 0 };
        }
        match self {
            Self::Backtrack => backtrack::solve(grid, limit, deadline),
        }
    }
}

/// Solves `grid` with the default engine and timeout, and tells whether the solution is the only one.
pub fn solve(grid: &Grid) -> Outcome {
    Engine::default().solve(grid, 2, &Deadline::default())
}
