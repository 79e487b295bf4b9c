//! A digit in a cell, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::grid::{Cell, CellSet, Digit, DigitSet, Size, Union};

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

/// A set of candidates, kept as the cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct CandidateSet {
    /// The digits that have any cells. Work on the others is skipped.
    digits: DigitSet,
    cells: [CellSet; Size::LARGEST.side()],
}

impl CandidateSet {
    pub const EMPTY: Self = Self { digits: DigitSet::EMPTY, cells: [CellSet::EMPTY; _] };

    /// For each of `digits`, the cells that `cells_of` gives it.
    #[inline]
    pub fn from_fn(digits: DigitSet, cells_of: impl Fn(Digit) -> CellSet) -> Self {
        let mut set = Self::EMPTY;
        digits.iter().for_each(|digit| set.set(digit, cells_of(digit)));
        set
    }

    #[inline]
    fn set(&mut self, digit: Digit, cells: CellSet) {
        self.cells[digit.index() % Size::LARGEST.side()] = cells;
        if cells.is_empty() { self.digits.remove(digit) } else { self.digits.insert(digit) }
    }

    /// Each of `digits` in each of `cells`.
    #[inline]
    pub fn of(cells: CellSet, digits: DigitSet) -> Self {
        Self::from_fn(digits, |_| cells)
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
        self.digits.iter().map(|digit| self.cells_with(digit).len()).sum()
    }

    /// The members, in reading order.
    pub fn to_vec(self) -> Vec<Candidate> {
        let mut members = Vec::from_iter(self.iter());
        members.sort_unstable();
        members
    }

    #[inline]
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        self.cells[digit.index() % Size::LARGEST.side()]
    }

    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.cells_with(candidate.digit).contains(candidate.cell)
    }

    pub fn digits_in(&self, cell: Cell) -> DigitSet {
        self.digits.iter().filter(|&digit| self.cells_with(digit).contains(cell)).collect()
    }

    pub fn cells(&self) -> CellSet {
        self.digits.iter().map(|digit| self.cells_with(digit)).union()
    }

    pub fn digits(&self) -> DigitSet {
        self.digits
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.digits.is_empty()
    }

    #[inline]
    pub fn insert(&mut self, Candidate { cell, digit }: Candidate) {
        self.set(digit, self.cells_with(digit) | CellSet::only(cell));
    }

    #[inline]
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.remove_digit(CellSet::only(cell), digit);
    }

    #[inline]
    pub fn remove_digit(&mut self, cells: CellSet, digit: Digit) {
        self.set(digit, self.cells_with(digit) - cells);
    }

    /// The members, digit by digit.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> {
        self.digits.iter().flat_map(|digit| self.cells_with(digit).iter().map(move |cell| Candidate::new(cell, digit)))
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl BitAnd for CandidateSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_fn(self.digits & other.digits, |digit| self.cells_with(digit) & other.cells_with(digit))
    }
}

impl BitOr for CandidateSet {
    type Output = Self;

    #[inline]
    fn bitor(mut self, other: Self) -> Self {
        self |= other;
        self
    }
}

impl BitOrAssign for CandidateSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        other.digits.iter().for_each(|digit| self.set(digit, self.cells_with(digit) | other.cells_with(digit)));
    }
}

impl Sub for CandidateSet {
    type Output = Self;

    #[inline]
    fn sub(mut self, other: Self) -> Self {
        other.digits.iter().for_each(|digit| self.remove_digit(other.cells_with(digit), digit));
        self
    }
}
