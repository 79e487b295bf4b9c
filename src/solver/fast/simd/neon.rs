//! The NEON back end: a vector is a pair of 128-bit registers.

use std::arch::aarch64::*;
use std::mem::transmute;

use crate::solver::fast::kernels::Kernels;
use crate::solver::fast::vector::{Bits, Vector, Words};

pub static KERNELS: Kernels = Kernels::baseline::<Pair>();

#[derive(Clone, Copy)]
struct Pair([uint64x2_t; 2]);

/// Calls NEON intrinsics.
macro_rules! neon {
    ($call:expr) => {
        // SAFETY: this file is compiled only for targets that have NEON, and none of these intrinsics touches memory.
        unsafe { $call }
    };
}

/// Applies NEON intrinsics to both halves of the named pairs.
macro_rules! halves {
    ($($pair:ident),* => $call:expr) => {
        Pair([{ $(let $pair = $pair.0[0];)* neon!($call) }, { $(let $pair = $pair.0[1];)* neon!($call) }])
    };
}

operators!(Pair, |a, b| {
    BitAnd::bitand => halves!(a, b => vandq_u64(a, b)),
    BitOr::bitor => halves!(a, b => vorrq_u64(a, b)),
    BitXor::bitxor => halves!(a, b => veorq_u64(a, b)),
});

impl Bits for Pair {
    type Words = Words;

    #[inline(always)]
    fn load(words: Words) -> Self {
        // SAFETY: both types are 32 bytes of which every pattern is valid.
        Self(unsafe { transmute::<Words, [uint64x2_t; 2]>(words) })
    }

    #[inline(always)]
    fn words(self) -> Words {
        // SAFETY: both types are 32 bytes of which every pattern is valid.
        unsafe { transmute::<[uint64x2_t; 2], Words>(self.0) }
    }

    #[inline(always)]
    fn shift_up(self, bits: u32) -> Self {
        let x = self;
        halves!(x => vshlq_u64(x, vdupq_n_s64(bits.into())))
    }

    #[inline(always)]
    fn shift_down(self, bits: u32) -> Self {
        let x = self;
        halves!(x => vshlq_u64(x, vdupq_n_s64(-i64::from(bits))))
    }

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self::load(Words([word; 4]))
    }
}

impl Vector for Pair {
    #[inline(always)]
    fn is_zero(self) -> bool {
        neon!(vmaxvq_u32(vreinterpretq_u32_u64(vorrq_u64(self.0[0], self.0[1])))) == 0
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        let x = self;
        x & halves!(x => vreinterpretq_u64_u16(vsubq_u16(vreinterpretq_u16_u64(x), vdupq_n_u16(1))))
    }

    #[inline(always)]
    fn zero_fields(self) -> Self {
        let x = self;
        halves!(x => vreinterpretq_u64_u16(vceqzq_u16(vreinterpretq_u16_u64(x))))
    }

    #[inline(always)]
    fn rotate_fields(self) -> Self {
        // For each byte of a register, the byte that it takes.
        let (x, from) = (self, Self::load(Words([0x0706_0100_0504_0302, 0x0f0e_0908_0d0c_0b0a, 0, 0])).0[0]);
        halves!(x => vreinterpretq_u64_u8(vqtbl1q_u8(vreinterpretq_u8_u64(x), vreinterpretq_u8_u64(from))))
    }

    #[inline(always)]
    fn rotate_words(self) -> Self {
        let [low, high] = self.0;
        Self(neon!([vextq_u64::<1>(low, high), vcopyq_laneq_u64::<0, 0>(high, low)]))
    }

    #[inline(always)]
    fn plus(self, b: Self) -> Self {
        let a = self;
        halves!(a, b => vaddq_u64(a, b))
    }

    #[inline(always)]
    fn times_low_halves(self, b: Self) -> Self {
        let a = self;
        halves!(a, b => vmull_u32(vmovn_u64(a), vmovn_u64(b)))
    }

    #[inline(always)]
    fn dot_pairs(self, b: Self) -> Self {
        let a = self;
        halves!(a, b => {
            let (a, b) = (vreinterpretq_u16_u64(a), vreinterpretq_u16_u64(b));
            vreinterpretq_u64_u32(vpaddq_u32(vmull_u16(vget_low_u16(a), vget_low_u16(b)), vmull_high_u16(a, b)))
        })
    }
}
