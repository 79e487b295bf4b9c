//! The vector operations that the engine is written in.

use std::ops::{BitAnd, BitOr, BitXor};

/// A vector of `N` words in memory, where plain code can reach its bits.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Words<const N: usize = 4>(pub [u64; N]);

impl<const N: usize> Default for Words<N> {
    #[inline]
    fn default() -> Self {
        Self([0; N])
    }
}

/// Some 64-bit words in registers, with no more than the lanes need.
pub trait Bits: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {
    type Words: Copy;

    fn load(words: Self::Words) -> Self;
    fn words(self) -> Self::Words;
    fn splat(word: u64) -> Self;

    /// Shifts each word up by fewer than 64 bits.
    fn shift_up(self, bits: u32) -> Self;
    /// Shifts each word down by fewer than 64 bits.
    fn shift_down(self, bits: u32) -> Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(!0)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & other.not()
    }
}

/// [`Bits`] of `N` words.
pub trait BitsOf<const N: usize>: Bits<Words = Words<N>> {}

impl<const N: usize, V: Bits<Words = Words<N>>> BitsOf<N> for V {}

/// 256 bits in registers: four 64-bit words, each of four 16-bit fields.
pub trait Vector: BitsOf<4> {
    fn is_zero(self) -> bool;

    /// Clears the lowest set bit of each field. No field may have its top bit set.
    fn without_lowest(self) -> Self;
    /// Sets at least the low 15 bits of the fields that are zero, and clears the others. No field may have its top
    /// bit set.
    fn zero_fields(self) -> Self;
    /// Fields 0, 1 and 2 of each word take the values of fields 1, 2 and 0. Field 3 must be zero.
    fn rotate_fields(self) -> Self;
    /// Words 0, 1 and 2 take the values of words 1, 2 and 0. Word 3 must be zero.
    fn rotate_words(self) -> Self;

    /// Adds word by word, which also adds fields or halves as long as none overflows.
    fn plus(self, other: Self) -> Self;
    /// Multiplies the low 32-bit halves of the words.
    fn times_low_halves(self, other: Self) -> Self;
    /// Multiplies field by field, and adds the two products within each half. No field may have its top bit set.
    fn dot_pairs(self, other: Self) -> Self;
}

/// For vectors `apart` from each other, swaps the first one's odd runs of `bits` bits with the second one's even runs.
#[inline(always)]
pub fn swap_corners<V: Bits, const N: usize>(vectors: &mut [V; N], apart: usize, bits: u32) {
    let even_runs = V::splat(u64::MAX / ((1 << bits) + 1));
    for low in 0..N {
        if low & apart == 0 {
            let change = (vectors[low].shift_down(bits) ^ vectors[low + apart]) & even_runs;
            vectors[low] = vectors[low] ^ change.shift_up(bits);
            vectors[low + apart] = vectors[low + apart] ^ change;
        }
    }
}
