//! The sizes of grid, and the cells and digits that each has.

use std::fmt;
use std::str::FromStr;

use super::{Cell, CellSet, Digit, DigitSet};

/// How many rows, columns and digits a grid has: from 4 to 16. It displays as `6×6`, and is 9×9 by default.
///
/// Cells and digits for a puzzle of any size come from here, so that none lies outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "usize", try_from = "usize")]
pub struct Size(u8);

/// The number was not from 4 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grid is from 4×4 to 16×16, not {0}×{0}")]
pub struct SizeError(usize);

/// The shape of a grid's boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoxShape {
    /// How many cells high a box is.
    pub rows: usize,
    /// How many cells wide a box is.
    pub columns: usize,
}

impl Size {
    /// 4×4.
    pub const SMALLEST: Self = Self(4);
    /// 9×9.
    pub const CLASSIC: Self = Self(9);
    /// 16×16.
    pub const LARGEST: Self = Self(16);

    /// The size with so many rows, if that is from 4 to 16.
    pub const fn new(side: usize) -> Option<Self> {
        if matches!(side, 4..=16) { Some(Self(side as u8)) } else { None }
    }

    /// The size that has so many cells.
    pub fn with_area(cells: usize) -> Option<Self> {
        Self::new(cells.isqrt()).filter(|size| size.area() == cells)
    }

