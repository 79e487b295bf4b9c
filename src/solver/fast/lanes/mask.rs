//! Sets of lanes.

use std::ops::BitAnd;

use crate::solver::fast::simd::Words;

/// A set of the 256 lanes, which iterates over them from the lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Mask(pub Words);

impl Mask {
    pub const ALL: Self = Self(Words([!0; 4]));

    /// Adds `lane` if `member`. This does not branch, since `member` is often a toss-up.
    #[inline]
    pub fn insert_if(&mut self, lane: u8, member: bool) {
        self.0.0[usize::from(lane / 64)] |= u64::from(member) << (lane % 64);
    }

    #[inline]
    pub fn insert(&mut self, lane: u8) {
        self.insert_if(lane, true);
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        self & Self(Words(other.0.0.map(|word| !word)))
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Calls `visit` with each lane, the lowest first.
    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(u8)) {
        for (first, mut word) in [0, 64, 128, 192].into_iter().zip(self.0.0) {
            while word != 0 {
                visit(first + word.trailing_zeros() as u8);
                word &= word - 1;
            }
        }
    }

    #[inline]
    pub fn first(self) -> Option<u8> {
        let index = self.0.0.iter().position(|&word| word != 0)?;
        Some((64 * index) as u8 + self.0.0[index].trailing_zeros() as u8)
    }
}

impl BitAnd for Mask {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(Words(std::array::from_fn(|index| self.0.0[index] & other.0.0[index])))
    }
}
