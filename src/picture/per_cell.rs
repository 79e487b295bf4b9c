//! A value for each cell of a grid.

use std::ops::{Deref, DerefMut, Index, IndexMut};

use crate::grid::{Cell, CellSet, Size};

/// As a slice, it has the values in reading order.
#[derive(Clone, Debug)]
pub(super) struct PerCell<T> {
    pub size: Size,
    values: Vec<T>,
}

impl<T> PerCell<T> {
    /// `values` are in reading order.
    pub fn new(size: Size, values: Vec<T>) -> Self {
        debug_assert_eq!(values.len(), size.area());
        Self { size, values }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        Self::new(size, size.cells().map(value).collect())
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> PerCell<U> {
        PerCell::new(self.size, self.values.iter().map(change).collect())
    }

    pub fn cells_where(&self, is_wanted: impl Fn(&T) -> bool) -> CellSet {
        self.size.cells().filter(|&cell| is_wanted(&self[cell])).collect()
    }
}

impl<T> Deref for PerCell<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.values
    }
}

impl<T> DerefMut for PerCell<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.values
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.position(cell)]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.position(cell)]
    }
}
