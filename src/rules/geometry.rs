//! How cells lie to each other, and what to call them.

use crate::grid::{Cell, CellSet};
use crate::text::{Message, Value, message};

/// Rows down and columns right.
pub(super) type Heading = (isize, isize);

/// Right, down, left and up: each is a right turn from the one before.
pub(super) const HEADINGS: [Heading; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The way from one cell to another.
pub(super) fn heading(from: Cell, to: Cell) -> Heading {
    (to.row() as isize - from.row() as isize, to.column() as isize - from.column() as isize)
}

/// Whether two cells share an edge.
pub(super) fn are_adjacent([a, b]: [Cell; 2]) -> bool {
    HEADINGS.contains(&heading(a, b))
}

pub(super) fn set_of(cells: &[Cell]) -> CellSet {
    cells.iter().copied().collect()
}

/// Each cell of a line with the one `apart` cells further on.
pub(super) fn pairs_along(line: &[Cell], apart: usize) -> impl Iterator<Item = [Cell; 2]> {
    line.iter().zip(line.iter().skip(apart)).map(|(&a, &b)| [a, b])
}

/// The two ends of a line, then the two cells next to them, and so on. A middle cell is left out.
pub(super) fn mirrored_pairs(line: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    line.iter().zip(line.iter().rev()).take(line.len() / 2).map(|(&a, &b)| [a, b])
}

/// The short names of the cells, as a list for a sentence.
pub(super) fn names(cells: &[Cell]) -> Value {
    Value::all_of(cells.iter().map(Cell::to_string))
}

/// What to call the row or column that two or more cells lie in.
pub(super) fn line_through(cells: &[Cell]) -> Message {
    match cells[0].row() == cells[1].row() {
        true => message!("house-row", number = cells[0].row() + 1),
        false => message!("house-column", number = cells[0].column() + 1),
    }
}
