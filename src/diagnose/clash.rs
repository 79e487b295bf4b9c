//! Small sets of clues that cannot hold together.

use super::cause::{Cause, Contradiction};
use super::trial::{self, Stopped};
use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::random::Random;
use crate::rules::{Rule, Rules};
use crate::solver::Deadline;

/// How many orders of dropping clues are tried. Each ends in a minimal clash, and the smallest is shown.
const ORDERS: u64 = 16;

/// Clues and rules that have no solution together. Drop any one of them and the rest have.
///
/// The work on a variant is limited, so its clash may hold more than it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The cells of those clues.
    pub cells: CellSet,
    /// Those rules, such as cages. Rows, columns and regions always count, and are not listed.
    pub rules: Vec<Rule>,
    /// Why they clash, if that can be said simply.
    pub cause: Option<Cause>,
}

/// A clash of two clues for each repeated digit.
pub(super) fn duplicates(grid: &Grid) -> Vec<Clash> {
    let conflicts = grid.conflicts().into_iter();
    conflicts
        .map(|conflict| Clash {
            cells: conflict.cells.iter().take(2).collect(),
            rules: Vec::new(),
            cause: Some(Contradiction::Duplicate(conflict).cause()),
        })
        .collect()
}

/// Clashes of a grid that has neither a solution nor a duplicate: those with a simple cause first, then by size.
pub(super) fn search(grid: &Grid, deadline: &Deadline) -> Result<Vec<Clash>, Stopped> {
    let orders: Vec<Vec<Cell>> = (0..ORDERS).map(|number| dropping_order(grid, number)).collect();
    let mut kept = vec![*grid; orders.len()];
    if Contradiction::find(grid).is_some() {
        for (kept, order) in kept.iter_mut().zip(&orders) {
            for &cell in order {
                if Contradiction::find(&kept.with(cell, None)).is_some() {
                    kept.set(cell, None);
                }
            }
        }
    }
    let mut known = KnownSubsets::default();
    // A clue that was needed stays needed among fewer clues, so one pass leaves a minimal set.
    for step in 0..grid.filled().len() {
        for (kept, order) in kept.iter_mut().zip(&orders) {
            let trial = kept.with(order[step], None);
            if trial != *kept && !known.is_solvable(&trial, deadline)? {
                *kept = trial;
            }
        }
    }
    let clash = |kept: &Grid| Clash {
        cells: kept.filled(),
        rules: Vec::new(),
        cause: Contradiction::find(kept).map(Contradiction::cause),
    };
    let mut clashes: Vec<Clash> = kept.iter().map(clash).collect();
    clashes.sort_by_key(|clash| (clash.cause.is_none(), clash.cells.len(), clash.cells));
    clashes.dedup();
    Ok(clashes)
}

/// What the solver has said about subsets of one grid's clues. The orders ask much the same questions.
#[derive(Default)]
struct KnownSubsets {
    solvable: Vec<CellSet>,
    unsolvable: Vec<CellSet>,
}

impl KnownSubsets {
    fn is_solvable(&mut self, subset: &Grid, deadline: &Deadline) -> Result<bool, Stopped> {
        let cells = subset.filled();
        if self.unsolvable.iter().any(|known| known.is_subset(cells)) {
            return Ok(false);
        }
        if self.solvable.iter().any(|&known| cells.is_subset(known)) {
            return Ok(true);
        }
        let solvable = trial::outcome(&Rules::CLASSIC, subset, 1, deadline)?.solution.is_some();
        if solvable { &mut self.solvable } else { &mut self.unsolvable }.push(cells);
        Ok(solvable)
    }
}

/// Small clashes tend to lie among a few digits or in one band or stack, so clues are dropped in such groups.
fn dropping_order(grid: &Grid, number: u64) -> Vec<Cell> {
    let mut random = Random::new(&[number]);
    let mut cells = random.shuffled(grid.filled());
    let ranks = random.shuffled(0..9_usize);
    cells.sort_by_key(|&cell| match number {
        0..3 => usize::from(cell.row() as u64 / 3 == number),
        3..6 => usize::from(cell.column() as u64 / 3 + 3 == number),
        _ => ranks[grid.get(cell).map_or(0, Digit::index)],
    });
    cells
}
