//! How likely it is that a given proper puzzle is the one in the source.
//!
//! A setter picks a symmetry and a number of clues, and then one of all the proper puzzles that have both. The fewer
//! such puzzles there are, the likelier each is. So a symmetric pattern outweighs any other by about 10¹¹, a puzzle
//! outweighs one with a clue more, and a puzzle from which nothing can be removed outweighs one with a clue to spare.

use std::sync::LazyLock;

use super::trial::{self, Stopped};
use crate::grid::{CellSet, Grid, Symmetry};
use crate::solver::Deadline;

/// Some setters leave a symmetry unfinished. This is the odds for each cell that is out of place.
const OUT_OF_PLACE: f64 = 3e-4;
/// A pattern further than this from a symmetry does not have it.
const MOST_OUT_OF_PLACE: usize = 4;
/// The odds that a setter removes clues until no more can go.
const DIGS_TO_THE_END: f64 = 2.0;
/// The most that being minimal counts for. Puzzles with many clues are seldom dug to the end.
pub(super) const MOST_FOR_MINIMAL: f64 = 300.0;

/// The weight of a proper puzzle whose clues stand in `pattern`, up to a constant factor.
pub(super) fn of_pattern(pattern: CellSet) -> f64 {
    let clues = pattern.len();
    let chance = |&symmetry: &Symmetry| -> Option<f64> {
        let distance = symmetry.distance(pattern, MOST_OUT_OF_PLACE)?;
        Some(popularity(symmetry) * OUT_OF_PLACE.powi(distance as i32) / patterns(symmetry, clues))
    };
    Symmetry::ALL.iter().filter_map(chance).sum::<f64>() / share_proper(clues)
}

/// The strictest symmetry that `pattern` is within `cells` cells of, which may be [`Symmetry::None`].
pub(super) fn symmetry_within(pattern: CellSet, cells: usize) -> Symmetry {
    let near = Symmetry::ALL.iter().copied().filter(|symmetry| symmetry.distance(pattern, cells).is_some());
    near.min_by_key(|symmetry| symmetry.orbits().len()).unwrap_or(Symmetry::None)
}

/// For each proper puzzle, the factor on its weight: more than 1 if no clue can go without losing the one solution
/// or the symmetry.
pub(super) fn for_being_minimal(puzzles: &[Grid], deadline: &Deadline) -> Result<Vec<f64>, Stopped> {
    let groups = |puzzle: &Grid| -> Vec<CellSet> {
        let pattern = puzzle.filled();
        symmetry_within(pattern, 0).orbits().iter().copied().filter(|orbit| orbit.is_subset(pattern)).collect()
    };
    let mut untried: Vec<Vec<CellSet>> = puzzles.iter().map(groups).collect();
    let mut factors: Vec<f64> = untried.iter().map(|groups| factor_if_minimal(groups)).collect();
    // The puzzles are much alike, so a clue that one can spare is the first to try in the others.
    let mut spare = CellSet::EMPTY;
    loop {
        let mut tried: Vec<(usize, CellSet)> = Vec::new();
        for (index, groups) in untried.iter_mut().enumerate().filter(|(_, groups)| !groups.is_empty()) {
            let next = groups.iter().position(|group| group.is_subset(spare)).unwrap_or(index % groups.len());
            tried.push((index, groups.swap_remove(next)));
        }
        if tried.is_empty() {
            return Ok(factors);
        }
        let without =
            |&(index, group): &(usize, CellSet)| group.iter().fold(puzzles[index], |g, cell| g.with(cell, None));
        let trials: Vec<Grid> = tried.iter().map(without).collect();
        for ((index, group), unique) in tried.into_iter().zip(trial::are_unique(&trials, deadline)?) {
            if unique {
                factors[index] = 1.0;
                untried[index].clear();
                spare |= group;
            }
        }
    }
}

/// The rarer it is to be minimal by chance, the more it says. `groups` are the clues, as they may be removed.
fn factor_if_minimal(groups: &[CellSet]) -> f64 {
    let clues: usize = groups.iter().map(|group| group.len()).sum();
    let is_needed = |group: &CellSet| 1.0 - share_proper(clues - group.len()) / share_proper(clues);
    let by_chance: f64 = groups.iter().map(is_needed).product();
    (1.0 + DIGS_TO_THE_END / by_chance).min(MOST_FOR_MINIMAL)
}

/// The share of published puzzles that have this symmetry and no stricter one. An estimate.
fn popularity(symmetry: Symmetry) -> f64 {
    match symmetry {
        Symmetry::HalfTurn => 0.5,
        Symmetry::None => 0.32,
        _ => 0.03,
    }
}

/// The share of random choices of `clues` cells from a solved grid that have one solution.
///
/// The curve passes through the 49,158 classes of puzzles with 17 clues, and through samples of 26 to 40 clues.
fn share_proper(clues: usize) -> f64 {
    let more = clues as i32 - 17;
    (-15.0 * 0.885_f64.powi(more) - 36.0 * 0.775_f64.powi(more)).max(-200.0).exp()
}

/// How many patterns of `clues` cells have the symmetry, or of the next possible number if none has.
fn patterns(symmetry: Symmetry, clues: usize) -> f64 {
    static COUNTS: LazyLock<Vec<[f64; 82]>> = LazyLock::new(|| {
        let count = |symmetry: &Symmetry| {
            let mut counts = [0.0; 82];
            counts[0] = 1.0;
            for size in symmetry.orbits().iter().map(|orbit| orbit.len()) {
                (size..82).rev().for_each(|clues| counts[clues] += counts[clues - size]);
            }
            counts
        };
        Symmetry::ALL.iter().map(count).collect()
    });
    COUNTS[symmetry as usize][clues..].iter().copied().find(|&count| count > 0.0).unwrap_or(1.0)
}
