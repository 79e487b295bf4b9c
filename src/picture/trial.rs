//! Trying a reading by solving it, with the work bounded by a count so that every machine gives the same result.

use crate::grid::Grid;
use crate::rules::Rules;
use crate::solver::{self, Deadline, Outcome};

/// How often the searches of one step may check their deadline, together. That takes about a fifth of a second.
const MOST_CHECKS: u64 = 3000;

/// The deadline for the searches of one step.
pub(super) fn allowance(deadline: &Deadline) -> Deadline {
    deadline.clone().or_after_checks(MOST_CHECKS)
}

/// Looks for two solutions.
pub(super) fn solve(rules: &Rules, clues: &Grid, allowance: &Deadline) -> Outcome {
    solver::solve_under(rules, clues, 2, allowance)
}
