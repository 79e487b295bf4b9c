//! Putting trial grids to the solver, many at a time.

use std::time::Duration;

use crate::grid::Grid;
use crate::solver::{Batch, Deadline, Engine, Outcome, Verdict};

/// The deadline passed.
#[derive(Debug)]
pub(super) struct Stopped;

/// For each grid, whether it has exactly one solution.
pub(super) fn are_unique(grids: &[Grid], deadline: &Deadline) -> Result<Vec<bool>, Stopped> {
    let is_unique = |verdict| if verdict == Verdict::Timeout { Err(Stopped) } else { Ok(verdict == Verdict::Unique) };
    batch(2, deadline)?.count(grids).iter().map(|count| is_unique(count.verdict)).collect()
}

/// A solution of each of the grids that have one.
pub(super) fn solutions(grids: &[Grid], deadline: &Deadline) -> Result<Vec<Grid>, Stopped> {
    let outcomes = batch(1, deadline)?.solve(grids);
    if outcomes.iter().any(|outcome| outcome.verdict == Verdict::Timeout) {
        return Err(Stopped);
    }
    Ok(outcomes.iter().filter_map(|outcome| outcome.solution).collect())
}

fn batch(limit: u64, deadline: &Deadline) -> Result<Batch, Stopped> {
    if deadline.has_passed() { Err(Stopped) } else { Ok(Batch::new(limit).timeout(Duration::MAX).until(deadline)) }
}

/// The outcome for one grid, stopping at `limit` solutions.
pub(super) fn outcome(grid: &Grid, limit: u64, deadline: &Deadline) -> Result<Outcome, Stopped> {
    Some(Engine::Fast.solve(grid, limit, deadline)).filter(|outcome| outcome.verdict != Verdict::Timeout).ok_or(Stopped)
}
