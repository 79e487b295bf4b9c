//! Sudoku as an exact cover: constraints, each met by exactly one candidate.
//!
//! Each cell needs a digit, and each house needs a place for each digit. The candidates that can meet a [`Constraint`]
//! are its answers, kept as a mask: digits for a cell, spots for a house. Seen this way, naked and hidden singles are
//! one rule, and so are all the links of a chain. The puzzle's layout says which candidate answers what.

use super::candidate::Candidate;
use crate::grid::{Cell, Digit, House};

/// The positions of the set bits, lowest first.
#[inline]
pub(super) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut mask: u64 = mask.into();
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// The number of bits in a mask. A table, since not every x86 CPU counts bits in one instruction.
#[inline]
pub(super) fn count(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut mask = 0;
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    COUNTS.get(usize::from(mask)).map_or_else(|| mask.count_ones() as usize, |&count| count.into())
}

/// A candidate as a number, for indexing tables. Those of a classic come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Key(u16);

impl Key {
    /// Where the keys of the digits above 9 start.
    const HIGH: usize = Cell::COUNT * 9;

    #[inline]
    pub const fn of(Candidate { cell, digit }: Candidate) -> Self {
        match digit.index() {
            index @ ..9 => Self::at(cell.index() * 9 + index),
            index => Self::at(Self::HIGH + cell.index() * 7 + index - 9),
        }
    }

    #[inline]
    pub const fn at(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn candidate(self) -> Candidate {
        match self.index().checked_sub(Self::HIGH) {
            None => Candidate::new(Cell::at(self.index() / 9), Digit::at(self.index() % 9)),
            Some(high) => Candidate::new(Cell::at(high / 7), Digit::at(9 + high % 7)),
        }
    }
}

/// Something that the rules demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Requirement {
    /// The cell needs a digit.
    Cell(Cell),
    /// The house needs a place for the digit.
    House(House, Digit),
}

/// A [`Requirement`] as a number, for indexing tables. Those of the cells come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Constraint(u16);

impl Constraint {
    #[inline]
    pub const fn at(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub const fn of_cell(cell: Cell) -> Self {
        Self::at(cell.index())
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