    /// Every size, from the smallest up.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (Self::SMALLEST.0..=Self::LARGEST.0).map(Self)
    }

    /// The number of rows, which is also that of columns and of digits.
    #[inline]
    pub const fn side(self) -> usize {
        self.0 as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.side() * self.side()
    }

    /// What the digits of a house add up to: 45 for 9×9.
    pub const fn house_sum(self) -> usize {
        self.side() * (self.side() + 1) / 2
    }

    /// The cell in this row and column, both counted from 0.
    #[inline]
    pub const fn cell(self, row: usize, column: usize) -> Option<Cell> {
        if row < self.side() && column < self.side() { Some(Cell::placed(row, column)) } else { None }
    }

    /// The cell at this position in reading order, counted from 0.
    #[inline]
    pub const fn cell_at(self, position: usize) -> Option<Cell> {
        self.cell(position / self.side(), position % self.side())
    }

    /// Where `cell` comes in reading order, counted from 0.
    #[inline]
    pub const fn position(self, cell: Cell) -> usize {
        cell.row() * self.side() + cell.column()
    }

    /// The cell with a name such as `r4c12`, in upper or lower case.
    pub fn cell_named(self, name: &str) -> Option<Cell> {
        let number = |text: &str| u8::from_str(text).ok().filter(|_| !text.starts_with(['0', '+']));
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        self.cell(usize::from(number(row)?) - 1, usize::from(number(column)?) - 1)
    }

    /// The cell so many rows down and columns right of `cell`, unless that is off the grid.
    pub fn offset(self, cell: Cell, rows: isize, columns: isize) -> Option<Cell> {
        self.cell(cell.row().checked_add_signed(rows)?, cell.column().checked_add_signed(columns)?)
    }

    /// The cells that share an edge with `cell`.
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().filter_map(move |(down, right)| self.offset(cell, down, right))
    }

    /// The other cells that share an edge with one of `cells`.
    pub(crate) fn around(self, cells: CellSet) -> CellSet {
        cells.by_index().flat_map(|cell| self.neighbours(cell)).collect::<CellSet>() - cells
    }

    /// How many pieces `cells` fall into, where those that share an edge hang together.
    pub(crate) fn pieces(self, mut cells: CellSet) -> usize {
        let mut count = 0;
        while let Some(first) = cells.first() {
            let mut reached = CellSet::only(first);
            while !reached.is_empty() {
                cells -= reached;
                reached = self.around(reached) & cells;
            }
            count += 1;
        }
        count
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..self.area()).map(move |position| match self {
            Self::CLASSIC => Cell::at(position),
            _ => Cell::placed(position / self.side(), position % self.side()),
        })
    }

    /// The set of every cell.
    #[inline]
    pub fn all_cells(self) -> CellSet {
        if self == Self::CLASSIC { CellSet::ALL } else { self.block(0, 0, self.side(), self.side()) }
    }

    /// The cells of a rectangle with its top left cell at `row` and `column`, as far as they are on the grid.
    pub fn block(self, row: usize, column: usize, rows: usize, columns: usize) -> CellSet {
        let span = |start: usize, length: usize| start..start.saturating_add(length).min(self.side());
        span(row, rows).flat_map(|row| span(column, columns).map(move |column| Cell::placed(row, column))).collect()
    }

    /// The cells of a row, counted from 0.
    pub fn row(self, row: usize) -> CellSet {
        self.block(row, 0, 1, self.side())
    }

    /// The cells of a column, counted from 0.
    pub fn column(self, column: usize) -> CellSet {
        self.block(0, column, self.side(), 1)
    }

    /// The digit with this value.
    #[inline]
    pub const fn digit(self, value: u8) -> Option<Digit> {
        if value >= 1 && value <= self.0 { Some(Digit::at(value as usize - 1)) } else { None }
    }

    /// The digit that a character stands for: `1` to `9`, then `A` to `G` in either case.
    pub fn digit_from_char(self, c: char) -> Option<Digit> {
        self.digit(Digit::from_char(c).map(Digit::get).or_else(|| Some(c.to_digit(17)? as u8))?)
    }

    /// Every digit, from 1 up.
    pub fn digits(self) -> impl DoubleEndedIterator<Item = Digit> + ExactSizeIterator + Clone {
        (0..self.side()).map(Digit::at)
    }

    /// The set of every digit.
    #[inline]
    pub const fn all_digits(self) -> DigitSet {
        DigitSet::from_mask(u16::MAX >> (16 - self.0))
    }

    /// Every shape of box that fits, from the flattest to the tallest. A prime size has none.
    pub fn box_shapes(self) -> impl DoubleEndedIterator<Item = BoxShape> + Clone {
        let heights = (2..self.side()).filter(move |&rows| self.side().is_multiple_of(rows));
        heights.map(move |rows| BoxShape { rows, columns: self.side() / rows })
    }

    /// The boxes that puzzles of this size have as a rule: as near square as possible, and no taller than wide.
    pub fn usual_boxes(self) -> Option<BoxShape> {
        self.box_shapes().rfind(|shape| shape.rows <= shape.columns)
    }

    /// The cells of each box, in reading order. There are none if the shape does not fit.
    pub fn boxes(self, shape: BoxShape) -> impl Iterator<Item = CellSet> + Clone {
        let BoxShape { rows, columns } = shape;
        let count = if self.box_shapes().any(|fitting| fitting == shape) { self.side() } else { 0 };
        (0..count).map(move |index| self.block(index / rows * rows, index % rows * columns, rows, columns))
    }

    /// Where the pencil mark of `digit` stands from the middle of a cell, to the right and down, and the size of its
    /// type, all in cells. Marks stand as on a telephone. With `has_cages` they keep clear of sums and outlines.
    #[cfg(feature = "print")]
    pub(crate) fn mark_place(self, digit: Digit, has_cages: bool) -> ([f32; 2], f32) {
        let columns = (self.side() - 1).isqrt() + 1;
        let rows = self.side().div_ceil(columns);
        let (width, height, lower) = if has_cages { (0.72, 0.6, 0.08) } else { (0.93, 0.93, 0.0) };
        let (across, down) = (width / columns as f32, height / rows as f32);
        let from_middle = |place: usize, count: usize| place as f32 - (count - 1) as f32 / 2.0;
        let (column, row) = (from_middle(digit.index() % columns, columns), from_middle(digit.index() / columns, rows));
        ([column * across, row * down + lower], (across.min(down) * 1.05).min(0.26))
    }

    /// The rows, the columns and the usual boxes.
    pub(super) fn usual_houses(self) -> impl Iterator<Item = CellSet> {
        let lines = (0..self.side()).flat_map(move |index| [self.row(index), self.column(index)]);
        lines.chain(self.usual_boxes().into_iter().flat_map(move |shape| self.boxes(shape)))
    }

    /// Every [`Cell::index`] on the grid is below this.
    #[inline]
    pub(crate) fn index_bound(self) -> usize {
        self.area().max(Self::CLASSIC.area())
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> Self {
        size.side()
    }
}

impl TryFrom<usize> for Size {
    type Error = SizeError;

    fn try_from(side: usize) -> Result<Self, SizeError> {
        Self::new(side).ok_or(SizeError(side))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}
