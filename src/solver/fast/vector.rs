//! The vector operations that the engine is written in.

use std::ops::{BitAnd, BitOr, BitXor};

/// A [`Vector`] in memory, where plain code can reach its bits.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub struct Words(pub [u64; 4]);

/// 256 bits in registers: four 64-bit words, each of four 16-bit fields.
pub trait Vector: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {
    fn load(words: Words) -> Self;
    fn words(self) -> Words;
    fn is_zero(self) -> bool;

    /// Shifts each word up by fewer than 64 bits.
    fn shift_up(self, bits: u32) -> Self;
    /// Shifts each word down by fewer than 64 bits.
    fn shift_down(self, bits: u32) -> Self;

    /// Clears the lowest set bit of each field. No field may have its top bit set.
    fn without_lowest(self) -> Self;
    /// Sets at least the low 15 bits of the fields that are zero, and clears the others. No field may have its top
    /// bit set.
    fn zero_fields(self) -> Self;
    /// Fields 0, 1 and 2 of each word take the values of fields 1, 2 and 0. Field 3 must be zero.
    fn rotate_fields(self) -> Self;
    /// Words 0, 1 and 2 take the values of words 1, 2 and 0. Word 3 must be zero.
    fn rotate_words(self) -> Self;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self::load(Words([word; 4]))
    }

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(!0)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & other.not()
    }
}
