//! The state that techniques read: digits and candidates, indexed every way they need.

use std::sync::Arc;

use super::candidate::{Candidate, CandidateSet};
use super::constraint::{Constraint, Key};
use super::demands::{Demand, Ways};
use super::layout::Layout;
use super::spots::Spots;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, House, Size};
use crate::rules::Rules;

/// Placed digits and the candidates that are left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    blanks: CellSet,
    open: Vec<u16>,
    digits: Grid,
    candidates: CandidateSet,
    pub layout: Arc<Layout>,
}

impl Board {
    /// The board whose candidates are those of [`Rules::candidates`].
    pub fn new(rules: &Rules, digits: &Grid) -> Self {
        Self::on(Layout::of(rules), digits)
    }

    /// A board of the same puzzle with these digits, and nothing struck out.
    pub fn with_digits(&self, digits: &Grid) -> Self {
        Self::on(Arc::clone(&self.layout), digits)
    }

    fn on(layout: Arc<Layout>, digits: &Grid) -> Self {
        let digits = if digits.size() == layout.size { *digits } else { digits.resized(layout.size) };
        let (blanks, mut open) = (digits.blanks(), vec![0; layout.constraints().len()]);
        let mut candidates = CandidateSet::of(blanks, layout.size.all_digits());
        for (cell, digit) in digits.digits() {
            candidates.remove_digit(layout.peers(cell), digit);
        }
        for &(cell, allowed) in &layout.rules.constraints().limits {
            candidates = candidates - CandidateSet::of(CellSet::only(cell), layout.other_digits(allowed));
        }
        for candidate in candidates.iter() {
            layout.answered_by(Key::of(candidate)).iter().for_each(|(constraint, bit)| open[constraint.index()] |= bit);
        }
        Self { blanks, open, digits, candidates, layout }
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
        CandidateSet::from_fn(digits, |digit| self.places(digit) & cells)
    }

    /// The candidates of `cells`.
    pub fn within(&self, cells: CellSet) -> CandidateSet {
        self.among(cells, self.layout.size.all_digits())
    }

    /// The candidates of `cells` that are not among `digits`.
    #[inline]
    pub fn besides(&self, cells: CellSet, digits: DigitSet) -> CandidateSet {
        self.among(cells, self.layout.other_digits(digits))
    }

    /// The candidates for `digit` in `cells`.
    #[inline]
    pub fn among_digit(&self, cells: CellSet, digit: Digit) -> CandidateSet {
        CandidateSet::of_digit(cells & self.places(digit), digit)
    }

    /// The candidates that `candidate` rules out.
    pub fn rivals(&self, Candidate { cell, digit }: Candidate) -> CandidateSet {
        self.besides(CellSet::only(cell), DigitSet::only(digit)) | self.among_digit(self.layout.peers(cell), digit)
    }

    /// The same, and those that it rules out through a rule about two cells, such as a dot.
    pub fn foes(&self, candidate: Candidate) -> CandidateSet {
        let mut foes = self.rivals(candidate);
        for tie in self.layout.demands().ties_of(candidate.cell) {
            foes |= self.besides(CellSet::only(tie.other), tie.partners(candidate.digit));
            if tie.is_equality {
                foes |= self.among_digit(self.layout.peers(tie.other), candidate.digit);
            }
        }
        foes
    }

    /// The digit of `cell`, or else those that it may take.
    #[inline]
    pub fn possible(&self, cell: Cell) -> DigitSet {
        self.digits.get(cell).map_or_else(|| self.options(cell), DigitSet::only)
    }

    /// The ways in which `demand` can still be met.
    pub fn ways(&self, demand: &Demand) -> Arc<Ways> {
        demand.ways(self.blanks, |cell| self.possible(cell))
    }

    /// For each constraint, the answers that are still open.
    #[inline]
    pub fn open(&self) -> &[u16] {
        &self.open
    }

    /// The candidates that may still answer `constraint`.
    #[inline]
    pub fn answers(&self, constraint: Constraint) -> impl Iterator<Item = Key> + Clone {
        self.layout.answers(constraint, self.open[constraint.index()])
    }

