//! The houses of any puzzle.

use crate::grid::CellSet;
use crate::text::{Message, message};

/// Where a house comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseKind {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A box, or a region of a jigsaw.
    Region,
    /// A further rule, such as a diagonal.
    Extra,
}

/// Cells that hold every digit exactly once.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct House {
    /// Where it comes from.
    pub kind: HouseKind,
    /// As many cells as there are digits.
    pub cells: CellSet,
    /// What to call it in a sentence, such as "row 3" or "the rising diagonal".
    pub name: Message,
}

impl House {
    pub(super) fn row(index: usize, cells: CellSet) -> Self {
        Self { kind: HouseKind::Row, cells, name: message!("house-row", number = index + 1) }
    }

    pub(super) fn column(index: usize, cells: CellSet) -> Self {
        Self { kind: HouseKind::Column, cells, name: message!("house-column", number = index + 1) }
    }

    pub(super) const fn extra(cells: CellSet, name: Message) -> Self {
        Self { kind: HouseKind::Extra, cells, name }
    }
}
