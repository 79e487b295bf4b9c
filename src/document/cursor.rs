//! The selected cell, which moves on by itself as a puzzle is typed.

use crate::grid::Cell;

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

    pub(crate) fn cell(self) -> Cell {
        self.cell
    }

    pub(super) fn is_past_end(self) -> bool {
        self.arrival == Arrival::PastEnd
    }

    /// The cursor after a cell is typed.
    pub(super) fn advanced(self) -> Self {
        match Cell::from_index(self.cell.index() + 1) {
            Some(cell) if cell.column() == 0 => Self { cell, arrival: Arrival::Wrapped },
            Some(cell) => Self::typed_to(cell),
            None => Self { arrival: Arrival::PastEnd, ..self },
        }
    }

    /// The cursor on the cell that Backspace erases: the one that was chosen, or else the one that was typed last.
    pub(super) fn retreated(self) -> Self {
        Self::typed_to(match self.arrival {
            Arrival::Chosen | Arrival::PastEnd => self.cell,
            Arrival::Typed | Arrival::Wrapped => self.moved(Motion::Left).cell,
        })
    }

    pub(super) fn moved(self, motion: Motion) -> Self {
        let (cell, row) = (self.cell, self.cell.row());
        let target = match motion {
            Motion::To(target) => Some(target),
            Motion::Left => cell.index().checked_sub(1).and_then(Cell::from_index),
            Motion::Right => Cell::from_index(cell.index() + 1),
            Motion::Up => cell.offset(-1, 0),
            Motion::Down => cell.offset(1, 0),
            Motion::RowStart => Cell::new(row, 0),
            Motion::RowEnd => Cell::new(row, 8),
            Motion::NextRow if self.arrival == Arrival::Wrapped => return Self::typed_to(cell),
            Motion::NextRow if row == Cell::LAST.row() => return Self::at(Cell::LAST).advanced(),
            Motion::NextRow => return Self::typed_to(Cell::new(row + 1, 0).unwrap_or(cell)),
        };
        Self::at(target.unwrap_or(cell))
    }
}

impl Default for Cursor {
    fn default() -> Self {
        Self::at(Cell::FIRST)
    }
}
