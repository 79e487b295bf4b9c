//! A set of digits for every cell.

use std::ops::{Index, IndexMut};

use super::{Cell, CellSet, DigitSet, Grid, House, Size};

/// A set of digits for every cell, indexed by [`Cell`]: pencil marks, or what a cell may still take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Candidates([DigitSet; Cell::COUNT]);

impl Candidates {
    /// No digit in any cell.
    pub const EMPTY: Self = Self([DigitSet::EMPTY; Cell::COUNT]);

    /// For each blank cell of `grid`, the digits that its row, its column and its usual box still allow. Filled cells
    /// have none. For any other rules, use [`Rules::candidates`](crate::rules::Rules::candidates).
    pub fn of(grid: &Grid) -> Self {
        match grid.size() {
            Size::CLASSIC => Self::avoiding(grid, House::all().map(House::cells)),
            size => Self::avoiding(grid, size.usual_houses()),
        }
    }

    /// For each blank cell of `grid`, the digits that stand in none of the `groups` that it belongs to.
    pub(crate) fn avoiding(grid: &Grid, groups: impl Iterator<Item = CellSet>) -> Self {
        let (mut candidates, blanks) = (Self::EMPTY, grid.blanks());
        for cell in blanks {
            candidates[cell] = grid.size().all_digits();
        }
        for group in groups {
            let taken = grid.digits_in(group - blanks);
            for cell in group & blanks {
                candidates[cell] -= taken;
            }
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
