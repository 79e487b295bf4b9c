//! The AVX2 and AVX-512 back ends.
//!
//! Both work on 256 bits, which keeps a board inside the first-level cache. With AVX-512 the compiler has twice
//! the registers, and fuses pairs of logic operations into one `vpternlog`.

use std::arch::x86_64::*;
use std::mem::transmute;

use crate::solver::fast::kernels::Kernels;
use crate::solver::fast::lanes::{Board, Orders, Readout, Report};
use crate::solver::fast::single::{Node, State};
use crate::solver::fast::vector::{Vector, Words};

/// The kernels of [`Ymm`], compiled for a CPU with `$features`.
macro_rules! kernels {
    ($features:literal) => {
        Kernels {
            settle: kernels!($features, settle(node: &mut Node) -> State),
            pass: kernels!($features, pass(board: &mut Board, report: &mut Report) -> ()),
            rewind: kernels!($features, rewind(board: &mut Board, orders: &Orders) -> ()),
            read: kernels!($features, read(board: &Board, readout: &mut Readout) -> ()),
        }
    };
    ($features:literal, $method:ident($owner:ident: $owner_type:ty $(, $input:ident: $type:ty)?) -> $output:ty) => {{
        #[target_feature(enable = $features)]
        fn $method($owner: $owner_type $(, $input: $type)?) -> $output {
            $owner.$method::<Ymm>($($input)?)
        }
        // SAFETY: the two functions below hand out their kernels only after detecting these features.
        |$owner $(, $input)?| unsafe { $method($owner $(, $input)?) }
    }};
}

pub fn avx2() -> Option<&'static Kernels> {
    static KERNELS: Kernels = kernels!("avx2");
    is_x86_feature_detected!("avx2").then_some(&KERNELS)
}

pub fn avx512() -> Option<&'static Kernels> {
    static KERNELS: Kernels = kernels!("avx512f,avx512vl,avx512bw");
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

impl Vector for Ymm {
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
    fn is_zero(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) != 0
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
    fn without_lowest(self) -> Self {
        self & Self(avx2!(_mm256_add_epi16(self.0, _mm256_set1_epi16(-1))))
    }

    #[inline(always)]
    fn zero_fields(self) -> Self {
        Self(avx2!(_mm256_cmpeq_epi16(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn rotate_fields(self) -> Self {
        Self(avx2!(_mm256_shufflehi_epi16::<ROTATION>(_mm256_shufflelo_epi16::<ROTATION>(self.0))))
    }

    #[inline(always)]
    fn rotate_words(self) -> Self {
        Self(avx2!(_mm256_permute4x64_epi64::<ROTATION>(self.0)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }
}

/// The shuffle that takes elements 1, 2, 0 and 3.
const ROTATION: i32 = 0b11_00_10_01;
