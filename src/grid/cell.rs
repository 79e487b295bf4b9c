//! The 81 cells.

use std::fmt;
use std::str::FromStr;

/// One of the 81 cells, ordered as they are read. It displays as, and parses from, `r3c5`, counted from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

/// The text was not the name of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell is written as r4c7, with a row and a column from 1 to 9")]
#[non_exhaustive]
pub struct ParseCellError;

impl Cell {
    /// The top left cell.
    pub const FIRST: Self = Self(0);
    /// The bottom right cell.
    pub const LAST: Self = Self(80);

    /// The cell in this row and column, both counted from 0.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Some(Self::at(row * 9 + column)) } else { None }
    }

    /// The cell at this position in reading order, counted from 0.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 81 { Some(Self::at(index)) } else { None }
    }

    /// The cell at position `index`, which must be below 81.
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// Every cell, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self::at)
    }

    /// The position in reading order, from 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, counted from 0.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, counted from 0.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The 3×3 box, counted from 0 in reading order.
    #[inline]
    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Where it stands in its box, from 0 to 8 in reading order.
    #[inline]
    pub(crate) const fn spot_in_box(self) -> usize {
        self.row() % 3 * 3 + self.column() % 3
    }

    /// The cell so many rows down and columns right, unless that is off the grid.
    pub fn offset(self, rows: isize, columns: isize) -> Option<Self> {
        Self::new(self.row().checked_add_signed(rows)?, self.column().checked_add_signed(columns)?)
    }
}

impl FromStr for Cell {
    type Err = ParseCellError;

    /// Reads `r4c7`, in upper or lower case.
    fn from_str(name: &str) -> Result<Self, ParseCellError> {
        let [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9'] = *name.as_bytes() else {
            return Err(ParseCellError);
        };
        Self::new((row - b'1').into(), (column - b'1').into()).ok_or(ParseCellError)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
