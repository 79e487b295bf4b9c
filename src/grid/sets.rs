//! Sets of digits and of cells, one bit a member.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub, SubAssign};

use super::{Cell, Digit};

/// What both kinds of set have in common.
macro_rules! bit_set {
    ($set:ident of $member:ident, iterated by $iter:ident) => {
        impl $set {
            /// Adds `member`.
            #[inline]
            pub fn insert(&mut self, member: $member) {
                *self |= Self::only(member);
            }

            /// Takes `member` out.
            #[inline]
            pub fn remove(&mut self, member: $member) {
                *self -= Self::only(member);
            }

            /// Whether every member is in `other` too.
            #[inline]
            pub fn is_subset(self, other: Self) -> bool {
                (self - other).is_empty()
            }

            /// The members, lowest first.
            #[inline]
            pub const fn iter(self) -> $iter {
                $iter(self)
            }
        }

        /// The members of a set, lowest first.
        #[derive(Clone, Debug)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                self.0.take_first()
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $iter {}

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |set, member| set | Self::only(member))
            }
        }

        /// The other members of a classic. For any size, subtract the set from all that the size has.
        impl Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self::ALL - self
            }
        }

        operator!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        operator!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        operator!($set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

        impl BitXor for $set {
            type Output = Self;

            #[inline]
            fn bitxor(self, other: Self) -> Self {
                (self | other) - (self & other)
            }
        }

        impl fmt::Debug for $set {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
}

macro_rules! operator {
    ($set:ident, $op:ident::$method:ident, $assign:ident::$assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.combined(other, |$a, $b| $bits)
            }
        }

        impl $assign for $set {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

/// A set of digits. `&`, `|`, `^` and `-` are the set operations.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DigitSet(u16);

bit_set!(DigitSet of Digit, iterated by DigitIter);

impl DigitSet {
    /// The set with no member.
    pub const EMPTY: Self = Self(0);
    /// The digits 1 to 9. [`Size::all_digits`](super::Size::all_digits) serves any size.
    pub const ALL: Self = Self((1 << 9) - 1);

    /// The digits from 1 to 9 whose indices are the set bits. Higher bits are dropped.
    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL.0)
    }

    /// The digits from 1 to 16 whose indices are the set bits.
    #[inline]
    pub(crate) const fn from_mask(mask: u16) -> Self {
        Self(mask)
    }

    /// One bit for each member, at its index.
    #[inline]
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    /// The set of this digit alone.
    #[inline]
    pub const fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    /// Whether `digit` is in the set.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 != 0
    }

    /// The number of digits.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no digit.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// What the digits add up to.
    pub fn sum(self) -> usize {
        self.iter().map(|digit| usize::from(digit.get())).sum()
    }

    /// The lowest digit.
    #[inline]
    pub const fn first(self) -> Option<Digit> {
        if self.is_empty() { None } else { Some(Digit::at(self.0.trailing_zeros() as usize)) }
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub const fn single(self) -> Option<Digit> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
    }

    #[inline]
    fn take_first(&mut self) -> Option<Digit> {
        let first = self.first()?;
        self.0 &= self.0 - 1;
        Some(first)
    }

    #[inline]
    fn combined(self, other: Self, operation: impl Fn(u16, u16) -> u16) -> Self {
        Self(operation(self.0, other.0))
    }
}

/// A set of cells. `&`, `|`, `^` and `-` are the set operations, and it gives its cells in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet {
    // One bit for each index. A classic's tables hold `low` alone, so the compiler drops the work on `high` there.
    high: u128,
    low: u128,
}

bit_set!(CellSet of Cell, iterated by CellIter);

impl CellSet {
    /// The set with no member.
    pub const EMPTY: Self = Self { high: 0, low: 0 };
    /// The cells of a 9×9 grid. [`Size::all_cells`](super::Size::all_cells) serves any size.
    pub const ALL: Self = Self { high: 0, low: (1 << 81) - 1 };

    /// The cells of a 9×9 grid whose indices are the set bits. Higher bits are dropped.
    #[inline]
    pub(crate) const fn from_bits(bits: u128) -> Self {
        Self { high: 0, low: bits & Self::ALL.low }
    }

