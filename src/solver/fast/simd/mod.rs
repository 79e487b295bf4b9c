//! The vector operations that the engine is written in, and a back end for each kind of CPU.
//!
//! The four hot routines are generic over [`Vector`]. Each back end compiles them for its own instructions and
//! hands them out as [`Kernels`], but only once it has seen that the CPU has those instructions. Everything that
//! the routines call must be `#[inline(always)]` and no closure, or it is compiled without them.

/// Gives a vector type `&`, `|` and `^`, from a function of two vectors for each.
macro_rules! operators {
    ($vector:ty, |$a:ident, $b:ident| { $($trait:ident::$method:ident => $body:expr,)* }) => {$(
        impl std::ops::$trait for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self, other);
                $body
            }
        }
    )*};
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
#[allow(unsafe_code)]
mod neon;
mod portable;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

use std::ops::{BitAnd, BitOr, BitXor};

use super::lanes::{Board, Orders, Readout, Report};
use super::single::{Node, State};
use crate::solver::Backend;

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

/// The hot routines, compiled for one back end.
pub struct Kernels {
    pub settle: fn(&mut Node) -> State,
    pub pass: fn(&mut Board, &mut Report),
    pub rewind: fn(&mut Board, &Orders),
    pub read: fn(&Board, &mut Readout),
}

impl Kernels {
    /// The routines of a vector type that needs no more than the target always has.
    const fn baseline<V: Vector>() -> Self {
        Self { settle: Node::settle::<V>, pass: Board::pass::<V>, rewind: Board::rewind::<V>, read: Board::read::<V> }
    }

    /// The routines of `backend`, if this CPU can run them.
    pub fn detect(backend: Backend) -> Option<&'static Self> {
        match backend {
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512 => x86::avx512(),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => x86::avx2(),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Backend::Neon => Some(&neon::KERNELS),
            Backend::Portable => Some(&portable::KERNELS),
            _ => None,
        }
    }

    /// The routines of `backend`, or the portable ones if this CPU cannot run them.
    pub fn of(backend: Backend) -> &'static Self {
        Self::detect(backend).unwrap_or(&portable::KERNELS)
    }
}
