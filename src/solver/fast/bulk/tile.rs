//! Rows of 16-bit numbers, in vectors.

use crate::solver::fast::vector::{Vector, Words, swap_corners};

/// How many numbers a [`Row`] has: one cache line of them.
pub const WIDTH: usize = 32;
pub const VECTORS: usize = WIDTH / 16;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Row(pub [Words; VECTORS]);

impl Row {
    /// Sets a number, which must be zero so far, to 1.
    pub fn mark(&mut self, index: usize) {
        self.0[index / 16].0[index / 4 % 4] |= 1 << (index % 4 * 16);
    }
}

/// A [`Row`] in registers.
#[derive(Clone, Copy)]
pub struct Sums<V>([V; VECTORS]);

impl<V: Vector> Sums<V> {
    #[inline(always)]
    pub fn of(row: &Row) -> Self {
        Self([V::load(row.0[0]), V::load(row.0[1])])
    }

    /// No sum may pass 16 bits.
    #[inline(always)]
    pub fn plus(self, row: &Row) -> Self {
        Self([self.0[0].plus(V::load(row.0[0])), self.0[1].plus(V::load(row.0[1]))])
    }

    #[inline(always)]
    pub fn row(self) -> Row {
        Row([self.0[0].words(), self.0[1].words()])
    }
}

/// Makes the `picked` rows the columns of `tile`.
#[inline(always)]
pub fn transpose<V: Vector>(rows: &[Row], picked: &[u16; WIDTH], tile: &mut [Row; WIDTH]) {
    for (word, picked) in picked.as_chunks::<4>().0.iter().enumerate() {
        for vector in 0..VECTORS {
            let mut four = [V::splat(0); 4];
            for index in 0..4 {
                four[index] = V::load(rows[usize::from(picked[index])].0[vector]);
            }
            // This transposes each word's square of four by four numbers, so that whole words are left to move.
            swap_corners(&mut four, 2, 32);
            swap_corners(&mut four, 1, 16);
            for index in 0..4 {
                for (source, numbers) in four[index].words().0.into_iter().enumerate() {
                    tile[16 * vector + 4 * source + index].0[word / 4].0[word % 4] = numbers;
                }
            }
        }
    }
}
