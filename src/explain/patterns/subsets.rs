//! Naked and hidden pairs, triples and quads: so many cells of a house that take so many digits.

use super::pigeonhole::{choices, tight_sets};
use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::spots::Spots;
use crate::explain::wording::Focus;
use crate::explain::{Candidate, Role, Step, Technique};
use crate::grid::{CellSet, DigitSet, House};

/// These `cells` of `house` hold these `digits`, in some order.
#[derive(Clone, Copy)]
pub struct Subset {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Subset {
    /// The subset's digits in the rest of the house.
    pub fn outside(self, board: &Board) -> CandidateSet {
        board.among(self.house.cells() - self.cells, self.digits)
    }

    /// The other digits in the subset's cells.
    pub fn inside(self, board: &Board) -> CandidateSet {
        board.besides(self.cells, self.digits)
    }

    fn describe(self, found: &Deduction, board: &Board, why: Argument) -> Step {
        let step = found.step(Focus::at_house(self.house), why);
        step.in_houses([self.house]).marking(Role::Pattern, board.among(self.cells, self.digits))
    }
}

/// Visits each set of `size` cells that have only `size` digits between them.
pub fn scan_naked(board: &Board, size: usize, mut visit: impl FnMut(Subset) -> Flow) -> Flow {
    board.layout.houses().try_for_each(|house| {
        let spots_by_digit = board.spots_by_digit(house);
        tight_sets(&board.digits_by_spot(house)[..board.layout.size.side()], size, |spots, digits| {
            let digits = digits.as_digits();
            if digits.iter().all(|digit| spots_by_digit[digit.index()].is_subset(spots)) {
                return CONTINUE;
            }
            visit(Subset { house, cells: board.layout.cells_in(house, spots), digits })
        })
    })
}

/// Visits each set of `size` digits that have only `size` cells of a house between them, and share those with others.
pub fn scan_hidden(board: &Board, size: usize, mut visit: impl FnMut(Subset) -> Flow) -> Flow {
    board.layout.houses().try_for_each(|house| {
        let spots_by_digit = board.spots_by_digit(house);
        tight_sets(&spots_by_digit[..board.layout.size.side()], size, |digits, spots| {
            let digits = digits.as_digits();
            if board.layout.other_digits(digits).iter().all(|digit| (spots_by_digit[digit.index()] & spots).is_empty())
            {
                return CONTINUE;
            }
            visit(Subset { house, cells: board.layout.cells_in(house, spots), digits })
        })
    })
}

pub fn naked(technique: Technique, size: usize, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    scan_naked(board, size, |subset @ Subset { house, cells, digits }| {
        collector.offer(Deduction::removing(technique, subset.outside(board)), |found| {
            let why = Argument::NakedSubset { house, cells, digits };
            subset.describe(found, board, why)
        })
    })
}

pub fn hidden(technique: Technique, size: usize, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    scan_hidden(board, size, |subset @ Subset { house, cells, digits }| {
        collector.offer(Deduction::removing(technique, subset.inside(board)), |found| {
            let why = Argument::HiddenSubset { house, cells, digits };
            subset.describe(found, board, why)
        })
    })
}

/// A hidden subset that leaves another digit one place in the same house.
pub fn direct(technique: Technique, size: usize, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    scan_hidden(board, size, |subset @ Subset { house, cells, digits }| {
        for digit in subset.inside(board).digits() {
            let Some(cell) = (board.places_in(house, digit) - cells).single() else { continue };
            collector.offer(Deduction::placing(technique, Candidate::new(cell, digit)), |found| {
                let why = Argument::DirectSubset { house, cells, digits, candidate: Candidate::new(cell, digit) };
                subset.describe(found, board, why).marking(Role::False, board.among_digit(cells, digit))
            })?;
        }
        CONTINUE
    })
}

/// Visits the naked subsets of `size` that form when one of `group`, cells of `house`, must take one of `extras`.
/// The visitor gets the `size - 1` other cells and their digits.
pub fn scan_with_group(
    board: &Board,
    house: House,
    group: CellSet,
    extras: DigitSet,
    size: usize,
    mut visit: impl FnMut(CellSet, DigitSet) -> Flow,
) -> Flow {
    let masks = board.digits_by_spot(house);
    let is_usable = |&spot: &usize| masks[spot].len() >= 2 && !group.contains(board.layout.cell_in(house, spot));
    let usable: Spots = (0..masks.len()).filter(is_usable).collect();
    choices(&masks, usable, size - 1, size, &mut |spots, digits| {
        let digits = digits.as_digits();
        if (digits | extras).len() == size { visit(board.layout.cells_in(house, spots), digits) } else { CONTINUE }
    })
}
