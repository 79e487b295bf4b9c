//! From a bit of every lane in each vector to a number for each lane.

use crate::solver::fast::vector::{Vector, Words};

/// A 32-bit number for each lane. It is filled with one vector for each bit, then transposed, then read.
#[derive(Clone, Copy, Default)]
pub struct Transposed(pub [Words; 32]);

impl Transposed {
    /// Transposes each square of 32 vectors by 32 lanes, by swapping ever smaller corners.
    #[inline(always)]
    pub fn transpose<V: Vector>(&mut self) {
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
    pub fn of(&self, lane: u8) -> u32 {
        (self.0[usize::from(lane % 32)].0[usize::from(lane / 64)] >> (lane & 32)) as u32
    }
}

/// For vectors `apart` from each other, swaps the first one's odd runs of `bits` bits with the second one's even runs.
#[inline(always)]
fn swap_corners<V: Vector, const N: usize>(vectors: &mut [V; N], apart: usize, bits: u32) {
    let even_runs = V::splat(u64::MAX / ((1 << bits) + 1));
    for low in 0..N {
        if low & apart == 0 {
            let change = (vectors[low].shift_down(bits) ^ vectors[low + apart]) & even_runs;
            vectors[low] = vectors[low] ^ change.shift_up(bits);
            vectors[low + apart] = vectors[low + apart] ^ change;
        }
    }
}
