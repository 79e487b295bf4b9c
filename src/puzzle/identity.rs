//! What makes a puzzle this puzzle, whatever has been done in it, and how two games of it compare.

use super::game::Puzzle;
use super::pencil::Pencil;
use crate::grid::{CellSet, Grid};
use crate::rules::{Decoration, Rules};

/// The most digits that mending a slip changes: two swaps.
pub(crate) const MOST_MENDED_DIGITS: usize = 4;

/// All that the setter gave. It is equal for any two games of one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Identity<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) clues: Grid,
    /// Many puzzles whose rules are only drawn have no clue, and differ in nothing else.
    pub(super) drawings: &'a [Decoration],
}

impl Puzzle {
    pub(crate) fn identity(&self) -> Identity<'_> {
        Identity { rules: &self.rules, clues: self.clues, drawings: &self.drawings }
    }

    pub(crate) fn is_same_puzzle(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }

    /// The puzzle as the setter gave it, without the player's work and the solution.
    pub(crate) fn as_set(&self) -> Self {
        Self { name: self.name.clone(), ..Self::new(self.rules.clone(), self.clues) }.with_unread_rules_of(self)
    }

    /// The same game with what `other` came with besides its rules and clues.
    pub(crate) fn with_unread_rules_of(self, other: &Self) -> Self {
        let Self { rules_text, unread_rules, drawings, answer, .. } = other.clone();
        Self { rules_text, unread_rules, drawings, answer, ..self }
    }

    /// `game`, which is of this puzzle, with any rules text and drawings that only this one came with.
    #[cfg(feature = "gui")]
    pub(crate) fn played_as(&self, game: &Self) -> Self {
        game.clone().with_unread_rules_of(if self.has_unread_rules() { self } else { game })
    }

    /// Whether the setter has given anything: a clue, or a rule that was drawn on the grid.
    #[cfg(feature = "gui")]
    pub(crate) fn is_set(&self) -> bool {
        !self.clues.is_empty() || self.rules.draft().is_drawn_on() || self.has_unread_rules()
    }

    /// Whether this lacks more of what was given in `earlier` than mending a slip explains.
    pub(crate) fn is_typed_over(&self, earlier: &Self) -> bool {
        let (ours, theirs) = (self.rules.draft(), earlier.rules.draft());
        let lost_rules = theirs.extra.iter().filter(|rule| !ours.extra.contains(rule)).count();
        let is_kept = |region: &CellSet| ours.regions.cells(ours.size).contains(region);
        let lost_regions = theirs.regions.cells(theirs.size).iter().filter(|region| !is_kept(region)).count();
        let lost_clues = (earlier.clues.differences(&self.digits()) & earlier.clues.filled()).len();
        lost_rules + lost_regions + lost_clues > MOST_MENDED_DIGITS
    }

    /// Whether this is the same puzzle, with all the player's digits, marks and colours that `other` has.
    pub(crate) fn has_work_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.pencil(), other.pencil());
        let has_pencil = (ours.automatic, ours.struck) == (theirs.automatic, theirs.struck)
            && self.clues.size().cells().all(|cell| theirs.notes[cell].is_subset(ours.notes[cell]));
        self.is_same_puzzle(other)
            && self.entries.restricted_to(other.entries.filled()) == other.entries
            && (has_pencil || theirs == Pencil::default())
            && other
                .corners
                .iter()
                .all(|(cell, digits)| self.corners.get(cell).is_some_and(|&own| digits.is_subset(own)))
            && (other.marked.is_none() || self.marked == other.marked)
            && other.colours.iter().all(|(place, colour)| self.colours.get(place) == Some(colour))
    }

    /// Whether `other` says nothing that this does not.
    pub(crate) fn has_all_of(&self, other: &Self) -> bool {
        self == other
            || (self.has_work_of(other)
                && (other.name.is_empty() || self.name == other.name)
                && (other.rules_text.is_empty() || self.rules_text == other.rules_text)
                && other.unread_rules.iter().all(|name| self.unread_rules.contains(name))
                && (other.drawings.is_empty() || self.drawings == other.drawings)
                && (other.answer.is_none() || self.answer == other.answer)
                && (other.solution.is_none() || self.solution == other.solution)
                && self.hints_taken >= other.hints_taken)
    }
}
