//! The sets of digits whose erasure leaves a grid without a solution with exactly one, the smallest first.
//!
//! Such a set holds a digit of every clash. So the search is Reiter's hitting set tree: it takes a clash that is still
//! whole and branches on which of its digits to erase. It finds clashes as it needs them, and reuses them.

use super::trial::{self, Stopped};
use crate::grid::{CellSet, Grid};
use crate::rules::Rules;
use crate::solver::{Deadline, Verdict};

/// The most sets that are looked at, and the most clashes that are worked out. On simulated games, four times as
/// many of both take several times as long, and put the right set among the first three about as often.
const MOST_BRANCHES: usize = 20_000;
const MOST_CLASHES: usize = 400;
/// A variant takes many times longer to solve.
const MOST_CLASHES_OF_A_VARIANT: usize = 100;

#[derive(Clone, Copy)]
struct Branch {
    erased: CellSet,
    /// Digits that stay, since an earlier branch erases them. This way no set is reached twice.
    kept: CellSet,
}

/// Sets of `grid`'s digits whose erasure leaves one solution, which agrees with none of them.
pub(super) fn smallest(rules: &Rules, grid: &Grid, deadline: &Deadline) -> Result<Vec<CellSet>, Stopped> {
    let filled = grid.filled();
    let most_clashes = if rules.is_classic() { MOST_CLASHES } else { MOST_CLASHES_OF_A_VARIANT };
    let (mut clashes, mut found) = (Vec::<CellSet>::new(), Vec::new());
    // Erasing more than a set that already leaves a solution mends nothing.
    let mut sufficient: Vec<CellSet> = Vec::new();
    let mut branches = vec![Branch { erased: CellSet::EMPTY, kept: CellSet::EMPTY }];
    let mut next = 0;
    while let Some(&Branch { erased, mut kept }) = branches.get(next) {
        next += 1;
        let whole = clashes.iter().filter(|&&clash| (clash & erased).is_empty());
        let clash = match whole.min_by_key(|&&clash| (clash - kept).len()) {
            Some(&clash) => clash,
            None if sufficient.iter().any(|set| set.is_subset(erased)) => continue,
            None => match trial::outcome(rules, &grid.restricted_to(filled - erased), 2, deadline)?.verdict {
                verdict @ (Verdict::Unique | Verdict::Multiple) => {
                    sufficient.push(erased);
                    found.extend((verdict == Verdict::Unique).then_some(erased));
                    continue;
                }
                _ if clashes.len() == most_clashes => break,
                _ => *clashes.push_mut(clash_among(rules, grid.restricted_to(filled - erased), kept, deadline)?),
            },
        };
        for cell in (clash - kept).iter().take(MOST_BRANCHES - branches.len()) {
            branches.push(Branch { erased: erased | CellSet::only(cell), kept });
            kept.insert(cell);
        }
    }
    Ok(found)
}

/// A clash in `grid`, which has no solution. It has few cells outside `kept`, since each of those becomes a branch.
fn clash_among(rules: &Rules, mut grid: Grid, kept: CellSet, deadline: &Deadline) -> Result<CellSet, Stopped> {
    if rules.is_classic()
        && let Some(conflict) = grid.conflicts().first()
    {
        return Ok(conflict.cells.iter().take(2).collect());
    }
    for cell in (grid.filled() - kept).iter().chain(kept) {
        let without = grid.with(cell, None);
        if trial::outcome(rules, &without, 1, deadline)?.solution.is_none() {
            grid = without;
        }
    }
    Ok(grid.filled())
}