    /// For cells of a 9×9 grid, one bit each, at its index.
    #[inline]
    pub(crate) const fn bits(self) -> u128 {
        self.low
    }

    /// The cells whose index is below `bound` and passes the test.
    #[inline]
    pub(crate) fn from_fn(bound: usize, is_member: impl Fn(usize) -> bool) -> Self {
        let word = |start: usize| {
            let indices = (start..bound.min(start + 64)).rev();
            u128::from(indices.fold(0_u64, |word, index| word << 1 | u64::from(is_member(index))))
        };
        Self { high: word(192) << 64 | word(128), low: word(64) << 64 | word(0) }
    }

    /// The set of this cell alone.
    #[inline]
    pub const fn only(cell: Cell) -> Self {
        let bit = 1 << (cell.index() % 128);
        if cell.index() < 128 { Self { high: 0, low: bit } } else { Self { high: bit, low: 0 } }
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        (if cell.index() < 128 { self.low } else { self.high }) >> (cell.index() % 128) & 1 != 0
    }

    /// The number of cells.
    #[inline]
    pub const fn len(self) -> usize {
        (self.low.count_ones() + if self.high == 0 { 0 } else { self.high.count_ones() }) as usize
    }

    /// Whether there is no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.low | self.high == 0
    }

    /// The first cell in reading order.
    #[inline]
    pub fn first(mut self) -> Option<Cell> {
        self.take_first()
    }

    /// The cell, if there is exactly one.
    #[inline]
    pub fn single(mut self) -> Option<Cell> {
        self.take_first().filter(|_| self.is_empty())
    }

    /// The cells by [`Cell::index`]. Past 9×9 that is not reading order, but it is far quicker.
    #[inline]
    pub(crate) fn by_index(self) -> impl Iterator<Item = Cell> {
        let words = [self.low as u64, (self.low >> 64) as u64, self.high as u64, (self.high >> 64) as u64];
        set_bits(words).map(Cell::at)
    }

    #[inline]
    fn take_first(&mut self) -> Option<Cell> {
        if self.high | self.low >> 81 != 0 {
            let first = first_of_a_large_grid(self.high, self.low);
            self.remove(first);
            return Some(first);
        }
        let first = (self.low != 0).then(|| Cell::at(self.low.trailing_zeros() as usize))?;
        self.low &= self.low - 1;
        Some(first)
    }

    #[inline]
    fn combined(self, other: Self, operation: impl Fn(u128, u128) -> u128) -> Self {
        Self { high: operation(self.high, other.high), low: operation(self.low, other.low) }
    }
}

/// Past 9×9 the indices are in reading order only within each row. The set must not be empty.
#[cold]
fn first_of_a_large_grid(high: u128, low: u128) -> Cell {
    static ROWS: [CellSet; 16] = {
        let mut rows = [CellSet::EMPTY; 16];
        let mut index = 0;
        while index < Cell::COUNT {
            let (only, row) = (CellSet::only(Cell::at(index)), &mut rows[Cell::at(index).row()]);
            *row = CellSet { high: row.high | only.high, low: row.low | only.low };
            index += 1;
        }
        rows
    };
    let top = ROWS.iter().map(|&row| row & CellSet { high, low }).find(|row| !row.is_empty()).unwrap_or_default();
    Cell::at(if top.low == 0 { 128 + top.high.trailing_zeros() } else { top.low.trailing_zeros() } as usize)
}

/// The union of the sets that an iterator gives.
pub(crate) trait Union: Iterator<Item: Default + BitOr<Output = Self::Item>> + Sized {
    #[inline]
    fn union(self) -> Self::Item {
        self.fold(Self::Item::default(), BitOr::bitor)
    }
}

impl<I: Iterator<Item: Default + BitOr<Output = I::Item>>> Union for I {}

/// The places of the bits that are set, lowest first.
#[inline(always)]
pub(crate) fn set_bits(words: [u64; 4]) -> impl Iterator<Item = usize> {
    let (mut word, mut at) = (words[0], 0);
    std::iter::from_fn(move || {
        while word == 0 {
            at += 1;
            word = *words.get(at)?;
        }
        let bit = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(64 * at + bit)
    })
}
