//! Whether the hints solve a puzzle in the making.

use crate::explain::{Grade, Level, Stuck, solve_up_to};
use crate::grid::{Grid, Union};
use crate::rules::Rules;
use crate::solver::{Deadline, Verdict, solutions_under, solve_under};

/// The search for solutions is given up after so many steps. They are counted, so the clock decides nothing.
const STEPS: u64 = 200;
/// So many solutions are enough to tell whether a change leaves fewer.
const MOST_SOLUTIONS: usize = 24;

/// The grade, if the steps up to `ceiling` solve the puzzle. It then has one solution.
///
/// An expert's steps are slow to look for in vain, so the solver first looks for cells in which solutions differ.
pub(super) fn judge(rules: &Rules, clues: &Grid, ceiling: Level, deadline: &Deadline) -> Result<Grade, Stuck> {
    if ceiling >= Level::Expert
        && let [first, others @ ..] =
            &solutions_under(rules, clues, MOST_SOLUTIONS, &deadline.clone().or_after_checks(STEPS))[..]
        && !others.is_empty()
    {
        let blanks = others.iter().map(|other| other.differences(first)).union();
        return Err(Stuck { blanks, candidates: 2 * blanks.len() + others.len() });
    }
    solve_up_to(rules, clues, ceiling, deadline)
}

/// Whether the solver soon finds that the rules have one solution with no clues.
pub(super) fn has_one_solution(rules: &Rules, deadline: &Deadline) -> bool {
    let allowance = deadline.clone().or_after_checks(STEPS);
    solve_under(rules, &Grid::empty(rules.size()), 2, &allowance).verdict == Verdict::Unique
}
