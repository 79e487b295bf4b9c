//! The sum over all middle layouts and a few inner ones, where nearly all of the time goes.
//!
//! Both kinds of layout are grouped by their split in the first band. That band's factor is then taken out of the
//! sum, which leaves one multiply-add instruction for every 16 triples of layouts.

use super::band::Table;
use super::chute::{Layout, Place};
use super::tile::{Row, VECTORS, WIDTH, transpose};
use crate::solver::fast::vector::Vector;

/// The middle layouts: for each split of the first band, those of the other two.
pub struct MiddleLayouts {
    /// How many layouts each split has.
    sizes: Vec<usize>,
    others: Vec<[Place; 2]>,
}

impl MiddleLayouts {
    pub fn new(mut layouts: Vec<Layout>) -> Self {
        layouts.sort_by_key(|layout| layout[0]);
        let sizes = layouts.chunk_by(|a, b| a[0] == b[0]).map(<[Layout]>::len).collect();
        Self { sizes, others: layouts.iter().map(|&[_, second, third]| [second, third]).collect() }
    }
}

/// Inner layouts, one for each number of a [`Row`], by band. Layouts `2n` and `2n + 1` share their first split.
pub struct InnerLayouts([[Place; WIDTH]; 3]);

impl InnerLayouts {
    /// Deals out `layouts`. Gaps are filled with `nothing` for the second split, which must give no ways.
    pub fn deal(mut layouts: Vec<Layout>, nothing: Place) -> Vec<Self> {
        layouts.sort_by_key(|layout| layout[0]);
        let mut paired = Vec::with_capacity(2 * layouts.len());
        for group in layouts.chunk_by(|a, b| a[0] == b[0]) {
            paired.extend_from_slice(group);
            paired.resize(paired.len().next_multiple_of(2), [group[0][0], nothing, 0]);
        }
        paired.resize(paired.len().next_multiple_of(WIDTH), [0, nothing, 0]);
        let by_band = |layouts: &[Layout; WIDTH]| Self([0, 1, 2].map(|band| layouts.map(|layout| layout[band])));
        paired.as_chunks().0.iter().map(by_band).collect()
    }
}

/// The sums for one outer layout.
pub struct Summation<'a> {
    tables: &'a [Table; 3],
    middle: &'a MiddleLayouts,
    /// For each band and middle split, the ways with each of the inner layouts at hand.
    ways: [Vec<[Row; WIDTH]>; 3],
}

impl<'a> Summation<'a> {
    pub fn new(tables: &'a [Table; 3], middle: &'a MiddleLayouts) -> Self {
        Self { tables, middle, ways: tables.each_ref().map(|table| vec![[Row::default(); WIDTH]; table.blocks.len()]) }
    }

    /// The number of solutions with one of these inner layouts. It is below 32 × 94,080 × 1,728³, or 2⁵⁴.
    #[inline(always)]
    pub fn sum<V: Vector>(&mut self, inner: &InnerLayouts) -> u64 {
        for band in 0..3 {
            for (tile, block) in self.ways[band].iter_mut().zip(&self.tables[band].blocks) {
                transpose::<V>(block, &inner.0[band], tile);
            }
        }
        let (second, third) = (self.ways[1].as_flattened(), self.ways[2].as_flattened());
        let (mut total, mut rest) = (V::splat(0), &self.middle.others[..]);
        for (first, &size) in self.ways[0].as_flattened().iter().zip(&self.middle.sizes) {
            let group;
            (group, rest) = rest.split_at(size);
            // A 32-bit half stays below 56 × 2 × 1,728².
            let mut halves = [V::splat(0); VECTORS];
            for &[in_second, in_third] in group {
                let (second, third) = (&second[usize::from(in_second)], &third[usize::from(in_third)]);
                for index in 0..VECTORS {
                    halves[index] = halves[index].plus(V::load(second.0[index]).dot_pairs(V::load(third.0[index])));
                }
            }
            for index in 0..VECTORS {
                let first = V::load(first.0[index]);
                let low = halves[index].times_low_halves(first & V::splat(0xffff));
                let high = halves[index].shift_down(32).times_low_halves(first.shift_down(48));
                total = total.plus(low.plus(high));
            }
        }
        let [a, b, c, d] = total.words().0;
        a + b + c + d
    }
}
