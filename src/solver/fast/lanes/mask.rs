//! Sets of lanes.

use std::array;
use std::ops::BitOr;

use crate::solver::fast::vector::Words;

/// A set of the 256 lanes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Mask(pub Words);

impl Mask {
    pub const ALL: Self = Self(Words([!0; 4]));

    #[inline]
    pub fn insert(&mut self, lane: u8) {
        self.0.0[usize::from(lane / 64)] |= 1 << (lane % 64);
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(Words(array::from_fn(|index| self.0.0[index] & !other.0.0[index])))
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Calls `keep` with each lane, the lowest first, and returns those for which it is true.
    #[inline]
    pub fn filter(mut self, mut keep: impl FnMut(u8) -> bool) -> Self {
        for (index, word) in self.0.0.iter_mut().enumerate() {
            let (mut left, mut kept) = (*word, 0);
            while left != 0 {
                let bit = left.trailing_zeros() as u8;
                kept |= u64::from(keep(64 * index as u8 + bit)) << bit;
                left &= left - 1;
            }
            *word = kept;
        }
        self
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(u8)) {
        self.filter(|lane| {
            visit(lane);
            true
        });
    }

    #[inline]
    pub fn first(self) -> Option<u8> {
        let index = self.0.0.iter().position(|&word| word != 0)?;
        Some((64 * index) as u8 + self.0.0[index].trailing_zeros() as u8)
    }
}

impl BitOr for Mask {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(Words(array::from_fn(|index| self.0.0[index] | other.0.0[index])))
    }
}
