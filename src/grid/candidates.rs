//! A set of digits for every cell.

use std::ops::{Index, IndexMut};

use super::{Cell, DigitSet, Grid};

/// A set of digits for every cell, indexed by [`Cell`]: pencil marks, or what a cell may still take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Candidates([DigitSet; 81]);

impl Candidates {
    /// No digit in any cell.
    pub const EMPTY: Self = Self([DigitSet::EMPTY; 81]);

    /// For each blank cell of `grid`, the digits that its row, column and box still allow.
    /// Filled cells have none.
    pub fn of(grid: &Grid) -> Self {
        let mut candidates = Self::EMPTY;
        for cell in !grid.filled() {
            candidates[cell] = !grid.digits_in(cell.peers());
        }
        candidates
    }
}

impl Default for Candidates {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Index<Cell> for Candidates {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Candidates {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}
