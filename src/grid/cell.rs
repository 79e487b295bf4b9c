//! The cells of a grid of any size.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

/// A row and a column, the same in every size of grid. Cells are ordered as they are read.
///
/// It displays as `r3c5`, counted from 1. A cell of a 9×9 grid parses from that too.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cell(u8);

/// The row times 16 plus the column, for each index.
const PLACES: &[u8; Cell::COUNT] = &{
    let mut places = [0; Cell::COUNT];
    let mut place = 0;
    while place < Cell::COUNT {
        places[Cell::placed(place / 16, place % 16).index()] = place as u8;
        place += 1;
    }
    places
};

/// The text was not the name of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell is written as r4c7, with a row and a column from 1 to 9")]
#[non_exhaustive]
pub struct ParseCellError;

impl Cell {
    /// The number of cells of the largest grid. Every [index](Self::index) is below it.
    pub const COUNT: usize = 256;
    /// The top left cell.
    pub const FIRST: Self = Self(0);
    /// The bottom right cell of a 9×9 grid.
    pub const LAST: Self = Self(80);

    /// The cell of a 9×9 grid in this row and column, both counted from 0. [`Size::cell`](super::Size::cell) serves
    /// any size.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Some(Self::at(row * 9 + column)) } else { None }
    }

    /// The cell of a 9×9 grid at this position in reading order, counted from 0.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 81 { Some(Self::at(index)) } else { None }
    }

    /// The cell in this row and column, which must be below 16.
    #[inline]
    pub(super) const fn placed(row: usize, column: usize) -> Self {
        Self::at(if row < 9 && column < 9 {
            row * 9 + column
        } else if row < column {
            column * column + row
        } else {
            row * row + row + column
        })
    }

    /// The cell with this [index](Self::index), which must be below [`Cell::COUNT`].
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// Every cell of a 9×9 grid, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self::at)
    }

    /// A number for indexing tables. The top left 9×9 cells have 0 to 80 in reading order, so that a classic's tables
    /// are small. Each larger size adds its new cells after those. [`Size::position`](super::Size::position) gives
    /// the reading order of any size.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, counted from 0.
    #[inline]
    pub const fn row(self) -> usize {
        PLACES[self.index()] as usize / 16
    }

    /// The column, counted from 0.
    #[inline]
    pub const fn column(self) -> usize {
        PLACES[self.index()] as usize % 16
    }

    /// The 3×3 box of a classic, counted from 0 in reading order.
    #[inline]
    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Where it stands in its box, from 0 to 8 in reading order.
    #[inline]
    pub(crate) const fn spot_in_box(self) -> usize {
        self.row() % 3 * 3 + self.column() % 3
    }

    /// The cell so many rows down and columns right, unless that is off a 9×9 grid.
    pub fn offset(self, rows: isize, columns: isize) -> Option<Self> {
        Self::new(self.row().checked_add_signed(rows)?, self.column().checked_add_signed(columns)?)
    }
}

impl Ord for Cell {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        PLACES[self.index()].cmp(&PLACES[other.index()])
    }
}

impl PartialOrd for Cell {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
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
