//! What makes a puzzle this puzzle, whatever has been done in it, and how two games of it compare.

use super::game::Puzzle;
use super::pencil::Pencil;
use crate::grid::{Cell, Grid};

/// The most digits that mending a slip changes: two swaps.
pub(crate) const MOST_MENDED_DIGITS: usize = 4;

/// All that the setter gave. It is equal for any two games of one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Identity<'a>(pub(super) &'a Grid);

impl Puzzle {
    pub(crate) fn identity(&self) -> Identity<'_> {
        Identity(&self.clues)
    }

    pub(crate) fn is_same_puzzle(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }

    /// Whether the setter has given anything.
    #[cfg(feature = "gui")]
    pub(crate) fn is_set(&self) -> bool {
        self.clues != Grid::EMPTY
    }

    /// Whether this lacks more of what was given in `earlier` than mending a slip explains.
    pub(crate) fn is_typed_over(&self, earlier: &Self) -> bool {
        (earlier.clues.differences(&self.digits()) & earlier.clues.filled()).len() > MOST_MENDED_DIGITS
    }

    /// Whether this is the same puzzle, with all the player's digits, marks and colours that `other` has.
    pub(crate) fn has_work_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.pencil(), other.pencil());
        let has_pencil = (ours.automatic, ours.struck) == (theirs.automatic, theirs.struck)
            && Cell::all().all(|cell| theirs.notes[cell].is_subset(ours.notes[cell]));
        self.is_same_puzzle(other)
            && self.entries.restricted_to(other.entries.filled()) == other.entries
            && (has_pencil || theirs == Pencil::default())
            && other.colours.iter().all(|(place, colour)| self.colours.get(place) == Some(colour))
    }

    /// Whether `other` says nothing that this does not.
    pub(crate) fn has_all_of(&self, other: &Self) -> bool {
        self == other
            || (self.has_work_of(other)
                && (other.name.is_empty() || self.name == other.name)
                && (other.rules_text.is_empty() || self.rules_text == other.rules_text)
                && (self.has_unread_drawing || !other.has_unread_drawing)
                && (other.solution.is_none() || self.solution == other.solution)
                && self.hints_taken >= other.hints_taken)
    }
}
