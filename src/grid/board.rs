//! The grid of digits and blanks.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::{Cell, CellSet, ClassicGrid, Digit, DigitSet, Size};

/// The cells of a grid of some [`Size`], each blank or holding a digit. A grid may break the rules.
///
/// It displays as one line in reading order, with `.` for a blank and `A` to `G` for 10 to 16. `parse` reads such a
/// line of a 9×9 grid, and [`Grid::parse_any_size`] of any.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grid {
    /// By [`Cell::index`], with 0 for a blank and for each cell outside the grid.
    values: [u8; Cell::COUNT],
    size: Size,
}

/// The text was not a line of 81 digits and blanks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grid on one line is 81 characters, each a digit or a dot")]
#[non_exhaustive]
pub struct ParseGridError;

impl Grid {
    /// The 9×9 grid with every cell blank. To ask whether a grid of any size is blank, use [`Grid::is_empty`].
    pub const EMPTY: Self = Self::empty(Size::CLASSIC);

    /// The grid of this size with every cell blank.
    pub const fn empty(size: Size) -> Self {
        Self { values: [0; Cell::COUNT], size }
    }

    /// Reads a line as it is displayed, with `.` or `0` for a blank. Its length gives the size.
    pub fn parse_any_size(line: &str) -> Option<Self> {
        let size = Size::with_area(line.len()).filter(|_| line.is_ascii())?;
        let mut written = size.cells().zip(line.chars()).filter(|(_, c)| !matches!(c, '.' | '0'));
        written.try_fold(Self::empty(size), |grid, (cell, c)| Some(grid.with(cell, Some(size.digit_from_char(c)?))))
    }

    /// The 9×9 grid with these values in reading order, 0 for a blank. `None` if one is above 9.
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Option<Self> {
        ClassicGrid::from_values(values).map(Self::from)
    }

    /// The values of a 9×9 grid in reading order, 0 for a blank. Of another size it gives the top left 9×9 cells.
    #[inline]
    pub const fn values(&self) -> &[u8; 81] {
        self.values.first_chunk().expect("the largest grid holds a 9×9 one")
    }

    /// Reads 81 ASCII characters, each `1` to `9`, or `.` or `0` for a blank.
    #[inline]
    pub(crate) fn from_line(line: &[u8; 81]) -> Option<Self> {
        ClassicGrid::from_line(line).map(Self::from)
    }

    /// The size.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The same grid in 81 bytes, if it is 9×9.
    #[inline]
    pub fn classic(&self) -> Option<ClassicGrid> {
        (self.size == Size::CLASSIC).then(|| ClassicGrid(*self.values()))
    }

    /// The grid of another size with those of the digits that fit it, each in its row and column.
    #[must_use]
    pub fn resized(&self, size: Size) -> Self {
        let mut grid = Self::empty(size);
        for cell in size.cells() {
            grid.set(cell, size.digit(self.values[cell.index()]));
        }
        grid
    }

    /// The digit in `cell`, unless it is blank or outside the grid.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Size::LARGEST.digit(self.values[cell.index()])
    }

    /// Puts a digit in `cell`, or blanks it. A cell or a digit that the grid's size lacks changes nothing.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let (value, side) = (digit.map_or(0, Digit::get), self.size.side());
        if usize::from(value) <= side && cell.row() < side && cell.column() < side {
            self.values[cell.index()] = value;
        }
    }

    /// A copy with one cell changed, as by [`Grid::set`].
    #[inline]
    #[must_use]
    pub fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self.set(cell, digit);
        self
    }

    /// Whether every cell is blank.
    pub fn is_empty(&self) -> bool {
        self.values == [0; Cell::COUNT]
    }

    /// The filled cells with their digits, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        self.size.cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        CellSet::from_fn(self.size.index_bound(), |index| self.values[index] != 0)
    }

    /// The cells that hold none.
    pub fn blanks(&self) -> CellSet {
        self.size.all_cells() - self.filled()
    }

    /// The cells that hold `digit`.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        CellSet::from_fn(self.size.index_bound(), |index| self.values[index] == digit.get())
    }

    /// The digits that stand in `cells`.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.get(cell)).collect()
    }

    /// The cells in which the two grids differ.
    pub fn differences(&self, other: &Self) -> CellSet {
        CellSet::from_fn(self.size.max(other.size).index_bound(), |index| self.values[index] != other.values[index])
    }

    /// A copy with everything outside `cells` blanked.
    #[must_use]
    pub fn restricted_to(&self, cells: CellSet) -> Self {
        let mut grid = Self::empty(self.size);
        for cell in cells {
            grid.values[cell.index()] = self.values[cell.index()];
        }
        grid
    }

    /// A copy with `cells` blanked.
    #[must_use]
    pub fn without(&self, cells: CellSet) -> Self {
        self.restricted_to(self.filled() - cells)
    }

    /// A copy whose blanks are filled from `other`. It keeps its own size.
    #[must_use]
    pub fn filled_from(&self, other: &Self) -> Self {
        let mut grid = if other.size == self.size { *other } else { other.resized(self.size) };
        for (value, &own) in grid.values.iter_mut().zip(&self.values) {
            *value = if own == 0 { *value } else { own };
        }
        grid
    }

    /// Whether this grid is full, and has the size of `puzzle` and every digit of it in its place.
    pub(crate) fn completes(&self, puzzle: &Self) -> bool {
        self.blanks().is_empty() && puzzle.filled_from(self) == *self
    }
}

impl From<ClassicGrid> for Grid {
    #[inline]
    fn from(classic: ClassicGrid) -> Self {
        let mut grid = Self::EMPTY;
        grid.values[..81].copy_from_slice(classic.values());
        grid
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.values[..self.size.index_bound()].hash(state);
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(line: &str) -> Result<Self, ParseGridError> {
        line.as_bytes().try_into().ok().and_then(Self::from_line).ok_or(ParseGridError)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.classic() {
            Some(classic) => classic.fmt(f),
            None => f.pad(&String::from_iter(self.size.cells().map(|cell| self.get(cell).map_or('.', Digit::to_char)))),
        }
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
