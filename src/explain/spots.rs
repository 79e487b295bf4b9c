//! A typed mask for the searches, which is far quicker than a set of cells.

use std::ops::{BitAnd, BitOr, Sub};

use super::constraint::{bits, count};
use crate::grid::DigitSet;

/// Some of up to 16 things that stand in order: the cells of a house, the rows, the columns or the digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spots(u16);

impl Spots {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u16::MAX);

    /// The spots whose bits are set.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline]
    pub const fn only(spot: usize) -> Self {
        Self(1 << spot)
    }

    /// The spots that come before `spot`, which is below 16.
    #[inline]
    pub const fn before(spot: usize) -> Self {
        Self((1 << spot) - 1)
    }

    #[inline]
    pub fn len(self) -> usize {
        count(self.0)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        bits(self.0)
    }

    #[inline]
    pub fn single(self) -> Option<usize> {
        self.0.is_power_of_two().then(|| self.0.trailing_zeros() as usize)
    }

    /// The first and the last, of which there must be one.
    #[inline]
    pub fn ends(self) -> [usize; 2] {
        [self.0.trailing_zeros() as usize, self.0.ilog2() as usize]
    }

    pub fn subsets(self) -> impl Iterator<Item = Self> {
        (0..=self.0).map(Self).filter(move |some| some.is_subset(self))
    }

    #[inline]
    pub fn as_digits(self) -> DigitSet {
        DigitSet::from_mask(self.0)
    }
}

impl From<DigitSet> for Spots {
    #[inline]
    fn from(digits: DigitSet) -> Self {
        Self(digits.bits())
    }
}

impl FromIterator<usize> for Spots {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(spots: I) -> Self {
        spots.into_iter().fold(Self::NONE, |all, spot| all | Self::only(spot))
    }
}

impl BitAnd for Spots {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Spots {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Spots {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
