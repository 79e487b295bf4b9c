//! Houses: cells that hold each digit once. Those of a classic are known here, and any others come from its rules.

use super::{Cell, CellSet};

/// The sorts of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// A line across.
    Row,
    /// A line down.
    Column,
    /// A box, or a region of a jigsaw.
    Box,
    /// What a further rule adds, such as a diagonal. A classic has none.
    Extra,
}

/// What a house is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum HouseName {
    Row,
    Column,
    Box,
    Region,
    FallingDiagonal,
    RisingDiagonal,
    Window,
    DisjointGroup,
    ExtraRegion,
}

/// Cells that hold each digit once. It converts into a [`Message`](crate::text::Message) that names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    index: u16,
    name: HouseName,
    position: u8,
    cells: CellSet,
}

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
    /// A classic's house of this kind at this [position](Self::position), counted from 0.
    #[inline]
    pub const fn new(kind: HouseKind, position: usize) -> Option<Self> {
        if position < 9 && !matches!(kind, HouseKind::Extra) { Some(Self::of(kind, position)) } else { None }
    }

    /// The house at this place in [`House::all`], counted from 0.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 27 { Some(Self::at(index)) } else { None }
    }

    /// A classic's row, column or box at `position`, which must be below 9.
    #[inline]
    pub(crate) const fn of(kind: HouseKind, position: usize) -> Self {
        debug_assert!(position < 9);
        let name = match kind {
            HouseKind::Row => HouseName::Row,
            HouseKind::Column => HouseName::Column,
            HouseKind::Box | HouseKind::Extra => HouseName::Box,
        };
        let index = name as usize * 9 + position;
        Self { index: index as u16, name, position: position as u8, cells: CellSet::from_bits(CELLS[index]) }
    }

    /// The house at this place in [`House::all`], which must be below 27.
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        Self::of([HouseKind::Row, HouseKind::Column, HouseKind::Box][index / 9], index % 9)
    }

    /// The house with this [index](Self::index) among those of some rules.
    pub(crate) const fn named(index: usize, name: HouseName, position: usize, cells: CellSet) -> Self {
        Self { index: index as u16, name, position: position as u8, cells }
    }

    /// A classic's nine rows, then its nine columns, then its nine boxes.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..27).map(Self::at)
    }

    /// Its place in [`Rules::houses`](crate::rules::Rules::houses), which for a classic is [`House::all`].
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// What sort of house it is.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.name {
            HouseName::Row => HouseKind::Row,
            HouseName::Column => HouseKind::Column,
            HouseName::Box | HouseName::Region => HouseKind::Box,
            _ => HouseKind::Extra,
        }
    }

    pub(crate) const fn name(self) -> HouseName {
        self.name
    }

    /// Its number among the rows, the columns, the boxes or the windows, counted from 0.
    #[inline]
    pub const fn position(self) -> usize {
        self.position as usize
    }

    /// Its cells, which are as many as the digits.
    #[inline]
    pub const fn cells(self) -> CellSet {
        self.cells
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
    /// The row, the column or else the box that holds the cell.
    #[inline]
    pub const fn house(self, kind: HouseKind) -> House {
        let position = match kind {
            HouseKind::Row => self.row(),
            HouseKind::Column => self.column(),
            HouseKind::Box | HouseKind::Extra => self.box_index(),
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
