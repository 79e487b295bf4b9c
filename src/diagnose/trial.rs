//! Putting trial grids to the solver, many at a time.

use crate::grid::Grid;
use crate::solver::{Batch, Deadline, Verdict};

/// How many grids are solved between two looks at the deadline.
const AT_A_TIME: usize = 512;

/// The deadline passed.
#[derive(Debug)]
pub(crate) struct Stopped;

/// For each grid, whether it has exactly one solution.
pub(crate) fn are_unique(grids: &[Grid], deadline: &Deadline) -> Result<Vec<bool>, Stopped> {
    have_verdict(Verdict::Unique, &Batch::new(2), grids, deadline)
}

/// For each grid, whether it has a solution.
pub(crate) fn are_solvable(grids: &[Grid], deadline: &Deadline) -> Result<Vec<bool>, Stopped> {
    have_verdict(Verdict::Solvable, &Batch::new(1), grids, deadline)
}

/// A solution of each of the grids that have one.
pub(crate) fn solutions(grids: &[Grid], deadline: &Deadline) -> Result<Vec<Grid>, Stopped> {
    let outcomes = in_parts(grids, deadline, |part| Batch::new(1).solve(part), |outcome| outcome.verdict)?;
    Ok(outcomes.iter().filter_map(|outcome| outcome.solution).collect())
}

fn have_verdict(verdict: Verdict, batch: &Batch, grids: &[Grid], deadline: &Deadline) -> Result<Vec<bool>, Stopped> {
    let counts = in_parts(grids, deadline, |part| batch.count(part), |count| count.verdict)?;
    Ok(counts.iter().map(|count| count.verdict == verdict).collect())
}

fn in_parts<T>(
    grids: &[Grid],
    deadline: &Deadline,
    solve: impl Fn(&[Grid]) -> Vec<T>,
    verdict: fn(&T) -> Verdict,
) -> Result<Vec<T>, Stopped> {
    let mut answers = Vec::with_capacity(grids.len());
    for part in grids.chunks(AT_A_TIME) {
        if deadline.has_passed() {
            return Err(Stopped);
        }
        answers.extend(solve(part));
    }
    if answers.iter().any(|answer| verdict(answer) == Verdict::Timeout) { Err(Stopped) } else { Ok(answers) }
}
