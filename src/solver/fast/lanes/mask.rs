//! Lanes, sets of them, and values for each. There are 64 lanes for each of the `N` words of a vector.

use std::array;
use std::ops::{BitOr, Index, IndexMut};

use crate::solver::fast::vector::Words;

#[derive(Clone, Copy, Default)]
pub struct Lane<const N: usize>(usize);

impl<const N: usize> Lane<N> {
    pub const COUNT: u32 = 64 * N as u32;

    /// Which word of a vector has the lane. The remainder spares its users a bounds check.
    #[inline]
    pub fn word(self) -> usize {
        self.0 / 64 % N
    }

    /// Which bit of that word.
    #[inline]
    pub fn bit(self) -> usize {
        self.0 % 64
    }

    /// The first lane comes after the last.
    pub fn next(self) -> Self {
        Self((self.0 + 1) % (64 * N))
    }
}

#[derive(Clone)]
pub struct ByLane<T, const N: usize>([[T; 64]; N]);

impl<T: Copy + Default, const N: usize> Default for ByLane<T, N> {
    fn default() -> Self {
        Self([[T::default(); 64]; N])
    }
}

impl<T, const N: usize> Index<Lane<N>> for ByLane<T, N> {
    type Output = T;

    #[inline]
    fn index(&self, lane: Lane<N>) -> &T {
        &self.0.as_flattened()[lane.0 % (64 * N)]
    }
}

impl<T, const N: usize> IndexMut<Lane<N>> for ByLane<T, N> {
    #[inline]
    fn index_mut(&mut self, lane: Lane<N>) -> &mut T {
        &mut self.0.as_flattened_mut()[lane.0 % (64 * N)]
    }
}

/// A set of lanes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Mask<const N: usize>(pub Words<N>);

impl<const N: usize> Mask<N> {
    pub const ALL: Self = Self(Words([!0; N]));

    #[inline]
    pub fn insert(&mut self, lane: Lane<N>) {
        self.0.0[lane.word()] |= 1 << lane.bit();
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
    pub fn filter(mut self, mut keep: impl FnMut(Lane<N>) -> bool) -> Self {
        for (index, word) in self.0.0.iter_mut().enumerate() {
            let (mut left, mut kept) = (*word, 0);
            while left != 0 {
                let bit = left.trailing_zeros() as usize;
                kept |= u64::from(keep(Lane(64 * index + bit))) << bit;
                left &= left - 1;
            }
            *word = kept;
        }
        self
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(Lane<N>)) {
        self.filter(|lane| {
            visit(lane);
            true
        });
    }

    #[inline]
    pub fn first(self) -> Option<Lane<N>> {
        let index = self.0.0.iter().position(|&word| word != 0)?;
        Some(Lane(64 * index + self.0.0[index].trailing_zeros() as usize))
    }
}

impl<const N: usize> BitOr for Mask<N> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(Words(array::from_fn(|index| self.0.0[index] | other.0.0[index])))
    }
}
