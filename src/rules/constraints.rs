//! The few kinds of demand that all rules come down to.

use std::fmt::Debug;
use std::sync::Arc;

use super::house::House;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Size};

/// The digits that two cells may hold together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    /// The two cells, which differ.
    pub cells: [Cell; 2],
    /// For each digit of the first cell, those that the second may hold.
    partners: [DigitSet; Size::LARGEST.side()],
}

impl Pair {
    /// The pair whose digits, in the order of `cells`, must pass the test.
    pub fn new(cells: [Cell; 2], fit: impl Fn(Digit, Digit) -> bool) -> Self {
        let partners_of = |first| Size::LARGEST.digits().filter(|&second| fit(first, second)).collect();
        Self { cells, partners: std::array::from_fn(|index| partners_of(Digit::at(index))) }
    }

    /// Of the digits that each cell may hold, those that have a partner in the other.
    #[inline]
    pub fn narrowed(&self, [firsts, seconds]: [DigitSet; 2]) -> [DigitSet; 2] {
        let mut kept = [DigitSet::EMPTY; 2];
        for first in firsts {
            let partners = self.partners[first.index()] & seconds;
            if !partners.is_empty() {
                kept[0].insert(first);
                kept[1] |= partners;
            }
        }
        kept
    }
}

/// Digits that make a total, each times its factor. They may repeat, unless their cells are peers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sum {
    /// Each cell once, with a factor that is not 0. In a cage all are 1.
    pub terms: Vec<(Cell, i32)>,
    /// What they add up to.
    pub total: i32,
}

impl Sum {
    /// The digits of `added`, less those of `subtracted`, make `total`.
    pub(crate) fn new(added: CellSet, subtracted: CellSet, total: i32) -> Self {
        let terms = added.iter().map(|cell| (cell, 1)).chain(subtracted.iter().map(|cell| (cell, -1)));
        Self { terms: terms.collect(), total }
    }

    /// The cells that take part.
    pub fn cells(&self) -> CellSet {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }
}

/// A demand that is neither a house, a pair nor a sum, with its own reasoning.
pub(crate) trait Condition: Debug + Send + Sync {
    /// The cells that it is about, each once.
    fn cells(&self) -> &[Cell];

    /// Takes digits that cannot stand there out of `digits`, which has a set for each of the cells.
    ///
    /// It may miss some. But given one digit for each cell, it must empty a set if they break the condition.
    fn narrow(&self, digits: &mut [DigitSet]);
}

/// What some rules demand.
#[derive(Clone, Debug, Default)]
pub(crate) struct Constraints {
    pub size: Size,
    pub houses: Vec<House>,
    /// Groups of cells whose digits differ, besides the houses.
    pub distinct: Vec<CellSet>,
    pub pairs: Vec<Pair>,
    pub sums: Vec<Sum>,
    pub conditions: Vec<Arc<dyn Condition>>,
}

impl Constraints {
    pub fn none(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    /// Every group of cells whose digits differ.
    pub fn groups(&self) -> impl Iterator<Item = CellSet> {
        self.houses.iter().map(|house| house.cells).chain(self.distinct.iter().copied())
    }

    /// By [`Cell::index`], the other cells whose digits differ from that cell's.
    pub fn peers(&self) -> Vec<CellSet> {
        let mut peers = vec![CellSet::EMPTY; self.size.index_bound()];
        for group in self.groups() {
            for cell in group {
                peers[cell.index()] |= group - CellSet::only(cell);
            }
        }
        peers
    }

    /// Whether no digit is told from another, so that renaming them turns one solution into the next.
    pub fn treats_digits_alike(&self) -> bool {
        self.pairs.is_empty() && self.sums.is_empty() && self.conditions.is_empty()
    }
}
