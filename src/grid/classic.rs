//! The 9×9 grid in 81 bytes.

use std::fmt;

use super::{Cell, Digit};

/// A 9×9 [`Grid`](super::Grid) in 81 bytes, for where there are millions: batches, collections and plain lines.
///
/// [`Grid::classic`](super::Grid::classic) makes one, and `into` turns it back.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClassicGrid(pub(super) [u8; 81]);

impl ClassicGrid {
    /// The grid with every cell blank.
    pub const EMPTY: Self = Self([0; 81]);

    /// The grid with these values in reading order, 0 for a blank. `None` if one is above 9.
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Option<Self> {
        (values.iter().fold(0, |most, &value| value.max(most)) <= 9).then_some(Self(values))
    }

    /// The values in reading order, 0 for a blank.
    #[inline]
    pub const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// Reads 81 ASCII characters, each `1` to `9`, or `.` or `0` for a blank.
    #[inline]
    pub(crate) fn from_line(line: &[u8; 81]) -> Option<Self> {
        let mut values = [0; 81];
        for (value, &byte) in values.iter_mut().zip(line) {
            *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        }
        Self::from_values(values)
    }

    /// The grid as 81 ASCII characters, `.` for a blank.
    #[inline]
    pub(crate) fn to_line(self) -> [u8; 81] {
        let mut line = self.0;
        for byte in &mut line {
            *byte = if *byte == 0 { b'.' } else { b'0' + *byte };
        }
        line
    }

    /// A copy with one cell changed. The cell and the digit must be those of a 9×9 grid.
    #[inline]
    pub(crate) fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
        self
    }

    /// Whether some digit stands twice in a row, column or box.
    pub fn has_conflict(&self) -> bool {
        let mut seen = [0_u16; 27];
        let mut repeated = 0;
        for (cell, &value) in Cell::all().zip(&self.0).filter(|&(_, &value)| value != 0) {
            for house in cell.houses() {
                repeated |= seen[house.index()] & 1 << value;
                seen[house.index()] |= 1 << value;
            }
        }
        repeated != 0
    }
}

impl Default for ClassicGrid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Display for ClassicGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.to_line()))
    }
}

impl fmt::Debug for ClassicGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
