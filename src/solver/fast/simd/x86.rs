//! The AVX2 and AVX-512 back ends.
//!
//! With AVX-512 the compiler has twice the registers, and fuses pairs of logic operations into one `vpternlog`. The
//! lanes then work on 512 bits. One grid does not fill more than 256, so everything else stays at that.

use std::arch::x86_64::*;
use std::mem::transmute;

use crate::solver::fast::bulk::{InnerLayouts, Summation, Tabulation};
use crate::solver::fast::kernels::Kernels;
use crate::solver::fast::lanes::{Board, LaneKernels, Orders, Readout, Report};
use crate::solver::fast::single::{Branch, Node, State};
use crate::solver::fast::vector::{Bits, Vector, Words};
use crate::solver::general::lanes as general;

/// The kernels for a CPU with `$features`: those of [`Ymm`], and for the lanes those of `$wide`, which has `$words`.
macro_rules! kernels {
    ($features:literal, $wide:ty, $words:literal) => {
        Kernels {
            settle: kernel!($features, Ymm, settle(node: &mut Node) -> State),
            descend: kernel!($features, Ymm, descend(branch: &mut Branch) -> State),
            lanes: |grids, limits| {
                let kernels = LaneKernels {
                    pass: kernel!($features, $wide, pass(board: &mut Board<$words>, report: &mut Report<$words>) -> ()),
                    rewind: kernel!($features, $wide, rewind(board: &mut Board<$words>, orders: &Orders<$words>) -> ()),
                    read: kernel!($features, $wide, read(board: &Board<$words>, readout: &mut Readout<$words>) -> ()),
                };
                kernels.start(grids, limits)
            },
            tabulate: kernel!($features, Ymm, tabulate(tabulation: &mut Tabulation) -> ()),
            sum: kernel!($features, Ymm, sum(summation: &mut Summation, inner: &InnerLayouts) -> u64),
            sweep: kernel!($features, Ymm, sweep(board: &mut general::Board, circuit: &general::Circuit) -> ()),
        }
    };
}

macro_rules! kernel {
    ($features:literal, $vector:ty, $method:ident($owner:ident: $kind:ty $(, $input:ident: $type:ty)?) -> $output:ty) => {{
        #[target_feature(enable = $features)]
        fn $method($owner: $kind $(, $input: $type)?) -> $output {
            $owner.$method::<$vector>($($input)?)
        }
        // SAFETY: the two functions below hand out their kernels only after detecting these features.
        |$owner $(, $input)?| unsafe { $method($owner $(, $input)?) }
    }};
}

pub fn avx2() -> Option<&'static Kernels> {
    static KERNELS: Kernels = kernels!("avx2", Ymm, 4);
    is_x86_feature_detected!("avx2").then_some(&KERNELS)
}

pub fn avx512() -> Option<&'static Kernels> {
    static KERNELS: Kernels = kernels!("avx512f,avx512vl,avx512bw", Zmm, 8);
    let detected = is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512bw");
    detected.then_some(&KERNELS)
}

/// Private to this file, so that only the kernels above can name it: its methods run only on a CPU with AVX2.
#[derive(Clone, Copy)]
struct Ymm(__m256i);

/// Calls AVX2 intrinsics from a method of [`Ymm`].
macro_rules! avx2 {
    ($call:expr) => {
        // SAFETY: the CPU has AVX2 wherever `Ymm` is used, and none of these intrinsics touches memory.
        unsafe { $call }
    };
}

operators!(Ymm, |a, b| {
    BitAnd::bitand => Self(avx2!(_mm256_and_si256(a.0, b.0))),
    BitOr::bitor => Self(avx2!(_mm256_or_si256(a.0, b.0))),
    BitXor::bitxor => Self(avx2!(_mm256_xor_si256(a.0, b.0))),
});

impl Bits for Ymm {
    type Words = Words;

