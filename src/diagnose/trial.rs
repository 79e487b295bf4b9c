//! Putting trial grids to the solver, many at a time.

use crate::grid::Grid;
use crate::solver::{Deadline, Engine, Outcome, Verdict};

/// The deadline passed.
#[derive(Debug)]
pub(crate) struct Stopped;

/// For each grid, whether it has exactly one solution.
pub(crate) fn are_unique(grids: &[Grid], deadline: &Deadline) -> Result<Vec<bool>, Stopped> {
    answers(grids, 2, deadline, |outcome| outcome.verdict == Verdict::Unique)
}

/// For each grid, a solution if it has any. Which one of several is up to the solver.
pub(crate) fn any_solutions(grids: &[Grid], deadline: &Deadline) -> Result<Vec<Option<Grid>>, Stopped> {
    answers(grids, 1, deadline, |outcome| outcome.solution)
}

fn answers<T>(grids: &[Grid], limit: u64, deadline: &Deadline, read: fn(&Outcome) -> T) -> Result<Vec<T>, Stopped> {
    let outcomes: Vec<Outcome> = grids.iter().map(|grid| Engine::default().solve(grid, limit, deadline)).collect();
    let answered = |outcome: &Outcome| outcome.complete || outcome.count >= limit;
    if deadline.has_passed() || !outcomes.iter().all(answered) {
        return Err(Stopped);
    }
    Ok(outcomes.iter().map(read).collect())
}
