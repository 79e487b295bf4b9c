//! The propagators that do no arithmetic.

use std::sync::Arc;

use super::domains::{Domains, Narrowed, Propagator, is_single, require};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::rules::{Condition, Pair};

/// The digits that some cells may take, by how often.
#[derive(Clone, Copy, Default)]
struct Census {
    anywhere: DigitSet,
    twice: DigitSet,
    placed: DigitSet,
}

impl Census {
    #[inline]
    fn of(cells: &[Cell], domains: &Domains) -> Self {
        let mut census = Self::default();
        for &cell in cells {
            let digits = domains.get(cell);
            census.twice |= census.anywhere & digits;
            census.anywhere |= digits;
            census.placed |= if is_single(digits) { digits } else { DigitSet::EMPTY };
        }
        census
    }

    /// Places each of the `needed` digits that has one place left among the cells.
    #[inline]
    fn place_hidden(self, needed: DigitSet, cells: &[Cell], domains: &mut Domains) -> Narrowed {
        require(needed.is_subset(self.anywhere))?;
        let hidden = needed - self.twice - self.placed;
        if !hidden.is_empty() {
            for &cell in cells {
                let own = domains.get(cell) & hidden;
                if !own.is_empty() {
                    require(is_single(own))?;
                    domains.keep(cell, own)?;
                }
            }
        }
        Ok(())
    }
}

/// Every digit needs a place in a house.
pub struct EveryDigit(pub Vec<Cell>);

impl Propagator for EveryDigit {
    fn cells(&self) -> CellSet {
        self.0.iter().copied().collect()
    }

    fn narrow(&self, domains: &mut Domains) -> Narrowed {
        Census::of(&self.0, domains).place_hidden(domains.size().all_digits(), &self.0, domains)
    }
}

/// Two groups of cells hold the same digits. It only speeds a search up, so it does not count how often each occurs.
pub struct SameDigits(pub [Vec<Cell>; 2]);

impl Propagator for SameDigits {
    fn cells(&self) -> CellSet {
        self.0.iter().flatten().copied().collect()
    }

    fn narrow(&self, domains: &mut Domains) -> Narrowed {
        let [left, right] = [Census::of(&self.0[0], domains), Census::of(&self.0[1], domains)];
        if left.anywhere != right.anywhere {
            self.0.iter().flatten().try_for_each(|&cell| domains.keep(cell, left.anywhere & right.anywhere))?;
        }
        left.place_hidden(right.placed, &self.0[0], domains)?;
        right.place_hidden(left.placed, &self.0[1], domains)
    }
}

impl Propagator for Pair {
    fn cells(&self) -> CellSet {
        CellSet::from_iter(self.cells)
    }

    fn narrow(&self, domains: &mut Domains) -> Narrowed {
        let [first, second] = self.narrowed(self.cells.map(|cell| domains.get(cell)));
        domains.keep(self.cells[0], first)?;
        domains.keep(self.cells[1], second)
    }

    fn settles_at_once(&self) -> bool {
        true
    }
}

impl Propagator for Arc<dyn Condition> {
    fn cells(&self) -> CellSet {
        self.as_ref().cells().iter().copied().collect()
    }

    fn narrow(&self, domains: &mut Domains) -> Narrowed {
        let (cells, mut room) = (self.as_ref().cells(), [DigitSet::EMPTY; Cell::COUNT]);
        let digits = &mut room[..cells.len()];
        for (digits, &cell) in digits.iter_mut().zip(cells) {
            *digits = domains.get(cell);
        }
        self.as_ref().narrow(digits);
        cells.iter().zip(digits).try_for_each(|(&cell, digits)| domains.keep(cell, *digits))
    }
}
