//! Sudoku as an exact cover: 324 constraints, each met by exactly one candidate.
//!
//! Each cell needs a digit (81 constraints), and each house needs a place for each digit (243). The candidates that can
//! meet a [`Constraint`] are its answers, kept as a nine-bit mask: digits for a cell, spots for a house. Every
//! candidate answers four constraints. Seen this way, naked and hidden singles are one rule, and so are all the links
//! of a chain.

use super::candidate::Candidate;
use crate::grid::{Cell, CellSet, Digit, House, HouseKind};

/// The cell at `spot`, from 0 to 8, of a house.
#[inline]
pub(super) const fn cell_in(house: House, spot: usize) -> Cell {
    let position = house.position();
    Cell::at(match house.kind() {
        HouseKind::Row => position * 9 + spot,
        HouseKind::Column => spot * 9 + position,
        HouseKind::Box => position / 3 * 27 + position % 3 * 3 + spot / 3 * 9 + spot % 3,
    })
}

/// The cells at the spots of a house whose bits are set.
pub(super) fn cells_in(house: House, spots: u16) -> CellSet {
    bits(spots).map(|spot| cell_in(house, spot)).collect()
}

/// The positions of the set bits, lowest first.
#[inline]
pub(super) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> + Clone {
    let mut mask: u64 = mask.into();
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// The number of bits in a nine-bit mask. A table, since not every x86 CPU counts bits in one instruction.
#[inline]
pub(super) fn count(mask: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut mask = 0;
        while mask < 512 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    COUNTS[usize::from(mask & 511)].into()
}

/// The house at `index` in [`House::all`].
#[inline]
pub(super) const fn house_at(index: usize) -> House {
    House::of([HouseKind::Row, HouseKind::Column, HouseKind::Box][index / 9], index % 9)
}

/// A candidate as a number, for indexing tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Key(u16);

impl Key {
    pub const COUNT: usize = 729;

    #[inline]
    pub const fn of(Candidate { cell, digit }: Candidate) -> Self {
        Self::at(cell.index() * 9 + digit.index())
    }

    #[inline]
    pub const fn at(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn candidate(self) -> Candidate {
        Candidate::new(Cell::at(self.index() / 9), Digit::at(self.index() % 9))
    }

    /// The constraints that it answers (cell, box, row, column), each with its bit in that constraint.
    #[inline]
    pub fn constraints(self) -> &'static [(Constraint, u16); 4] {
        &TABLES.constraints[self.index()]
    }

    /// The first constraint that both answer, so that they cannot both be true.
    #[inline]
    pub fn constraint_shared_with(self, other: Self) -> Option<Constraint> {
        self.constraints()
            .iter()
            .zip(other.constraints())
            .find(|(ours, theirs)| ours.0 == theirs.0)
            .map(|(ours, _)| ours.0)
    }
}

/// Something that the rules demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Requirement {
    /// The cell needs a digit.
    Cell(Cell),
    /// The house needs a place for the digit.
    House(House, Digit),
}

/// A [`Requirement`] as a number, for indexing tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Constraint(u16);

impl Constraint {
    pub const COUNT: usize = 324;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u16).map(Self)
    }

    #[inline]
    pub const fn of_cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    #[inline]
    pub const fn of_house(house: House, digit: Digit) -> Self {
        Self((81 + house.index() * 9 + digit.index()) as u16)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The house that it asks about, unless it asks for a cell's digit.
    pub fn house(self) -> Option<House> {
        self.index().checked_sub(81).map(|index| house_at(index / 9))
    }

    pub fn requirement(self) -> Requirement {
        match self.house() {
            Some(house) => Requirement::House(house, Digit::at(self.index() % 9)),
            None => Requirement::Cell(Cell::at(self.index())),
        }
    }

    /// The answer with the lowest bit of `mask`, which must have one.
    #[inline]
    pub fn first_answer(self, mask: u16) -> Key {
        TABLES.answers[self.index()][mask.trailing_zeros() as usize]
    }

    /// The answers whose bits are set.
    #[inline]
    pub fn answers(self, mask: u16) -> impl Iterator<Item = Key> + Clone {
        let answers = &TABLES.answers[self.index()];
        bits(mask).map(move |bit| answers[bit])
    }
}

struct Tables {
    constraints: [[(Constraint, u16); 4]; Key::COUNT],
    answers: [[Key; 9]; Constraint::COUNT],
}

static TABLES: Tables = {
    let mut tables =
        Tables { constraints: [[(Constraint(0), 0); 4]; Key::COUNT], answers: [[Key(0); 9]; Constraint::COUNT] };
    let mut index = 0;
    while index < Key::COUNT * 4 {
        let key = Key::at(index / 4);
        let Candidate { cell, digit } = key.candidate();
        let [row, column, block] = cell.houses();
        let (constraint, bit) = match index % 4 {
            0 => (Constraint::of_cell(cell), digit.index()),
            1 => (Constraint::of_house(block, digit), cell.spot_in_box()),
            2 => (Constraint::of_house(row, digit), cell.column()),
            _ => (Constraint::of_house(column, digit), cell.row()),
        };
        tables.constraints[key.index()][index % 4] = (constraint, 1 << bit);
        tables.answers[constraint.index()][bit] = key;
        index += 1;
    }
    tables
};
