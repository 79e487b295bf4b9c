//! The back end for any CPU: plain 64-bit arithmetic, which the compiler may pair up.

use crate::solver::fast::kernels::Kernels;
use crate::solver::fast::vector::{Bits, Vector, Words};

pub static KERNELS: Kernels = Kernels::baseline::<Plain>();

/// The lowest bit of each field.
const LOWS: u64 = 0x0001_0001_0001_0001;
/// The top bit of each field, which stops a subtraction from borrowing from the next.
const TOPS: u64 = LOWS << 15;

#[derive(Clone, Copy)]
struct Plain(u64, u64, u64, u64);

/// Applies an expression to each word of the named vectors.
macro_rules! each_word {
    ($($vector:ident),* => $word:expr) => {
        Plain(
            { $(let $vector = $vector.0;)* $word },
            { $(let $vector = $vector.1;)* $word },
            { $(let $vector = $vector.2;)* $word },
            { $(let $vector = $vector.3;)* $word },
        )
    };
}

operators!(Plain, |a, b| {
    BitAnd::bitand => each_word!(a, b => a & b),
    BitOr::bitor => each_word!(a, b => a | b),
    BitXor::bitxor => each_word!(a, b => a ^ b),
});

impl Bits for Plain {
    type Words = Words;

    #[inline(always)]
    fn load(Words([a, b, c, d]): Words) -> Self {
        Self(a, b, c, d)
    }

    #[inline(always)]
    fn words(self) -> Words {
        Words([self.0, self.1, self.2, self.3])
    }

    #[inline(always)]
    fn shift_up(self, bits: u32) -> Self {
        let x = self;
        each_word!(x => x << bits)
    }

    #[inline(always)]
    fn shift_down(self, bits: u32) -> Self {
        let x = self;
        each_word!(x => x >> bits)
    }

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self::load(Words([word; 4]))
    }
}

impl Vector for Plain {
    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 | self.1 | self.2 | self.3 == 0
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        let x = self;
        each_word!(x => x & (x | TOPS).wrapping_sub(LOWS))
    }

    #[inline(always)]
    fn zero_fields(self) -> Self {
        let x = self;
        let tops = each_word!(x => TOPS.wrapping_sub(x) & TOPS);
        each_word!(tops => tops.wrapping_sub(tops >> 15))
    }

    #[inline(always)]
    fn rotate_fields(self) -> Self {
        let x = self;
        each_word!(x => x >> 16 | (x & 0xffff) << 32)
    }

    #[inline(always)]
    fn rotate_words(self) -> Self {
        Self(self.1, self.2, self.0, self.3)
    }

    #[inline(always)]
    fn plus(self, b: Self) -> Self {
        let a = self;
        each_word!(a, b => a.wrapping_add(b))
    }

    #[inline(always)]
    fn times_low_halves(self, b: Self) -> Self {
        let a = self;
        each_word!(a, b => (a & 0xffff_ffff) * (b & 0xffff_ffff))
    }

    #[inline(always)]
    fn dot_pairs(self, b: Self) -> Self {
        let a = self;
        each_word!(a, b => dot_pair(a, b) | dot_pair(a >> 32, b >> 32) << 32)
    }
}

/// The sum of the products of fields 0 and of fields 1. With the fields 32 bits apart, and one pair swapped, it is the
/// top half of a single product.
#[inline(always)]
fn dot_pair(a: u64, b: u64) -> u64 {
    (a & 0xffff | (a & 0xffff_0000) << 16).wrapping_mul(b >> 16 & 0xffff | (b & 0xffff) << 32) >> 32
}
