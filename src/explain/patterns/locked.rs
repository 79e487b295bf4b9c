//! Pointing and claiming: a digit's places in one house all lie in a second house.

use super::singles::witnesses;
use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::layout::Crossing;
use crate::explain::wording::Focus;
use crate::explain::{Candidate, Role, Step, Technique};
use crate::grid::{CellSet, Digit, House, HouseKind};

/// `digit` must go where `base` meets `cover`.
#[derive(Clone, Copy)]
pub struct Locked {
    pub digit: Digit,
    pub base: House,
    pub cover: House,
}

impl Locked {
    /// The other places of the digit in the covering house.
    pub fn victims(self, board: &Board) -> CellSet {
        board.places_in(self.cover, self.digit) - self.base.cells()
    }

    fn describe(self, found: &Deduction, board: &Board, why: Argument) -> Step {
        let Self { digit, base, cover } = self;
        let others = (board.blanks() & base.cells()) - cover.cells();
        let step =
            Step { witnesses: witnesses(board, others, digit).0, ..found.step(Focus::at_digit_in(digit, base), why) };
        step.in_houses([base]).crossing([cover]).marking(Role::Pattern, board.among_digit(base.cells(), digit))
    }
}

/// Visits each case of claiming (from a line), or of pointing (from any other house), that removes something.
pub fn scan(board: &Board, pointing: bool, mut visit: impl FnMut(Locked) -> Flow) -> Flow {
    let points = |crossing: &Crossing| matches!(crossing.base.kind(), HouseKind::Box | HouseKind::Extra);
    for crossings in board.layout.crossings().iter().filter(|crossings| points(&crossings[0]) == pointing) {
        for digit in board.layout.digits() {
            for crossing in crossings {
                let spots = board.spots(crossing.base, digit);
                if (spots & crossing.outside).is_empty()
                    && spots.len() >= 2
                    && board.spots(crossing.cover, digit).len() > spots.len()
                {
                    visit(Locked { digit, base: crossing.base, cover: crossing.cover })?;
                }
            }
        }
    }
    CONTINUE
}

pub fn find(technique: Technique, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    scan(board, technique == Technique::Pointing, |locked @ Locked { digit, base, cover }| {
        collector.offer(Deduction::removing(technique, board.among_digit(locked.victims(board), digit)), |found| {
            locked.describe(found, board, Argument::Locked { digit, base, cover, cells: board.places_in(base, digit) })
        })
    })
}

/// The same, where it leaves the digit one place in another house of the base's kind.
pub fn direct(technique: Technique, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    scan(board, technique == Technique::DirectPointing, |locked @ Locked { digit, base, cover }| {
        let victims = locked.victims(board);
        for house in
            board.layout.houses_of(base.kind()).iter().copied().filter(|house| !(house.cells() & victims).is_empty())
        {
            let Some(cell) = (board.places_in(house, digit) - victims).single() else { continue };
            collector.offer(Deduction::placing(technique, Candidate::new(cell, digit)), |found| {
                let why =
                    Argument::DirectLocked { digit, base, cover, cells: board.places_in(base, digit), house, cell };
                let mut step = locked.describe(found, board, why);
                let blocked = (board.blanks() & house.cells()) - cover.cells() - CellSet::only(cell);
                step.witnesses |= witnesses(board, blocked, digit).0;
                step.in_houses([house]).marking(Role::False, board.among_digit(victims & house.cells(), digit))
            })?;
        }
        CONTINUE
    })
}
