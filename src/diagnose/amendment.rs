//! A change to the typed grid, made cell by cell, that keeps track of the duplicates it causes.

use crate::grid::{Cell, CellSet, Digit, Grid};

#[derive(Clone, Copy)]
pub(super) struct Amendment<'a> {
    /// By [`Cell::index`].
    peers: &'a [CellSet],
    /// The cells of each digit in the typed grid.
    places: &'a [CellSet],
    pub(super) grid: Grid,
    pub(super) changed: CellSet,
    /// The typed clues that an added digit duplicates, whether or not they are still there.
    duplicated: CellSet,
}

impl<'a> Amendment<'a> {
    /// No change yet to `typed`, which has its digits in `places`.
    pub(super) const fn new(typed: Grid, peers: &'a [CellSet], places: &'a [CellSet]) -> Self {
        Self { peers, places, grid: typed, changed: CellSet::EMPTY, duplicated: CellSet::EMPTY }
    }

    /// Sets a cell that was not set before. `None` if that duplicates a digit that this amendment added.
    #[inline]
    pub(super) fn with(mut self, cell: Cell, digit: Option<Digit>) -> Option<Self> {
        if self.grid.get(cell) == digit {
            return Some(self);
        }
        if let Some(digit) = digit {
            let peers = self.peers[cell.index()];
            if (self.changed & peers).by_index().any(|peer| self.grid.get(peer) == Some(digit)) {
                return None;
            }
            self.duplicated |= self.places[digit.index()] & peers;
        }
        self.grid.set(cell, digit);
        self.changed.insert(cell);
        Some(self)
    }

    /// The unchanged clues that are now duplicates.
    pub(super) fn blockers(&self) -> CellSet {
        self.duplicated - self.changed
    }
}
