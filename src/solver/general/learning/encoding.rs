//! A puzzle as clauses.
//!
//! There is a variable for each candidate. A lesson can only be as general as the variables that it is put in, so a
//! cage also gets one for each digit that it may hold and for each of its combinations.

use super::clauses::Literal;
use super::learner::Learner;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid, Size, Union};
use crate::rules::{Combinations, Constraints, Pair};
use crate::solver::general::domains::Domains;

pub struct Encoding<'a> {
    pub learner: Learner,
    domains: &'a Domains,
    /// By [`Cell::index`] and [`Digit::index`].
    candidates: Vec<[Literal; Size::LARGEST.side()]>,
}

impl<'a> Encoding<'a> {
    pub fn new(constraints: &Constraints, domains: &'a Domains, alike: DigitSet) -> Self {
        let size = constraints.size;
        let candidates = vec![[Literal::FALSE; _]; size.index_bound()];
        let mut encoding = Self { learner: Learner::new(), domains, candidates };
        for cell in size.cells() {
            encoding.add_cell(cell);
        }
        for (house, digit) in constraints.houses.iter().flat_map(|house| size.digits().map(move |digit| (house, digit)))
        {
            let places = encoding.places(house.cells, digit);
            encoding.learner.demand(&places);
        }
        for pair in &constraints.pairs {
            encoding.add_pair(pair);
        }
        for sum in &constraints.sums {
            encoding.add_cage(sum.cells(), sum.total);
        }
        encoding.order(alike, size.row(0));
        encoding
    }

    /// The solution that the learner has found.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::empty(self.domains.size());
        for cell in grid.size().cells() {
            grid.set(cell, self.domains.get(cell).iter().find(|&digit| self.learner.is_true(self.is(cell, digit))));
        }
        grid
    }

    fn is(&self, cell: Cell, digit: Digit) -> Literal {
        self.candidates[cell.index()][digit.index()]
    }

    fn places(&self, cells: CellSet, digit: Digit) -> Vec<Literal> {
        cells.iter().map(|cell| self.is(cell, digit)).filter(|&place| place != Literal::FALSE).collect()
    }

    /// New variables of which just one is true.
    fn choice(&mut self, count: usize) -> Vec<Literal> {
        let options = Vec::from_iter((0..count).map(|_| self.learner.new_variable()));
        self.learner.demand(&options);
        for (at, &option) in options.iter().enumerate() {
            options[..at].iter().for_each(|&earlier| self.learner.demand(&[!option, !earlier]));
        }
        options
    }

    /// Demands that if `condition` is true, one of `options` is.
    fn imply(&mut self, condition: Literal, options: impl IntoIterator<Item = Literal>) {
        self.learner.demand(&Vec::from_iter([!condition].into_iter().chain(options)));
    }

    /// The cell takes one digit, which none of the peers that were added before it takes.
    fn add_cell(&mut self, cell: Cell) {
        let digits = self.domains.get(cell);
        for (digit, candidate) in digits.iter().zip(self.choice(digits.len())) {
            for rival in self.places(self.domains.peers(cell), digit) {
                self.learner.demand(&[!candidate, !rival]);
            }
            self.candidates[cell.index()][digit.index()] = candidate;
        }
    }

    fn add_pair(&mut self, pair: &Pair) {
        for (own, other) in [(0, 1), (1, 0)] {
            for digit in self.domains.get(pair.cells[own]) {
                let mut digits = pair.cells.map(|cell| self.domains.get(cell));
                digits[own] = DigitSet::only(digit);
                let partners = pair.narrowed(digits)[other].iter().map(|partner| self.is(pair.cells[other], partner));
                self.imply(self.is(pair.cells[own], digit), Vec::from_iter(partners));
            }
        }
    }

    /// The digits stand in `house` in rising order.
    fn order(&mut self, digits: DigitSet, house: CellSet) {
        for (lower, higher) in digits.iter().zip(digits.iter().skip(1)) {
            for cell in house {
                let earlier = house.iter().take_while(|&other| other != cell).collect();
                self.imply(self.is(cell, higher), self.places(earlier, lower));
            }
        }
    }

    fn add_cage(&mut self, cells: CellSet, total: i32) {
        let available = cells.iter().map(|cell| self.domains.get(cell)).union();
        let all = Combinations::of(self.domains.size()).making(total, cells.len());
        let fitting = all.iter().filter(|combination| combination.is_subset(available));
        let combinations = Vec::from_iter(fitting.map(|&digits| (digits, self.learner.new_variable())));
        for digit in self.domains.size().digits() {
            let (holding, places) = (self.learner.new_variable(), self.places(cells, digit));
            places.iter().for_each(|&place| self.imply(place, [holding]));
            self.imply(holding, places);
            for (state, is_held) in [(holding, true), (!holding, false)] {
                let agreeing = combinations.iter().filter(|(digits, _)| digits.contains(digit) == is_held);
                agreeing.clone().for_each(|&(_, combination)| self.imply(combination, [state]));
                self.imply(state, agreeing.map(|&(_, combination)| combination));
            }
        }
    }
}
