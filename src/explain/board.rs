//! The state that techniques read: digits and candidates, indexed every way they need.

use super::candidate::{Candidate, CandidateSet};
use super::constraint::{Constraint, Key, cell_in};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, House, HouseKind, Size};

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

/// Placed digits and the candidates that are left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    digits: Grid,
    blanks: CellSet,
    candidates: CandidateSet,
    open: [u16; Constraint::COUNT],
}

impl Board {
    /// The board whose candidates are all that the digits allow. A grid that is not 9×9 gets no blank to fill.
    pub fn new(digits: &Grid) -> Self {
        let mut board = Self {
            digits: *digits,
            blanks: CellSet::EMPTY,
            candidates: CandidateSet::EMPTY,
            open: [0; Constraint::COUNT],
        };
        if digits.size() != Size::CLASSIC {
            return board;
        }
        board.blanks = digits.blanks();
        let mut blocked = [CellSet::EMPTY; 9];
        for (cell, digit) in digits.digits() {
            blocked[digit.index()] |= cell.peers();
        }
        for digit in Digit::all() {
            for cell in board.blanks - blocked[digit.index()] {
                let candidate = Candidate::new(cell, digit);
                board.candidates.insert(candidate);
                for (constraint, bit) in Key::of(candidate).constraints() {
                    board.open[constraint.index()] |= bit;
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
        // This tells the compiler that they are all cells of a classic.
        self.blanks & CellSet::ALL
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

    /// The candidates that `candidate` rules out.
    pub fn rivals(&self, Candidate { cell, digit }: Candidate) -> CandidateSet {
        self.among(CellSet::only(cell), !DigitSet::only(digit)) | self.among_digit(cell.peers(), digit)
    }

    /// For each constraint, the answers that are still open.
    #[inline]
    pub fn open(&self) -> &[u16; Constraint::COUNT] {
        &self.open
    }

    /// The candidates that may still answer `constraint`.
    #[inline]
    pub fn answers(&self, constraint: Constraint) -> impl Iterator<Item = Key> + Clone + use<> {
        constraint.answers(self.open[constraint.index()])
    }

    /// Every candidate, in reading order.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.blanks.iter().flat_map(|cell| self.answers(Constraint::of_cell(cell)))
    }

    /// The digits that `cell` may take.
    #[inline]
    pub fn options(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.open[Constraint::of_cell(cell).index()])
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
        self.open[Constraint::of_house(house, digit).index()]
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
        for (constraint, bit) in Key::of(candidate).constraints() {
            self.open[constraint.index()] &= !bit;
        }
    }

    pub fn eliminate_all(&mut self, candidates: CandidateSet) {
        candidates.iter().for_each(|candidate| self.eliminate(candidate));
    }

    /// Places singles until there is none.
    pub fn fill_singles(&mut self) {
        while self.open.iter().fold(false, |any, open| any | open.is_power_of_two()) {
            for constraint in Constraint::all() {
                let open = self.open[constraint.index()];
                if open.is_power_of_two() {
                    self.place(constraint.first_answer(open).candidate());
                }
            }
        }
    }

    /// The candidates that are the last answer to some constraint.
    pub fn singles(&self) -> CandidateSet {
        let with_one = Constraint::all().filter(|constraint| self.open[constraint.index()].is_power_of_two());
        with_one.flat_map(|constraint| self.answers(constraint)).map(Key::candidate).collect()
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