    /// Every candidate, in reading order.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.blanks.iter().flat_map(|cell| self.answers(Constraint::of_cell(cell)))
    }

    /// The digits that `cell` may take.
    #[inline]
    pub fn options(&self, cell: Cell) -> DigitSet {
        DigitSet::from_mask(self.open[Constraint::of_cell(cell).index()])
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

    /// The spots of `house` that may take `digit`.
    #[inline]
    pub fn spots(&self, house: House, digit: Digit) -> Spots {
        Spots::from_bits(self.open[self.layout.constraint(house, digit).index()])
    }

    /// For each digit, its spots in `house`.
    #[inline]
    pub fn spots_by_digit(&self, house: House) -> [Spots; Size::LARGEST.side()] {
        let open = &self.open[self.layout.constraint(house, Digit::at(0)).index()..][..self.layout.size.side()];
        let mut masks = [Spots::NONE; _];
        masks.iter_mut().zip(open).for_each(|(mask, &open)| *mask = Spots::from_bits(open));
        masks
    }

    /// For each spot of `house`, its digits.
    #[inline]
    pub fn digits_by_spot(&self, house: House) -> [Spots; Size::LARGEST.side()] {
        let mut masks = [Spots::NONE; _];
        for (spot, mask) in masks[..self.layout.size.side()].iter_mut().enumerate() {
            *mask = self.options(self.layout.cell_in(house, spot)).into();
        }
        masks
    }

    /// The cells with exactly one candidate, those with two, and those with three.
    pub fn cells_by_count(&self) -> [CellSet; 3] {
        let mut at_least = [CellSet::EMPTY; 4];
        for digit in self.layout.digits() {
            let places = self.places(digit);
            for level in (1..4).rev() {
                at_least[level] |= at_least[level - 1] & places;
            }
            at_least[0] |= places;
        }
        std::array::from_fn(|level| at_least[level] - at_least[level + 1])
    }

    /// A blank that has no digit left, or a missing digit that has no place in a house.
    pub fn unmet(&self) -> Option<Constraint> {
        let without_place = |house: House| {
            let missing = self.layout.other_digits(self.digits.digits_in(house.cells()));
            Some(self.layout.constraint(house, missing.iter().find(|&digit| self.spots(house, digit).is_empty())?))
        };
        let without_digit = (self.blanks - self.candidates.cells()).first().map(Constraint::of_cell);
        without_digit.or_else(|| self.layout.houses().find_map(without_place))
    }

    #[inline]
    pub fn eliminate(&mut self, candidate: Candidate) {
        self.candidates.remove(candidate);
        for (constraint, bit) in self.layout.answered_by(Key::of(candidate)) {
            self.open[constraint.index()] &= !bit;
        }
    }

    pub fn eliminate_all(&mut self, candidates: CandidateSet) {
        candidates.iter().for_each(|candidate| self.eliminate(candidate));
    }

    /// Places singles until there is none.
    pub fn fill_singles(&mut self) {
        while self.open.iter().fold(false, |any, open| any | open.is_power_of_two()) {
            for constraint in self.layout.constraints() {
                let open = self.open[constraint.index()];
                if open.is_power_of_two() {
                    self.place(self.layout.first_answer(constraint, open).candidate());
                }
            }
        }
    }

    /// The candidates that are the last answer to some constraint.
    pub fn singles(&self) -> CandidateSet {
        let with_one = self.layout.constraints().filter(|constraint| self.open[constraint.index()].is_power_of_two());
        with_one.flat_map(|constraint| self.answers(constraint)).map(Key::candidate).collect()
    }

    /// Writes a digit, and removes the candidates that it rules out.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.digits.set(cell, Some(digit));
        self.blanks.remove(cell);
        for option in self.options(cell) {
            self.eliminate(Candidate::new(cell, option));
        }
        for peer in self.places(digit) & self.layout.peers(cell) {
            self.eliminate(Candidate::new(peer, digit));
        }
    }
}
