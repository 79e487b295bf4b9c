//! A digit in a cell, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::grid::{Cell, CellSet, Digit, DigitSet, Union};

/// A digit in a cell: a pencil mark, or a digit to write there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// `digit` in `cell`.
    #[inline]
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }
}

/// A set of the candidates of a classic, kept as the [bits](CellSet::bits) of the cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct CandidateSet([u128; 9]);

impl CandidateSet {
    pub const EMPTY: Self = Self([0; 9]);

    /// Each of `digits` in each of `cells`.
    #[inline]
    pub fn of(cells: CellSet, digits: DigitSet) -> Self {
        Self(std::array::from_fn(|index| if digits.contains(Digit::at(index)) { cells.bits() } else { 0 }))
    }

    /// `digit` in each of `cells`.
    #[inline]
    pub fn of_digit(cells: CellSet, digit: Digit) -> Self {
        Self::of(cells, DigitSet::only(digit))
    }

    pub fn only(candidate: Candidate) -> Self {
        Self::of_digit(CellSet::only(candidate.cell), candidate.digit)
    }

    pub fn len(&self) -> usize {
        self.0.iter().filter(|&&cells| cells != 0).map(|cells| cells.count_ones() as usize).sum()
    }

    /// The members, in reading order.
    pub fn to_vec(self) -> Vec<Candidate> {
        let mut members = Vec::from_iter(self.iter());
        members.sort_unstable();
        members
    }

    #[inline]
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        CellSet::from_bits(self.0[digit.index()])
    }

    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.0[candidate.digit.index()] >> candidate.cell.index() & 1 != 0
    }

    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        Digit::all().filter(|&digit| self.cells_with(digit).contains(cell)).collect()
    }

    pub fn cells(&self) -> CellSet {
        CellSet::from_bits(self.0.iter().copied().union())
    }

    pub fn digits(&self) -> DigitSet {
        Digit::all().filter(|&digit| !self.cells_with(digit).is_empty()).collect()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()] |= 1 << candidate.cell.index();
    }

    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()] &= !(1 << candidate.cell.index());
    }

    /// The members, digit by digit.
    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        Digit::all().flat_map(move |digit| self.cells_with(digit).iter().map(move |cell| Candidate::new(cell, digit)))
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

macro_rules! digit_by_digit {
    ($($operator:ident::$method:ident = $bits:expr),*) => {
        $(impl $operator for CandidateSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|index| $bits(self.0[index], other.0[index])))
            }
        })*
    };
}

digit_by_digit!(BitAnd::bitand = u128::bitand, BitOr::bitor = u128::bitor, Sub::sub = |a: u128, b: u128| a & !b);

impl BitOrAssign for CandidateSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
