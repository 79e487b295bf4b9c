//! A classic's exact cover, fixed at compile time. It numbers everything as the classic's layout does.

use crate::explain::board::Board;
use crate::explain::candidate::Candidate;
use crate::explain::constraint::{Constraint, Key, bits};
use crate::grid::House;

impl Key {
    pub(super) const COUNT: usize = 729;

    /// The constraints that it answers (cell, box, row, column), each with its bit in that constraint.
    #[inline]
    pub(super) fn constraints(self) -> &'static [(Constraint, u16); 4] {
        &TABLES.constraints[self.index()]
    }

    /// The first constraint that both answer, so that they cannot both be true.
    #[inline]
    pub(super) fn constraint_shared_with(self, other: Self) -> Option<Constraint> {
        let mut pairs = self.constraints().iter().zip(other.constraints());
        pairs.find(|(ours, theirs)| ours.0 == theirs.0).map(|(ours, _)| ours.0)
    }
}

impl Constraint {
    pub(super) const COUNT: usize = 324;

    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::at)
    }

    /// The house that it asks about, unless it asks for a cell's digit.
    pub(super) fn house(self) -> Option<House> {
        self.index().checked_sub(81).map(|index| House::at(index / 9))
    }

    /// The answer with the lowest bit of `mask`, which must have one.
    #[inline]
    pub(super) fn first_answer(self, mask: u16) -> Key {
        TABLES.answers[self.index()][mask.trailing_zeros() as usize]
    }

    /// The answers whose bits are set.
    #[inline]
    pub(super) fn answers(self, mask: u16) -> impl Iterator<Item = Key> + Clone {
        let answers = &TABLES.answers[self.index()];
        bits(mask).map(move |bit| answers[bit])
    }
}

/// For each constraint, the answers that are still open on `board`.
#[inline]
pub(super) fn open_of(board: &Board) -> [u16; Constraint::COUNT] {
    *board.open().first_chunk().expect("the board is a classic's")
}

struct Tables {
    constraints: [[(Constraint, u16); 4]; Key::COUNT],
    answers: [[Key; 9]; Constraint::COUNT],
}

static TABLES: Tables = {
    let mut tables = Tables { constraints: [[(Constraint::at(0), 0); _]; _], answers: [[Key::at(0); _]; _] };
    let mut index = 0;
    while index < Key::COUNT * 4 {
        let key = Key::at(index / 4);
        let Candidate { cell, digit } = key.candidate();
        let [row, column, block] = cell.houses();
        let (place, bit) = match index % 4 {
            0 => (cell.index(), digit.index()),
            1 => (81 + block.index() * 9 + digit.index(), cell.spot_in_box()),
            2 => (81 + row.index() * 9 + digit.index(), cell.column()),
            _ => (81 + column.index() * 9 + digit.index(), cell.row()),
        };
        tables.constraints[key.index()][index % 4] = (Constraint::at(place), 1 << bit);
        tables.answers[place][bit] = key;
        index += 1;
    }
    tables
};
