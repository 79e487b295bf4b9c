//! The rows, columns and boxes of a classic, and the ones that a cell lies in.

use super::{Cell, CellSet};

/// The three shapes of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
    /// Three cells by three.
    Box,
}

/// A row, column or box of a classic: nine cells that hold each digit once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

static CELLS: [u128; 27] = {
    const FIRST_ROW: u128 = 0x1ff;
    const FIRST_BOX: u128 = 7 | 7 << 9 | 7 << 18;
    const FIRST_COLUMN: u128 = CellSet::ALL.bits() / FIRST_ROW;
    let mut cells = [0; 27];
    let mut i = 0;
    while i < 9 {
        cells[i] = FIRST_ROW << (9 * i);
        cells[9 + i] = FIRST_COLUMN << i;
        cells[18 + i] = FIRST_BOX << (i / 3 * 27 + i % 3 * 3);
        i += 1;
    }
    cells
};

impl House {
    /// The house of this kind at this [position](Self::position), counted from 0.
    #[inline]
    pub const fn new(kind: HouseKind, position: usize) -> Option<Self> {
        if position < 9 { Some(Self::of(kind, position)) } else { None }
    }

    /// The house at this place in [`House::all`], counted from 0.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 27 { Some(Self(index as u8)) } else { None }
    }

    /// The house of this kind at `position`, which must be below 9.
    #[inline]
    pub(crate) const fn of(kind: HouseKind, position: usize) -> Self {
        debug_assert!(position < 9);
        Self(kind as u8 * 9 + position as u8)
    }

    /// The nine rows, then the nine columns, then the nine boxes.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..27).map(Self)
    }

    /// The place in [`House::all`], from 0 to 26.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether this is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 {
            0..9 => HouseKind::Row,
            9..18 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// The place among the houses of its kind, counted from 0.
    #[inline]
    pub const fn position(self) -> usize {
        self.index() % 9
    }

    /// The nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CellSet::from_bits(CELLS[self.index()])
    }
}

static PEERS: [u128; 81] = {
    let mut peers = [0; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell::at(index).houses();
        let seen = row.cells().bits() | column.cells().bits() | block.cells().bits();
        peers[index] = seen & !(1 << index);
        index += 1;
    }
    peers
};

/// These are for the cells of a classic only. [`Rules`](crate::rules::Rules) answers the same for any puzzle.
impl Cell {
    /// The house of this kind that holds the cell.
    #[inline]
    pub const fn house(self, kind: HouseKind) -> House {
        let position = match kind {
            HouseKind::Row => self.row(),
            HouseKind::Column => self.column(),
            HouseKind::Box => self.box_index(),
        };
        House::of(kind, position)
    }

    /// The cell's row, column and box.
    #[inline]
    pub const fn houses(self) -> [House; 3] {
        [self.house(HouseKind::Row), self.house(HouseKind::Column), self.house(HouseKind::Box)]
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    pub fn peers(self) -> CellSet {
        CellSet::from_bits(PEERS[self.index()])
    }
}
