//! The selected cell, which moves on by itself as a puzzle is typed.

use crate::grid::{Cell, Size};

/// A way to move the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motion {
    To(Cell),
    Left,
    Right,
    Up,
    Down,
    RowStart,
    RowEnd,
    /// To the start of the next row, unless typing has just arrived there.
    NextRow,
}

impl Motion {
    /// The step of an arrow key, in rows down and columns right.
    pub(super) fn step(self) -> Option<(isize, isize)> {
        match self {
            Self::Left => Some((0, -1)),
            Self::Right => Some((0, 1)),
            Self::Up => Some((-1, 0)),
            Self::Down => Some((1, 0)),
            Self::To(_) | Self::RowStart | Self::RowEnd | Self::NextRow => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrival {
    /// The user chose this cell, with a click or an arrow.
    Chosen,
    /// Typing, or taking it back, led here.
    Typed,
    /// Typing ran over the end of a row onto this cell.
    Wrapped,
    /// Typing ran over the end of the grid; the cursor rests on the last cell.
    PastEnd,
    /// A 1 was typed here, which the next key may turn into a number from 10 to 16.
    Begun,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cursor {
    cell: Cell,
    arrival: Arrival,
}

impl Cursor {
    pub(crate) fn at(cell: Cell) -> Self {
        Self { cell, arrival: Arrival::Chosen }
    }

    fn typed_to(cell: Cell) -> Self {
        Self { cell, arrival: Arrival::Typed }
    }

    pub(super) fn begun_at(cell: Cell) -> Self {
        Self { cell, arrival: Arrival::Begun }
    }

    pub(super) fn is_begun(self) -> bool {
        self.arrival == Arrival::Begun
    }

    pub(crate) fn cell(self) -> Cell {
        self.cell
    }

    pub(super) fn is_past_end(self) -> bool {
        self.arrival == Arrival::PastEnd
    }

    /// The cursor after a cell is typed.
    pub(super) fn advanced(self, size: Size) -> Self {
        match size.cell_at(size.position(self.cell) + 1) {
            Some(cell) if cell.column() == 0 => Self { cell, arrival: Arrival::Wrapped },
            Some(cell) => Self::typed_to(cell),
            None => Self { arrival: Arrival::PastEnd, ..self },
        }
    }

    /// The cursor on the cell that Backspace erases: the one that was chosen, or else the one that was typed last.
    pub(super) fn retreated(self, size: Size) -> Self {
        Self::typed_to(match self.arrival {
            Arrival::Chosen | Arrival::PastEnd | Arrival::Begun => self.cell,
            Arrival::Typed | Arrival::Wrapped => self.moved(Motion::Left, size).cell,
        })
    }

    pub(super) fn moved(self, motion: Motion, size: Size) -> Self {
        let (cell, row, last) = (self.cell, self.cell.row(), size.side() - 1);
        let target = match motion {
            Motion::To(target) => size.cell(target.row(), target.column()),
            Motion::Left => size.position(cell).checked_sub(1).and_then(|position| size.cell_at(position)),
            Motion::Right => size.cell_at(size.position(cell) + 1),
            Motion::Up => size.offset(cell, -1, 0),
            Motion::Down => size.offset(cell, 1, 0),
            Motion::RowStart => size.cell(row, 0),
            Motion::RowEnd => size.cell(row, last),
            Motion::NextRow if self.arrival == Arrival::Wrapped => return Self::typed_to(cell),
            Motion::NextRow if row == last => return Self::at(size.cell(last, last).unwrap_or(cell)).advanced(size),
            Motion::NextRow => return Self::typed_to(size.cell(row + 1, 0).unwrap_or(cell)),
        };
        Self::at(target.unwrap_or(cell))
    }
}

impl Default for Cursor {
    fn default() -> Self {
        Self::at(Cell::FIRST)
    }
}
