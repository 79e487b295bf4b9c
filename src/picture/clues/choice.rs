//! Choosing the split whose clues are most like a puzzle's, and placing the digits of which it says nothing.
//!
//! Scores are roughly the logarithm of odds.

use std::cell::RefCell;
use std::collections::HashMap;

use super::split::{self, Split, Trait};
use crate::grid::{Cell, CellSet, Digit, Grid, Size, Symmetry, Union};
use crate::picture::digits::{self, CellChances};
use crate::picture::error::in_time;
use crate::picture::geometry::best_by;
use crate::picture::mesh::Mesh;
use crate::picture::per_cell::PerCell;
use crate::picture::raster::Pyramid;
use crate::picture::{PictureError, trial};
use crate::rules::Rules;
use crate::solver::{Deadline, Outcome, Verdict};

/// A group in a smaller share of the cells is not the clues, even if some others join it. A killer needs no clues.
const FEWEST_ALIKE: f32 = 0.12;
/// Puzzles seldom have clues in more than this share of their cells, and each further one counts against a choice by so
/// much. With clues in more than the third share, a grid is hardly a puzzle.
const USUAL_MOST_CLUES: f32 = 0.5;
const EXTRA_CLUE: f32 = 0.05;
const MOST_CLUES: f32 = 0.62;
const ONE_SOLUTION: f32 = 7.0;
/// A symmetric pattern does not come about by chance, but a third of all puzzles have none.
const SYMMETRY: f32 = 4.0;
const USUAL_WAY_ROUND: f32 = 1.0;
/// A choice is unsure if another one has this much evidence, and scores less than the second below it.
const PLAIN_EVIDENCE: f32 = 2.25;
const CLEAR_LEAD: f32 = 0.5;

/// The player's digits.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::picture) struct Entries {
    pub cells: CellSet,
    pub are_handwritten: bool,
    /// Whether other digits may well be the player's instead.
    pub are_unsure: bool,
}

/// Digits that may be the player's.
#[derive(Clone, Copy)]
struct Choice {
    entries: CellSet,
    /// How much their looks say.
    evidence: f32,
    /// The same, with how much the other digits are like a puzzle's clues.
    score: f32,
}

