//! The sets of different digits that make a sum.

use std::sync::OnceLock;

use crate::grid::{DigitSet, Size};

/// Every set of one size's digits, filed by how many digits it has and what they add up to.
pub(crate) struct Combinations(Vec<Vec<DigitSet>>);

/// One more than the largest sum.
const SUMS: usize = Size::LARGEST.house_sum() + 1;

impl Combinations {
    /// The table for `size`, which is made on first use.
    pub fn of(size: Size) -> &'static Self {
        static TABLES: [OnceLock<Combinations>; Size::LARGEST.side()] = [const { OnceLock::new() }; _];
        TABLES[size.side() - 1].get_or_init(|| {
            let mut table = vec![Vec::new(); (size.side() + 1) * SUMS];
            for set in (0..=size.all_digits().bits()).map(DigitSet::from_mask) {
                table[set.len() * SUMS + set.sum()].push(set);
            }
            Self(table)
        })
    }

    /// The sets of `count` digits that add up to `sum`.
    #[inline]
    pub fn making(&self, sum: i32, count: usize) -> &[DigitSet] {
        let sum = usize::try_from(sum).ok().filter(|&sum| sum < SUMS);
        sum.and_then(|sum| self.0.get(count * SUMS + sum)).map_or(&[], Vec::as_slice)
    }
}

/// Whether each cell, given by the digits that it may hold, can get a different one of `digits`.
pub(super) fn can_share_out(digits: DigitSet, cells: &[DigitSet]) -> bool {
    type Holders = [Option<usize>; Size::LARGEST.side()];

    /// Finds `cell` a digit, if need be by moving that digit's holder on to another.
    fn seat(cell: usize, cells: &[DigitSet], untried: &mut DigitSet, holders: &mut Holders) -> bool {
        while let Some(digit) = (cells[cell] & *untried).first() {
            untried.remove(digit);
            if holders[digit.index()].is_none_or(|holder| seat(holder, cells, untried, holders)) {
                holders[digit.index()] = Some(cell);
                return true;
            }
        }
        false
    }

    let mut holders = Holders::default();
    (0..cells.len()).all(|cell| seat(cell, cells, &mut { digits }, &mut holders))
}

/// The digits that are higher than the lowest of `digits`. An empty set has none.
#[inline]
pub(super) fn above_lowest(digits: DigitSet) -> DigitSet {
    DigitSet::from_mask(digits.bits().wrapping_neg() ^ digits.bits())
}

/// The digits that are lower than the highest of `digits`. An empty set has none.
#[inline]
pub(super) fn below_highest(digits: DigitSet) -> DigitSet {
    DigitSet::from_mask((0x7fff_u32 >> digits.bits().leading_zeros()) as u16)
}
