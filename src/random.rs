//! Seeded randomness that is the same on every platform.

use crate::grid::Grid;

/// A stream of random choices. It draws no `usize`, whose width would change the stream.
pub(crate) struct Random(fastrand::Rng);

impl Random {
    /// The stream for these seeds. Streams whose seeds differ at all are unrelated.
    pub(crate) fn new(seeds: &[u64]) -> Self {
        let mixed = seeds.iter().fold(0, |mixed, seed| fastrand::Rng::with_seed(mixed ^ seed).u64(..));
        Self(fastrand::Rng::with_seed(mixed))
    }

    /// The stream for work that must come out the same whenever it is done on this grid.
    pub(crate) fn for_grid(grid: &Grid) -> Self {
        Self::new(&grid.values().map(u64::from))
    }

    /// A number from 0 to `bound - 1`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.u32(..bound as u32) as usize
    }

    /// One of the items, if there is any.
    pub(crate) fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items = Vec::from_iter(items);
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }

    /// The items in a random order.
    pub(crate) fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}
