//! Clues that a puzzle can do without.

use crate::grid::{CellSet, Grid, Symmetry};
use crate::random::Random;
use crate::solver::{Deadline, Engine, Verdict, only_classic_solution};

/// The orders in which [`minimise`] tries the clues. The best of these leaves one or two fewer than a single order.
const ORDERS: usize = 16;

/// The clues of which any one could go, leaving one solution. Two of them together may be needed.
///
/// # Errors
/// The verdict, unless it is [`Verdict::Unique`] and the grid is 9×9.
pub fn spare(puzzle: &Grid, deadline: &Deadline) -> Result<CellSet, Verdict> {
    Ok(spare_groups(puzzle, Symmetry::None, deadline)?.into_iter().flatten().collect())
}

/// The puzzle with clues taken out until none is spare. It tries for few, though fewer may be possible.
///
/// Clues that `symmetry` maps onto each other go or stay together, so a puzzle that has it keeps it.
///
/// # Errors
/// The verdict, unless it is [`Verdict::Unique`] and the grid is 9×9.
pub fn minimise(puzzle: &Grid, symmetry: Symmetry, deadline: &Deadline) -> Result<Grid, Verdict> {
    let groups = spare_groups(puzzle, symmetry, deadline)?;
    let (mut random, mut best) = (Random::for_grid(puzzle), *puzzle);
    for _ in 0..ORDERS {
        let fewer = without_spare(*puzzle, random.shuffled(groups.iter().copied()), deadline)?;
        best = std::cmp::min_by_key(best, fewer, |grid| grid.filled().len());
    }
    Ok(best)
}

/// Takes each group of clues out in turn, if the puzzle keeps one solution.
pub(super) fn without_spare(puzzle: Grid, groups: Vec<CellSet>, deadline: &Deadline) -> Result<Grid, Verdict> {
    groups.into_iter().try_fold(puzzle, |puzzle, group| {
        let fewer = puzzle.without(group);
        Ok(if is_unique(&fewer, deadline)? { fewer } else { puzzle })
    })
}

fn spare_groups(puzzle: &Grid, symmetry: Symmetry, deadline: &Deadline) -> Result<Vec<CellSet>, Verdict> {
    only_classic_solution(puzzle, deadline)?;
    let (clues, mut spare) = (puzzle.filled(), Vec::new());
    for group in symmetry.orbits().iter().map(|&orbit| orbit & clues).filter(|group| !group.is_empty()) {
        spare.extend(is_unique(&puzzle.without(group), deadline)?.then_some(group));
    }
    Ok(spare)
}

fn is_unique(grid: &Grid, deadline: &Deadline) -> Result<bool, Verdict> {
    match Engine::Fast.solve(grid, 2, deadline).verdict {
        Verdict::Timeout => Err(Verdict::Timeout),
        verdict => Ok(verdict == Verdict::Unique),
    }
}
