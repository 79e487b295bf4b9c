//! Putting trial grids to the solver, many at a time.

use std::time::Duration;

use crate::grid::Grid;
use crate::solver::{Batch, Deadline, Verdict};

/// The deadline passed.
#[derive(Debug)]
pub(super) struct Stopped;

/// For each grid, whether it has exactly one solution.
pub(super) fn are_unique(grids: &[Grid], deadline: &Deadline) -> Result<Vec<bool>, Stopped> {
    batch(2, deadline)?.count(grids).iter().map(|count| is(count.verdict, Verdict::Unique)).collect()
}

/// For each grid, whether it has a solution.
pub(super) fn are_solvable(grids: &[Grid], deadline: &Deadline) -> Result<Vec<bool>, Stopped> {
    batch(1, deadline)?.count(grids).iter().map(|count| is(count.verdict, Verdict::Solvable)).collect()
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

fn is(verdict: Verdict, expected: Verdict) -> Result<bool, Stopped> {
    if verdict == Verdict::Timeout { Err(Stopped) } else { Ok(verdict == expected) }
}