    #[inline(always)]
    fn load(words: Words) -> Self {
        // SAFETY: both types are 32 bytes of which every pattern is valid.
        Self(unsafe { transmute::<Words, __m256i>(words) })
    }

    #[inline(always)]
    fn words(self) -> Words {
        // SAFETY: both types are 32 bytes of which every pattern is valid.
        unsafe { transmute::<__m256i, Words>(self.0) }
    }

    #[inline(always)]
    fn shift_up(self, bits: u32) -> Self {
        Self(avx2!(_mm256_sll_epi64(self.0, _mm_cvtsi64_si128(bits.into()))))
    }

    #[inline(always)]
    fn shift_down(self, bits: u32) -> Self {
        Self(avx2!(_mm256_srl_epi64(self.0, _mm_cvtsi64_si128(bits.into()))))
    }

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self::load(Words([word; 4]))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }
}

impl Vector for Ymm {
    #[inline(always)]
    fn is_zero(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) != 0
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & Self(avx2!(_mm256_add_epi16(self.0, _mm256_set1_epi16(-1))))
    }

    #[inline(always)]
    fn zero_fields(self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi16(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn rotate_fields(self) -> Self {
        // For each byte of a half, the byte that it takes, or 0x80 for none.
        let [low, high] = [0x8080_0100_0504_0302, 0x8080_0908_0d0c_0b0a];
        Self(avx2!(_mm256_shuffle_epi8(self.0, Self::load(Words([low, high, low, high])).0)))
    }

    #[inline(always)]
    fn rotate_words(self) -> Self {
        Self(avx2!(_mm256_permute4x64_epi64::<ROTATION>(self.0)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(avx2!(_mm256_add_epi64(self.0, other.0)))
    }

    #[inline(always)]
    fn times_low_halves(self, other: Self) -> Self {
        Self(avx2!(_mm256_mul_epu32(self.0, other.0)))
    }

    #[inline(always)]
    fn dot_pairs(self, other: Self) -> Self {
        Self(avx2!(_mm256_madd_epi16(self.0, other.0)))
    }
}

/// The shuffle that takes elements 1, 2, 0 and 3.
const ROTATION: i32 = 0b11_00_10_01;

/// Private like [`Ymm`]: its methods run only on a CPU with AVX-512.
#[derive(Clone, Copy)]
struct Zmm(__m512i);

/// Calls AVX-512 intrinsics from a method of [`Zmm`].
macro_rules! avx512 {
    ($call:expr) => {
        // SAFETY: the CPU has AVX-512 wherever `Zmm` is used, and none of these intrinsics touches memory.
        Zmm(unsafe { $call })
    };
}

operators!(Zmm, |a, b| {
    BitAnd::bitand => avx512!(_mm512_and_si512(a.0, b.0)),
    BitOr::bitor => avx512!(_mm512_or_si512(a.0, b.0)),
    BitXor::bitxor => avx512!(_mm512_xor_si512(a.0, b.0)),
});

impl Bits for Zmm {
    type Words = Words<8>;

    #[inline(always)]
    fn load(words: Words<8>) -> Self {
        // SAFETY: both types are 64 bytes of which every pattern is valid.
        Self(unsafe { transmute::<Words<8>, __m512i>(words) })
    }

    #[inline(always)]
    fn words(self) -> Words<8> {
        // SAFETY: both types are 64 bytes of which every pattern is valid.
        unsafe { transmute::<__m512i, Words<8>>(self.0) }
    }

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self::load(Words([word; 8]))
    }

    #[inline(always)]
    fn shift_up(self, bits: u32) -> Self {
        avx512!(_mm512_sll_epi64(self.0, _mm_cvtsi64_si128(bits.into())))
    }

    #[inline(always)]
    fn shift_down(self, bits: u32) -> Self {
        avx512!(_mm512_srl_epi64(self.0, _mm_cvtsi64_si128(bits.into())))
    }
}
