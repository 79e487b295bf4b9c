//! From a bit of every lane in each vector to a number for each lane.

use super::mask::Lane;
use crate::solver::fast::vector::{BitsOf, Words, swap_corners};

/// A 32-bit number for each lane. Transposing turns that into one vector for each bit, and back.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Transposed<const N: usize>(pub [Words<N>; 32]);

impl<const N: usize> Transposed<N> {
    /// Transposes each square of 32 vectors by 32 lanes, by swapping ever smaller corners.
    #[inline(always)]
    pub fn transpose<V: BitsOf<N>>(&mut self) {
        for first in 0..8 {
            let mut four = [V::splat(0); 4];
            for index in 0..4 {
                four[index] = V::load(self.0[first + 8 * index]);
            }
            swap_corners(&mut four, 2, 16);
            swap_corners(&mut four, 1, 8);
            for index in 0..4 {
                self.0[first + 8 * index] = four[index].words();
            }
        }
        for words in self.0.as_chunks_mut::<8>().0 {
            let mut eight = [V::splat(0); 8];
            for index in 0..8 {
                eight[index] = V::load(words[index]);
            }
            swap_corners(&mut eight, 4, 4);
            swap_corners(&mut eight, 2, 2);
            swap_corners(&mut eight, 1, 1);
            for index in 0..8 {
                words[index] = eight[index].words();
            }
        }
    }

    #[inline]
    pub fn of(&self, lane: Lane<N>) -> u32 {
        (self.0[lane.bit() % 32].0[lane.word()] >> (lane.bit() & 32)) as u32
    }

    /// Sets bits of a lane's number.
    #[inline]
    pub fn insert(&mut self, lane: Lane<N>, bits: u32) {
        self.0[lane.bit() % 32].0[lane.word()] |= u64::from(bits) << (lane.bit() & 32);
    }
}
