//! The places round the grid where clues stand.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::geometry::Heading;
use super::pen::Point;
use crate::grid::{Cell, Size};
use crate::text::{Message, message};

/// A place in the ring round the grid. The grid's own rows and columns count from 1, so 0 and one more than its side
/// lie outside. It displays as `r0c4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outside {
    /// 0 is above the grid.
    pub row: u8,
    /// 0 is left of the grid.
    pub column: u8,
}

impl Outside {
    /// The place from which a step of so many rows down and columns right, each from -1 to 1, leads to `cell`.
    pub fn before(cell: Cell, (down, right): (isize, isize)) -> Self {
        Self { row: (cell.row() as isize + 1 - down) as u8, column: (cell.column() as isize + 1 - right) as u8 }
    }

    /// Whether it touches a grid of this size, if only at a corner, and is not in it.
    pub fn is_beside(self, size: Size) -> bool {
        let (low, high) = (self.row.min(self.column), self.row.max(self.column));
        usize::from(high) == size.side() + 1 || (low == 0 && usize::from(high) <= size.side())
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        Point::new(f32::from(self.column) - 0.5, f32::from(self.row) - 0.5)
    }

    /// The step towards the grid, in rows down and columns right.
    pub fn inwards(self, size: Size) -> (isize, isize) {
        let step = |along: u8| isize::from(along == 0) - isize::from(usize::from(along) > size.side());
        (step(self.row), step(self.column))
    }

    /// The cell that lies so many `steps` from it, if the grid has one there.
    pub(super) fn cell_after(self, size: Size, (down, right): Heading, steps: isize) -> Option<Cell> {
        let index = |along: u8, by: isize| usize::from(along).checked_add_signed(by - 1);
        size.cell(index(self.row, steps * down)?, index(self.column, steps * right)?)
    }

    /// The cells that it looks along with this step, nearest first. There are none unless the first step enters the grid.
    pub(super) fn cells_towards(self, size: Size, heading: Heading) -> Vec<Cell> {
        let cell = |steps: isize| self.cell_after(size, heading, steps);
        (1..).take(if self.is_beside(size) { size.side() } else { 0 }).map_while(cell).collect()
    }

    /// The row or column that it stands at, nearest cell first. A corner has none.
    pub fn line(self, size: Size) -> Vec<Cell> {
        let (down, right) = self.inwards(size);
        if down * right == 0 { self.cells_towards(size, (down, right)) } else { Vec::new() }
    }

    /// Where it is, such as "above column 4" or "at the corner by row 1, column 1".
    pub fn message(self, size: Size) -> Message {
        let corner = self.cells_towards(size, self.inwards(size)).into_iter().find(|_| self.line(size).is_empty());
        corner.map_or_else(|| self.end_of_line(), |cell| message!("outside-corner", cell = cell))
    }

    /// The same for a place that is no corner, which needs no size.
    pub(super) fn end_of_line(self) -> Message {
        match (usize::from(self.row), usize::from(self.column)) {
            (0, column) => message!("outside-above", number = column),
            (row, 0) => message!("outside-left", number = row),
            (row, column) if row > column => message!("outside-below", number = column),
            (row, _) => message!("outside-right", number = row),
        }
    }
}

impl fmt::Display for Outside {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.column)
    }
}
