//! X-wing, swordfish and jellyfish: a digit's places in so many lines lie in so many lines across them.

use super::pigeonhole::tight_sets;
use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::spots::Spots;
use crate::explain::wording::Focus;
use crate::explain::{Role, Step, Technique};
use crate::grid::{CellSet, Digit, House, HouseKind, Size, Union};

/// The kinds of the base and of the cover, in the order of the search.
pub const DIRECTIONS: [(HouseKind, HouseKind); 2] =
    [(HouseKind::Column, HouseKind::Row), (HouseKind::Row, HouseKind::Column)];

/// Some rows, or some columns.
#[derive(Clone, Copy)]
pub struct Lines(pub HouseKind, pub Spots);

impl Lines {
    pub fn houses(self, board: &Board) -> impl Iterator<Item = House> {
        self.1.iter().map(move |position| board.layout.houses_of(self.0)[position])
    }

    pub fn cells(self, board: &Board) -> CellSet {
        self.houses(board).map(|house| house.cells()).union()
    }
}

/// Each line of `base` has its `digit` in a line of `cover`.
#[derive(Clone, Copy)]
pub struct Fish {
    pub digit: Digit,
    pub base: Lines,
    pub cover: Lines,
}

impl Fish {
    /// The other places of the digit in the cover.
    pub fn victims(self, board: &Board) -> CellSet {
        (board.places(self.digit) & self.cover.cells(board)) - self.base.cells(board)
    }

    pub fn describe(self, found: &Deduction, board: &Board, fins: CellSet) -> Step {
        let Self { digit, base, cover } = self;
        let why =
            Argument::Fish { digit, base: base.houses(board).collect(), cover: cover.houses(board).collect(), fins };
        let step = found.step(Focus::at_digit(digit, &Vec::from_iter(base.houses(board))), why);
        let body = board.among_digit(base.cells(board) & cover.cells(board), digit);
        step.in_houses(base.houses(board))
            .crossing(cover.houses(board))
            .marking(Role::Pattern, body)
            .marking(Role::Fin, board.among_digit(fins, digit))
    }
}

/// For each line of a kind, the spots of `digit` in it.
pub fn spots_by_line(board: &Board, kind: HouseKind, digit: Digit) -> [Spots; Size::LARGEST.side()] {
    let mut masks = [Spots::NONE; _];
    masks.iter_mut().zip(board.layout.houses_of(kind)).for_each(|(mask, &line)| *mask = board.spots(line, digit));
    masks
}

/// Visits each fish of `size` that removes something.
pub fn scan(board: &Board, size: usize, mut visit: impl FnMut(Fish) -> Flow) -> Flow {
    for (base_kind, cover_kind) in DIRECTIONS {
        for digit in board.layout.digits() {
            let masks = spots_by_line(board, base_kind, digit);
            tight_sets(&masks[..board.layout.size.side()], size, |base, cover| {
                if (Spots::ALL - base).iter().all(|line| (masks[line] & cover).is_empty()) {
                    return CONTINUE;
                }
                visit(Fish { digit, base: Lines(base_kind, base), cover: Lines(cover_kind, cover) })
            })?;
        }
    }
    CONTINUE
}

pub fn find(technique: Technique, size: usize, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    scan(board, size, |fish @ Fish { digit, .. }| {
        collector.offer(Deduction::removing(technique, board.among_digit(fish.victims(board), digit)), |found| {
            fish.describe(found, board, CellSet::EMPTY)
        })
    })
}
