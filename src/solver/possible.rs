//! The digits that are possible in some solution.

use std::ops::ControlFlow::{Break, Continue};

use super::{Deadline, Verdict, each_solution_under, solve_under};
use crate::grid::{Candidates, Grid};
use crate::rules::Rules;

/// So many solutions are listed first. That settles a puzzle which has few, without a search for each candidate.
const LISTED: usize = 2000;

/// For each blank cell, exactly the digits that it has in some solution. `None` if the deadline passes first.
///
/// Filled cells have none, and nor has any cell if there is no solution.
pub fn possible_under(rules: &Rules, grid: &Grid, deadline: &Deadline) -> Option<Candidates> {
    let (blanks, mut possible, mut listed) = (grid.blanks(), Candidates::EMPTY, 0);
    let note = |possible: &mut Candidates, solution: Grid| {
        solution.restricted_to(blanks).digits().for_each(|(cell, digit)| possible[cell].insert(digit));
    };
    let flow = each_solution_under(rules, grid, deadline, |solution| {
        note(&mut possible, solution);
        listed += 1;
        if listed < LISTED { Continue(()) } else { Break(()) }
    });
    if flow.is_continue() {
        return Some(possible);
    }
    let (candidates, mut known) = (rules.candidates(grid), *grid);
    for cell in blanks {
        for digit in candidates[cell] - possible[cell] {
            let trial = solve_under(rules, &known.with(cell, Some(digit)), 1, deadline);
            match trial.solution {
                Some(solution) => note(&mut possible, solution),
                None if trial.verdict == Verdict::Timeout => return None,
                None => {}
            }
        }
        known.set(cell, possible[cell].single());
    }
    (listed == LISTED).then_some(possible)
}
