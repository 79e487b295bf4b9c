//! What the solutions of a grid have in common.

use super::trial;
use crate::grid::{Candidates, Grid};
use crate::rules::Rules;
use crate::solver::{self, Deadline};

/// What each blank cell can be, over all the solutions of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Possibilities {
    /// For each blank cell, exactly the digits that it has in some solution. Filled cells have none.
    pub digits: Candidates,
    /// The clues, and the digits that are the same in every solution.
    pub common: Grid,
}

impl Possibilities {
    fn of(grid: &Grid, digits: Candidates) -> Self {
        Self {
            digits,
            common: grid.blanks().iter().fold(*grid, |common, cell| common.with(cell, digits[cell].single())),
        }
    }
}

/// The same as [`possibilities`], under any rules.
pub fn possibilities_under(rules: &Rules, grid: &Grid, deadline: &Deadline) -> Option<Possibilities> {
    if rules.is_classic() {
        return possibilities(grid, deadline);
    }
    Some(Possibilities::of(grid, solver::possible_under(rules, grid, deadline)?))
}

/// The digits that each blank cell can truly take, or `None` if the deadline passed.
///
/// This is exact however many solutions there are, since it never lists them. If there is no solution, no cell
/// can take any digit.
pub fn possibilities(grid: &Grid, deadline: &Deadline) -> Option<Possibilities> {
    let blanks = grid.blanks();
    let mut digits = Candidates::EMPTY;
    let solvable = trial::outcome(&Rules::plain(grid.size()), grid, 1, deadline).ok()?.solution.is_some();
    let mut untried = if solvable { Candidates::of(grid) } else { Candidates::EMPTY };
    loop {
        // One digit a cell in each round, because every solution found settles a digit in all the other cells too.
        let mut trials = Vec::new();
        for cell in blanks {
            if let Some(digit) = (untried[cell] - digits[cell]).first() {
                untried[cell].remove(digit);
                trials.push(grid.with(cell, Some(digit)));
            }
        }
        if trials.is_empty() {
            return Some(Possibilities::of(grid, digits));
        }
        for solution in trial::solutions(&trials, deadline).ok()? {
            solution.digits().filter(|&(cell, _)| blanks.contains(cell)).for_each(|(cell, d)| digits[cell].insert(d));
        }
    }
}
