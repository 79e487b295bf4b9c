//! What the chains with names are made of: groups of candidates, almost locked sets, and the strong links they give.

use super::board::Board;
use super::candidate::{Candidate, CandidateSet};
use super::wording::{all_cells, any_cell};
use crate::grid::{CellSet, Digit, DigitSet, House};
use crate::text::{Message, message};

/// The statement that `digit` goes in one of `cells`, which share a house. Often it is just one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    /// What.
    pub digit: Digit,
    /// Where.
    pub cells: CellSet,
}

/// Cells of one house that have one digit more than there are cells. Without any one digit, they need all the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AlmostLockedSet {
    /// The house.
    pub house: House,
    /// The cells.
    pub cells: CellSet,
    /// All their candidates.
    pub digits: DigitSet,
}

/// If `off` is false, `on` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StrongLink {
    /// The group at which the reasoning arrives.
    pub off: Group,
    /// The group from which it goes on.
    pub on: Group,
    /// Why they cannot both be false.
    pub ground: Ground,
}

/// Why two groups cannot both be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ground {
    /// They are the only candidates of one cell.
    Cell,
    /// They are the only places for their digit in this house.
    House(House),
    /// They are the places for two digits in this set.
    Set(AlmostLockedSet),
}

impl Group {
    /// Its candidates, in reading order.
    pub fn candidates(self) -> Vec<Candidate> {
        self.members().to_vec()
    }

    /// The candidate of `self` and the one of `other` that lie closest together, for an arrow between the two.
    pub fn nearest_to(self, other: Self) -> Option<(Candidate, Candidate)> {
        let pairs = self.cells.iter().flat_map(|from| other.cells.iter().map(move |to| (from, to)));
        let (from, to) = pairs
            .filter(|&(from, to)| (from, self.digit) != (to, other.digit))
            .min_by_key(|(from, to)| from.row().abs_diff(to.row()) + from.column().abs_diff(to.column()))?;
        Some((Candidate::new(from, self.digit), Candidate::new(to, other.digit)))
    }

    pub(super) fn members(self) -> CandidateSet {
        CandidateSet::of_digit(self.cells, self.digit)
    }

    /// Its candidate, if it has just one.
    pub(super) fn single(self) -> Option<Candidate> {
        self.cells.single().map(|cell| Candidate::new(cell, self.digit))
    }

    /// The candidates that it rules out.
    pub(super) fn rivals(self, board: &Board) -> CandidateSet {
        self.single()
            .map_or_else(|| board.among_digit(board.layout.seeing_all(self.cells), self.digit), |own| board.foes(own))
    }

    /// "r1c2 or r1c3 is 5".
    pub(super) fn affirmed(self) -> Message {
        message!("explain-is", cell = any_cell(self.cells), digit = self.digit)
    }

    /// "r1c2 and r1c3 are not 5".
    pub(super) fn denied(self) -> Message {
        match self.cells.len() {
            1 => message!("explain-is-not", cell = all_cells(self.cells), digit = self.digit),
            _ => message!("explain-are-not", cells = all_cells(self.cells), digit = self.digit),
        }
    }
}

impl StrongLink {
    /// The set that it rests on, if any.
    pub(super) const fn set(self) -> Option<AlmostLockedSet> {
        if let Ground::Set(set) = self.ground { Some(set) } else { None }
    }

    /// The line that follows the link, after the group that is `given` to be true, if there is one.
    pub(super) fn message(self, given: Option<Group>) -> Message {
        let (off, on) = (self.off.denied(), self.on.affirmed());
        let because = match self.ground {
            Ground::Cell => message!("explain-ground-cell"),
            Ground::House(house) => message!("explain-ground-house", house = house, digit = self.on.digit),
            Ground::Set(AlmostLockedSet { cells, digits, .. }) => {
                let digits = digits - DigitSet::only(self.off.digit);
                message!("explain-ground-set", cells = all_cells(cells), digits = digits)
            }
        };
        match given {
            Some(given) => {
                message!("explain-line-link", given = given.affirmed(), off = off, on = on, because = because)
            }
            None => message!("explain-line-first-link", off = off, on = on, because = because),
        }
    }
}
