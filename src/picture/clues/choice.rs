//! Choosing the split whose clues are most like a puzzle's, and placing the digits of which it says nothing.
//!
//! Scores are roughly the logarithm of odds.

use super::split::{self, Split, Trait};
use crate::grid::{Cell, CellSet, Digit, Grid, Symmetry, Union};
use crate::picture::PictureError;
use crate::picture::digits::CellChances;
use crate::picture::error::in_time;
use crate::picture::geometry::best_by;
use crate::picture::mesh::Mesh;
use crate::picture::raster::Pyramid;
use crate::solver::{Deadline, Engine, Verdict};

/// A group with fewer digits is not the clues, even if some others join it.
const FEWEST_ALIKE: usize = 10;
/// Puzzles seldom have more clues than this, and each further one counts against a choice by so much.
const USUAL_MOST_CLUES: usize = 40;
const EXTRA_CLUE: f32 = 0.05;
const ONE_SOLUTION: f32 = 7.0;
/// A symmetric pattern does not come about by chance, but a third of all puzzles have none.
const SYMMETRY: f32 = 4.0;
const USUAL_WAY_ROUND: f32 = 1.0;

/// The player's digits.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::picture) struct Entries {
    pub cells: CellSet,
    pub are_handwritten: bool,
}

/// Which of the likeliest digits are the player's. None are, if nothing tells them from the clues.
pub(in crate::picture) fn entries(
    pyramid: &Pyramid,
    mesh: &Mesh,
    cells: &[CellChances; 81],
    deadline: &Deadline,
) -> Result<Entries, PictureError> {
    let digits = Cell::all().fold(Grid::EMPTY, |grid, cell| grid.with(cell, cells[cell.index()].likeliest()));
    let mut splits = split::splits(pyramid, mesh, cells, &digits);
    splits.retain(|split| split.clues.len() >= FEWEST_ALIKE);
    let judge = Judge { digits, splits: &splits, deadline };
    let choices = splits.iter().map(|split| (judge.entries_by(split), split)).filter(|(cells, _)| !cells.is_empty());
    let scored = choices.map(|(entries, split)| (entries, evidence(split, entries) + judge.score(entries)));
    let best = best_by([(CellSet::EMPTY, judge.score(CellSet::EMPTY))].into_iter().chain(scored), |choice| choice.1);
    in_time(deadline)?;
    let entries = best.map_or(CellSet::EMPTY, |(entries, _)| entries);
    let written = entries.iter().filter(|cell| cells[cell.index()].handwritten > 0.5).count();
    Ok(Entries { cells: entries, are_handwritten: 2 * written > entries.len() })
}

/// How much it says that these digits look different. One odd digit may be a blot, but ten are not.
fn evidence(split: &Split, entries: CellSet) -> f32 {
    let count = (entries & split.entries).len() as f32;
    let by_trait = match split.by {
        _ if count == 0.0 => -1.0,
        Trait::Handwriting => 1.0 + count.min(8.0),
        Trait::Ink => 1.0 + 0.5 * count.min(6.0),
        Trait::Ground => 0.5 + 0.3 * count.min(6.0),
        Trait::Weight => -1.5 + 0.7 * count.min(5.0),
        Trait::Hue => -3.2 + 0.6 * count.min(9.0),
        Trait::Height => -3.5 + 0.7 * count.min(6.0),
    };
    by_trait + if split.is_usual { 0.0 } else { -USUAL_WAY_ROUND }
}

struct Judge<'a> {
    digits: Grid,
    splits: &'a [Split],
    deadline: &'a Deadline,
}

impl Judge<'_> {
    fn verdict(&self, entries: CellSet) -> Verdict {
        Engine::default().solve(&self.digits.restricted_to(!entries), 2, self.deadline).verdict
    }

    /// How much the digits other than `entries` are like a puzzle's clues.
    fn score(&self, entries: CellSet) -> f32 {
        let clues = self.digits.filled() - entries;
        let is_symmetric = clues != CellSet::ALL && symmetries().any(|symmetry| symmetry.distance(clues, 0).is_some());
        ONE_SOLUTION * f32::from(self.verdict(entries) == Verdict::Unique) + SYMMETRY * f32::from(is_symmetric)
            - EXTRA_CLUE * clues.len().saturating_sub(USUAL_MOST_CLUES) as f32
    }

    /// The player's digits by `split`, with those of which it says nothing placed by other traits and by the rules.
    fn entries_by(&self, split: &Split) -> CellSet {
        let (mut clues, mut entries) = (split.clues, split.entries);
        // Another trait that divides the known digits in the same way speaks for the rest.
        for other in self.splits.iter().filter(|other| other.by != split.by) {
            let agrees =
                !(other.entries & entries).is_empty() && (other.clues & entries | other.entries & clues).is_empty();
            let open = if agrees { self.digits.filled() - clues - entries } else { CellSet::EMPTY };
            (clues, entries) = (clues | other.clues & open, entries | other.entries & open);
        }
        let open = self.digits.filled() - clues - entries;
        let leaning = split.leaning & open;

        // If the known clues have one solution, a digit against it is the player's. So is one that clashes with them.
        let outcome = Engine::default().solve(&self.digits.restricted_to(clues), 2, self.deadline);
        let is_ruled_out = |&(cell, digit): &(Cell, Digit)| match outcome.solution {
            Some(solution) if outcome.verdict == Verdict::Unique => solution.get(cell) != Some(digit),
            _ => self.digits.digits_in(cell.peers() & clues).contains(digit),
        };
        let wrong: CellSet =
            self.digits.restricted_to(open).digits().filter(is_ruled_out).map(|(cell, _)| cell).collect();
        let entries = entries | wrong;
        let by_symmetry = symmetries().filter_map(|symmetry| {
            let can_be_clues = |orbit: &&CellSet| orbit.is_subset(clues | (open - wrong)) && !orbit.is_subset(leaning);
            let pattern = symmetry.orbits().iter().filter(can_be_clues).copied().union();
            clues.is_subset(pattern).then(|| open - pattern)
        });
        let is_unsolvable = matches!(self.verdict(entries), Verdict::None | Verdict::Conflict);
        let one_wrong_move = open.iter().filter(|_| is_unsolvable).map(CellSet::only);
        // Of choices that score the same the last is taken.
        let choices = by_symmetry.chain(one_wrong_move).chain([CellSet::EMPTY, leaning]);
        best_by(choices.map(|more| entries | more), |&entries| self.score(entries)).unwrap_or(entries)
    }
}

fn symmetries() -> impl Iterator<Item = Symmetry> {
    Symmetry::ALL.iter().copied().filter(|&symmetry| symmetry != Symmetry::None)
}
