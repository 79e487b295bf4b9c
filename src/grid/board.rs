//! The 9×9 grid of digits and blanks.

use std::fmt;
use std::str::FromStr;

use super::{Cell, CellSet, Digit, DigitSet};

/// 81 cells, each blank or holding a digit. A grid may break the rules.
///
/// It displays as, and parses from, one line of 81 characters with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([u8; 81]);

/// The text was not a line of 81 digits and blanks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grid on one line is 81 characters, each a digit or a dot")]
#[non_exhaustive]
pub struct ParseGridError;

impl Grid {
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

    /// The digit in `cell`, unless it is blank.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Puts a digit in `cell`, or blanks it.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// A copy with one cell changed.
    #[inline]
    #[must_use]
    pub fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self.set(cell, digit);
        self
    }

    /// The filled cells with their digits, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.digits().map(|(cell, _)| cell).collect()
    }

    /// The cells that hold `digit`.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) == Some(digit)).collect()
    }

    /// The digits that stand in `cells`.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.get(cell)).collect()
    }

    /// The cells in which the two grids differ.
    pub fn differences(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }

    /// A copy with everything outside `cells` blanked.
    #[must_use]
    pub fn restricted_to(&self, cells: CellSet) -> Self {
        cells.iter().fold(Self::EMPTY, |grid, cell| grid.with(cell, self.get(cell)))
    }

    /// A copy whose blanks are filled from `other`.
    #[must_use]
    pub fn filled_from(&self, other: &Self) -> Self {
        self.digits().fold(*other, |grid, (cell, digit)| grid.with(cell, Some(digit)))
    }

    /// Whether this grid is full, keeps the rules and has every digit of `puzzle` in its place.
    pub fn solves(&self, puzzle: &Self) -> bool {
        let keeps = |(&value, &clue): (&u8, &u8)| value != 0 && (clue == 0 || clue == value);
        self.0.iter().zip(&puzzle.0).all(keeps) && !self.has_conflict()
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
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
        f.pad(&String::from_utf8_lossy(&self.to_line()))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
