//! A change to the typed grid, made cell by cell, that keeps track of the duplicates it causes.

use crate::grid::{Cell, CellSet, Digit, Grid};

#[derive(Clone, Copy)]
pub(super) struct Draft<'a> {
    /// The cells of each digit in the typed grid.
    places: &'a [CellSet; 9],
    pub(super) grid: Grid,
    pub(super) changed: CellSet,
    /// For each digit, the cells in which the change has put it.
    added: [CellSet; 9],
    /// The typed clues that an added digit duplicates, whether or not they are still there.
    duplicated: CellSet,
}

impl<'a> Draft<'a> {
    /// No change yet to `typed`, which has its digits in `places`.
    pub(super) const fn new(typed: Grid, places: &'a [CellSet; 9]) -> Self {
        Self { places, grid: typed, changed: CellSet::EMPTY, added: [CellSet::EMPTY; 9], duplicated: CellSet::EMPTY }
    }

    /// Sets a cell that was not set before. `None` if that duplicates a digit that this draft added.
    #[inline]
    pub(super) fn with(mut self, cell: Cell, digit: Option<Digit>) -> Option<Self> {
        if self.grid.get(cell) == digit {
            return Some(self);
        }
        self.grid.set(cell, digit);
        self.changed.insert(cell);
        if let Some(digit) = digit {
            if !(self.added[digit.index()] & cell.peers()).is_empty() {
                return None;
            }
            self.added[digit.index()].insert(cell);
            self.duplicated |= self.places[digit.index()] & cell.peers();
        }
        Some(self)
    }

    /// The unchanged clues that are now duplicates.
    pub(super) fn blockers(&self) -> CellSet {
        self.duplicated - self.changed
    }
}
