//! The digits that cells may still hold inside a trial. This is far quicker to copy and to change than a board.

use std::sync::Arc;

use super::script::Cue;
use crate::explain::board::Board;
use crate::explain::candidate::Candidate;
use crate::explain::constraint::Constraint;
use crate::explain::demands::Demand;
use crate::explain::layout::Layout;
use crate::grid::{Cell, CellSet, DigitSet, House};

/// `Err` has the cells that cannot be filled.
type Settled = Result<(), CellSet>;

#[derive(Clone)]
pub struct TrialBoard<'a> {
    layout: &'a Layout,
    demands: &'a [Arc<Demand>],
    digits: Vec<DigitSet>,
    blanks: CellSet,
    /// The cells that have lost a digit, with consequences that are still to be drawn.
    changed: CellSet,
}

impl<'a> TrialBoard<'a> {
    pub fn of(board: &'a Board, demands: &'a [Arc<Demand>]) -> Self {
        let (layout, blanks) = (&*board.layout, board.blanks());
        let mut digits = vec![DigitSet::EMPTY; layout.size.index_bound()];
        layout.cells.iter().for_each(|cell| digits[cell.index()] = board.possible(cell));
        Self { layout, demands, digits, blanks, changed: layout.cells }
    }

    pub fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.blanks.contains(cell) && self.digits[cell.index()].contains(digit)
    }

    /// The number of ways to give each blank one of its digits.
    pub fn fillings(&self) -> f64 {
        self.blanks.by_index().map(|cell| self.digits[cell.index()].len() as f64).product()
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.keep(cell, DigitSet::only(digit));
        self.blanks.remove(cell);
        (self.layout.peers(cell) & self.blanks).by_index().for_each(|peer| self.strike(Candidate::new(peer, digit)));
    }

    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.keep(cell, self.digits[cell.index()] - DigitSet::only(digit));
    }

    fn keep(&mut self, cell: Cell, digits: DigitSet) {
        if std::mem::replace(&mut self.digits[cell.index()], digits) != digits {
            self.changed.insert(cell);
        }
    }

    /// Takes singles and what the demands rule out, and adds a cue for each.
    pub fn settle(&mut self, cues: &mut Vec<Cue>) -> Settled {
        let (layout, demands, mut digits) = (self.layout, self.demands, Vec::new());
        while !self.changed.is_empty() {
            let mut changed = CellSet::EMPTY;
            while !self.changed.is_empty() {
                let fresh = std::mem::take(&mut self.changed);
                changed |= fresh;
                (fresh & self.blanks).by_index().try_for_each(|cell| self.take_naked_single(cell, cues))?;
            }
            for house in layout.houses().filter(|house| !(house.cells() & changed).is_empty()) {
                self.take_hidden_singles(house, cues)?;
            }
            for demand in demands.iter().filter(|demand| !(demand.area & changed).is_empty()) {
                digits.clear();
                digits.extend(demand.cells.iter().map(|cell| self.digits[cell.index()]));
                self.apply(demand, &mut digits, cues)?;
            }
        }
        Ok(())
    }

    fn take_naked_single(&mut self, cell: Cell, cues: &mut Vec<Cue>) -> Settled {
        let digits = self.digits[cell.index()];
        if digits.is_empty() || digits.single().is_some() {
            cues.push(Cue::Constraint(Constraint::of_cell(cell)));
            self.place(Candidate::new(cell, digits.single().ok_or(CellSet::only(cell))?));
        }
        Ok(())
    }

    fn take_hidden_singles(&mut self, house: House, cues: &mut Vec<Cue>) -> Settled {
        let (layout, mut once, mut settled) = (self.layout, DigitSet::EMPTY, DigitSet::EMPTY);
        for cell in (0..layout.size.side()).map(|spot| layout.cell_in(house, spot)) {
            let own = self.digits[cell.index()];
            settled |= if self.blanks.contains(cell) { once & own } else { own };
            once |= own;
        }
        for digit in layout.other_digits(settled) {
            cues.push(Cue::Constraint(layout.constraint(house, digit)));
            let mut places = house.cells().by_index().map(|cell| Candidate::new(cell, digit));
            self.place(places.find(|&place| self.has(place)).ok_or(house.cells())?);
        }
        Ok(())
    }

    /// Narrows the cells of `demand`, whose `digits` these are.
    fn apply(&mut self, demand: &Arc<Demand>, digits: &mut [DigitSet], cues: &mut Vec<Cue>) -> Settled {
        if let Some(empty) = digits.iter().position(|digits| digits.is_empty()) {
            return self.take_naked_single(demand.cells[empty], cues);
        }
        let holds = demand.narrow_again(digits);
        let narrowed = || demand.cells.iter().copied().zip(digits.iter().copied());
        if !holds || narrowed().any(|(cell, kept)| self.digits[cell.index()] != kept) {
            cues.push(Cue::Demand(Arc::clone(demand)));
            narrowed().for_each(|(cell, kept)| self.keep(cell, kept));
        }
        if holds { Ok(()) } else { Err(demand.area) }
    }
}