/// Which of the likeliest digits are the player's. None are, if nothing tells them from the clues.
pub(in crate::picture) fn entries(
    pyramid: &Pyramid,
    mesh: &Mesh,
    cells: &PerCell<CellChances>,
    rules: &Rules,
    deadline: &Deadline,
) -> Result<Entries, PictureError> {
    let digits = digits::likeliest(cells);
    let share = |cells: CellSet| cells.len() as f32 / mesh.size.area() as f32;
    let mut splits = split::splits(pyramid, mesh, cells, rules, &digits);
    // A killer has one solution with any of its digits as clues, so there only a plain difference counts.
    let is_killer = rules.draft().cages().next().is_some();
    splits.retain(|split| match split.by {
        Trait::Weight | Trait::Height | Trait::Ground if is_killer => {
            evidence(split, split.entries) > 0.0
                && share(split.entries) >= FEWEST_ALIKE
                && share(split.clues) >= FEWEST_ALIKE
        }
        _ => is_killer || share(split.clues) >= FEWEST_ALIKE,
    });
    let judge =
        Judge { rules, digits, splits: &splits, allowance: trial::allowance(deadline), outcomes: RefCell::default() };
    let mut choices = vec![Choice { entries: CellSet::EMPTY, evidence: 0.0, score: judge.score(CellSet::EMPTY) }];
    for split in &splits {
        let entries = judge.entries_by(split);
        // An app may colour only some of the player's digits and yet tint the ground of every clue, and neat writing may
        // pass for print but for its colour. So one trait may bear out another that sets more digits apart.
        let bears_out = |other: &&Split| match (other.by, split.by) {
            (Trait::Ink, Trait::Ground) | (Trait::Handwriting, Trait::Ink) => true,
            (Trait::Handwriting, Trait::Hue) => is_killer,
            _ => false,
        };
        let within = splits.iter().filter(bears_out).filter(|other| split.is_usual && other.entries.is_subset(entries));
        let evidence = evidence(split, entries) + within.map(|other| evidence(other, entries)).fold(0.0, f32::max);
        choices.extend((!entries.is_empty()).then(|| Choice {
            entries,
            evidence,
            score: evidence + judge.score(entries),
        }));
    }
    // Where the rules cannot confirm a choice, the looks must be plain.
    let has_few_clues = |choice: &Choice| share(digits.filled() - choice.entries) <= MOST_CLUES;
    choices.retain(|choice| {
        choice.entries.is_empty()
            || choice.evidence >= PLAIN_EVIDENCE
            || judge.verdict(choice.entries) != Verdict::Multiple && has_few_clues(choice)
    });
    // However the digits look, clues that make a puzzle come before clues that do not.
    let makes_a_puzzle = |choice: &&Choice| judge.verdict(choice.entries) == Verdict::Unique && has_few_clues(choice);
    let best = best_by(choices.iter().filter(makes_a_puzzle), |choice| choice.score)
        .or_else(|| best_by(&choices, |choice| choice.score));
    let Choice { entries, score, .. } = *best.unwrap_or(&choices[0]);
    let is_rival = |other: &Choice| {
        other.entries != entries && other.evidence >= PLAIN_EVIDENCE && other.score > score - CLEAR_LEAD
    };
    let are_unsure = choices.iter().any(is_rival) || !entries.is_empty() && judge.verdict(entries) == Verdict::Multiple;
    in_time(deadline)?;
    let written = entries.iter().filter(|&cell| cells[cell].handwritten > 0.5).count();
    Ok(Entries { cells: entries, are_handwritten: 2 * written > entries.len(), are_unsure })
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
    rules: &'a Rules,
    digits: Grid,
    splits: &'a [Split],
    allowance: Deadline,
    /// By the cells of the clues.
    outcomes: RefCell<HashMap<CellSet, Outcome>>,
}

impl Judge<'_> {
    fn outcome(&self, clues: CellSet) -> Outcome {
        let solve = || trial::solve(self.rules, &self.digits.restricted_to(clues), &self.allowance);
        *self.outcomes.borrow_mut().entry(clues).or_insert_with(solve)
    }

    fn verdict(&self, entries: CellSet) -> Verdict {
        self.outcome(self.digits.filled() - entries).verdict
    }

    /// Those that we know, which are the 9×9 ones.
    fn symmetries(&self) -> impl Iterator<Item = Symmetry> {
        let is_known = self.digits.size() == Size::CLASSIC;
        Symmetry::ALL.iter().copied().filter(move |&symmetry| is_known && symmetry != Symmetry::None)
    }

    /// How much the digits other than `entries` are like a puzzle's clues.
    fn score(&self, entries: CellSet) -> f32 {
        let clues = self.digits.filled() - entries;
        let is_symmetric = clues != CellSet::ALL
            && clues.len() > self.digits.size().side()
            && self.symmetries().any(|symmetry| symmetry.distance(clues, 0).is_some());
        ONE_SOLUTION * f32::from(self.verdict(entries) == Verdict::Unique) + SYMMETRY * f32::from(is_symmetric)
            - EXTRA_CLUE * (clues.len() as f32 - USUAL_MOST_CLUES * self.digits.size().area() as f32).max(0.0)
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
        let outcome = self.outcome(clues);
        let is_ruled_out = |&(cell, digit): &(Cell, Digit)| match outcome.solution {
            Some(solution) if outcome.verdict == Verdict::Unique => solution.get(cell) != Some(digit),
            _ => self.digits.digits_in(self.rules.peers(cell) & clues).contains(digit),
        };
        let wrong: CellSet =
            self.digits.restricted_to(open).digits().filter(is_ruled_out).map(|(cell, _)| cell).collect();
        let entries = entries | wrong;
        let by_symmetry = self.symmetries().filter_map(|symmetry| {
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
