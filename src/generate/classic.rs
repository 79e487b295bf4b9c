//! One try at a 9×9 classic that looks right for its level.

use crate::explain::Level;
use crate::grid::{CellSet, Grid, House, Symmetry};
use crate::random::Random;
use crate::solver::{Deadline, Engine, Verdict};

/// A row, column or box with more clues than this looks crowded, and is no fun to finish.
const MOST_IN_A_HOUSE: usize = 6;

/// How many clues a puzzle of some level should have. Changing these changes the puzzles that a seed gives.
struct ClueCounts {
    /// Digging stops at this many clues, or sooner if no more can go.
    fewest: usize,
    most: usize,
    fewest_in_a_house: usize,
}

impl ClueCounts {
    fn of(level: Level, random: &mut Random) -> Self {
        match level {
            Level::Easy => Self { fewest: 34 + random.below(4), most: 38, fewest_in_a_house: 2 },
            Level::Medium => Self { fewest: 28 + random.below(4), most: 32, fewest_in_a_house: 2 },
            Level::Hard | Level::Expert | Level::Extreme => Self { fewest: 0, most: 30, fewest_in_a_house: 1 },
        }
    }
}

/// A puzzle with one solution and a fitting number of well-spread clues, unless this try came out badly.
pub(super) fn attempt(level: Level, symmetry: Symmetry, random: &mut Random) -> Option<Grid> {
    let wanted = ClueCounts::of(level, random);
    let solution = solved_grid(Grid::EMPTY, CellSet::ALL, random)?;
    let per_house = |clues: CellSet| House::all().map(move |house| (house.cells() & clues).len());
    let mut clues = CellSet::ALL;
    for &orbit in random.shuffled(symmetry.orbits()) {
        let fewer = clues - orbit;
        if fewer.len() >= wanted.fewest
            && per_house(fewer).all(|count| count >= wanted.fewest_in_a_house)
            && Engine::default().solve(&solution.restricted_to(fewer), 2, &Deadline::never()).verdict == Verdict::Unique
        {
            clues = fewer;
        }
    }
    let looks_right = clues.len() <= wanted.most && per_house(clues).all(|count| count <= MOST_IN_A_HOUSE);
    looks_right.then(|| solution.restricted_to(clues))
}

/// A puzzle from which clues are taken for as long as it `suits`, for aims that are too easy for any usual number of them.
pub(super) fn as_long_as(suits: impl Fn(&Grid) -> bool, symmetry: Symmetry, random: &mut Random) -> Option<Grid> {
    let solution = solved_grid(Grid::EMPTY, CellSet::ALL, random)?;
    let take_out = |grid: Grid, orbit: &CellSet| Some(grid.without(*orbit)).filter(&suits).unwrap_or(grid);
    Some(random.shuffled(symmetry.orbits()).into_iter().fold(solution, take_out))
}

/// Fills the `blanks` at random. The solver is no use here: it would always pick the same solution.
pub(super) fn solved_grid(grid: Grid, blanks: CellSet, random: &mut Random) -> Option<Grid> {
    let Some(cell) = blanks.first() else { return Some(grid) };
    let digits = random.shuffled(!grid.digits_in(cell.peers() - blanks));
    digits.into_iter().find_map(|digit| solved_grid(grid.with(cell, Some(digit)), blanks - CellSet::only(cell), random))
}
