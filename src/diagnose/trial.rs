//! Putting trials to the solver: classics many at a time, and variants within a budget.

use std::time::Duration;

use crate::grid::Grid;
use crate::rules::Rules;
use crate::solver::{Batch, Deadline, Outcome, Verdict, solve_under};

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
pub(super) fn outcome(rules: &Rules, grid: &Grid, limit: u64, deadline: &Deadline) -> Result<Outcome, Stopped> {
    Some(solve_under(rules, grid, limit, deadline)).filter(|outcome| outcome.verdict != Verdict::Timeout).ok_or(Stopped)
}

/// A limit on work that is the same on every machine. Its unit is one look of the solver at its deadline.
pub(super) struct Budget<'a> {
    pub(super) left: u64,
    /// The most that one trial may take.
    pub(super) for_one: u64,
    pub(super) deadline: &'a Deadline,
}

impl Budget<'_> {
    /// What compiling the rules and setting up the solver is taken to cost.
    const SET_UP: u64 = 5;

    /// The outcome for one grid. Its verdict is [`Verdict::Timeout`] if it needs more work than one trial may take.
    pub(super) fn solve(&mut self, rules: &Rules, grid: &Grid, limit: u64) -> Result<Outcome, Stopped> {
        let allowance = self.deadline.clone().or_after_checks(self.for_one);
        let outcome = solve_under(rules, grid, limit, &allowance);
        self.left = self.left.saturating_sub(Self::SET_UP + allowance.checks());
        if self.deadline.has_passed() { Err(Stopped) } else { Ok(outcome) }
    }
}
