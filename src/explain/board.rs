//! The state that techniques read: digits and candidates, indexed every way they need.
//!
//! Sudoku is 324 questions, each with exactly one answer: which digit goes in this cell (81), and where this digit goes
//! in this house (243). A question is a [`Slot`], and the answers still open are the bits of a nine-bit mask. Every
//! candidate is an answer to four slots.

use super::candidate::{Candidate, CandidateSet};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind};

/// The order in which Sudoku Explainer looks through houses. Ratings depend on it a little.
pub(super) const SEARCH_ORDER: [HouseKind; 3] = [HouseKind::Box, HouseKind::Column, HouseKind::Row];

/// The nine houses of a kind.
pub(super) fn houses_of(kind: HouseKind) -> impl Iterator<Item = House> + Clone {
    (0..9).map(move |position| House::of(kind, position))
}

/// Every house, in [`SEARCH_ORDER`].
pub(super) fn houses() -> impl Iterator<Item = House> + Clone {
    (0..27).map(|index| House::of(SEARCH_ORDER[index / 9], index % 9))
}

/// The houses that hold all of `cells`.
pub(super) fn houses_around(cells: CellSet) -> impl Iterator<Item = House> {
    let houses = cells
        .first()
        .into_iter()
        .flat_map(|cell| [HouseKind::Box, HouseKind::Row, HouseKind::Column].map(|kind| cell.house(kind)));
    houses.filter(move |house| cells.is_subset(house.cells()))
}

/// The cells that see every one of `cells`.
pub(super) fn seeing_all(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |common, cell| common & cell.peers())
}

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
pub(super) fn bits(mut mask: u16) -> impl Iterator<Item = usize> + Clone {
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

/// A question with exactly one answer: a cell's digit, or a digit's place in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot(u16);

impl Slot {
    pub const COUNT: usize = 324;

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

    /// The four slots that a candidate answers (cell, box, row, column), each with the candidate's bit in it.
    #[inline]
    pub const fn answered_by(Candidate { cell, digit }: Candidate) -> [(Self, u16); 4] {
        let [row, column, block] = cell.houses();
        [
            (Self::of_cell(cell), 1 << digit.index()),
            (Self::of_house(block, digit), 1 << (cell.row() % 3 * 3 + cell.column() % 3)),
            (Self::of_house(row, digit), 1 << cell.column()),
            (Self::of_house(column, digit), 1 << cell.row()),
        ]
    }
}

/// Placed digits and the candidates that are left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    digits: Grid,
    blanks: CellSet,
    candidates: CandidateSet,
    open: [u16; Slot::COUNT],
}

impl Board {
    /// The board whose candidates are all that the digits allow.
    pub fn new(digits: &Grid) -> Self {
        let mut board =
            Self { digits: *digits, blanks: !digits.filled(), candidates: CandidateSet::EMPTY, open: [0; Slot::COUNT] };
        let mut blocked = [CellSet::EMPTY; 9];
        for (cell, digit) in digits.digits() {
            blocked[digit.index()] |= cell.peers();
        }
        for digit in Digit::all() {
            for cell in board.blanks - blocked[digit.index()] {
                let candidate = Candidate::new(cell, digit);
                board.candidates.insert(candidate);
                for (slot, bit) in Slot::answered_by(candidate) {
                    board.open[slot.index()] |= bit;
                }
            }
        }
        board
    }

    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    #[inline]
    pub fn blanks(&self) -> CellSet {
        self.blanks
    }

    #[inline]
    pub fn candidates(&self) -> CandidateSet {
        self.candidates
    }

    /// The candidates among `digits` in `cells`.
    #[inline]
    pub fn among(&self, cells: CellSet, digits: DigitSet) -> CandidateSet {
        self.candidates & CandidateSet::of(cells, digits)
    }

    /// The candidates for `digit` in `cells`.
    #[inline]
    pub fn among_digit(&self, cells: CellSet, digit: Digit) -> CandidateSet {
        CandidateSet::of_digit(cells & self.places(digit), digit)
    }

    /// The digits that `cell` may take.
    #[inline]
    pub fn options(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.open[Slot::of_cell(cell).index()])
    }

    /// The cells that may take `digit`.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.candidates.cells_with(digit)
    }

    /// The cells of `house` that may take `digit`.
    #[inline]
    pub fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & house.cells()
    }

    /// The spots of `house` that may take `digit`, one bit each.
    #[inline]
    pub fn spots(&self, house: House, digit: Digit) -> u16 {
        self.open[Slot::of_house(house, digit).index()]
    }

    /// For each digit, its spots in `house`.
    #[inline]
    pub fn spots_by_digit(&self, house: House) -> [u16; 9] {
        std::array::from_fn(|digit| self.spots(house, Digit::at(digit)))
    }

    /// For each spot of `house`, its digits.
    #[inline]
    pub fn digits_by_spot(&self, house: House) -> [u16; 9] {
        std::array::from_fn(|spot| self.options(cell_in(house, spot)).bits())
    }

    /// The cells with exactly one candidate, those with two, and those with three.
    pub fn cells_by_count(&self) -> [CellSet; 3] {
        let mut at_least = [CellSet::EMPTY; 4];
        for digit in Digit::all() {
            let places = self.places(digit);
            for level in (1..4).rev() {
                at_least[level] |= at_least[level - 1] & places;
            }
            at_least[0] |= places;
        }
        std::array::from_fn(|level| at_least[level] - at_least[level + 1])
    }

    /// Whether some blank has no digit left, or some missing digit no place in a house.
    pub fn is_broken(&self) -> bool {
        let lacks_a_place = |house: House| {
            let missing = !self.digits.digits_in(house.cells());
            missing.iter().any(|digit| self.spots(house, digit) == 0)
        };
        self.candidates.cells() != self.blanks || House::all().any(lacks_a_place)
    }

    #[inline]
    pub fn eliminate(&mut self, candidate: Candidate) {
        self.candidates.remove(candidate);
        for (slot, bit) in Slot::answered_by(candidate) {
            self.open[slot.index()] &= !bit;
        }
    }

    /// Writes a digit, and removes the candidates that it rules out.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.digits.set(cell, Some(digit));
        self.blanks.remove(cell);
        for option in self.options(cell) {
            self.eliminate(Candidate::new(cell, option));
        }
        for peer in self.places(digit) & cell.peers() {
            self.eliminate(Candidate::new(peer, digit));
        }
    }
}
