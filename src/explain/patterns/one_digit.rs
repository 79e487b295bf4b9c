//! Short chains on one digit that players know by name: skyscraper, two-string kite and empty rectangle.

use super::fish::DIRECTIONS;
use crate::explain::argument::{Argument, TwoPlaces};
use crate::explain::board::Board;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::wording::Focus;
use crate::explain::{Candidate, Role, Strength, Technique};
use crate::grid::{Cell, CellSet, Digit, House, HouseKind};

/// The places of `digit` in `house` if it has just two, seen from both ends.
pub fn two_places_in(board: &Board, digit: Digit, house: House) -> impl Iterator<Item = TwoPlaces> + use<> {
    let spots = board.spots(house, digit);
    let ends = (spots.len() == 2).then(|| spots.ends().map(|spot| board.layout.cell_in(house, spot)));
    ends.into_iter()
        .flat_map(move |[a, b]| [TwoPlaces { house, near: a, far: b }, TwoPlaces { house, near: b, far: a }])
}

fn two_places(board: &Board, digit: Digit, kind: HouseKind) -> impl Iterator<Item = TwoPlaces> {
    board.layout.houses_of(kind).iter().flat_map(move |&house| two_places_in(board, digit, house))
}

/// The row or the column of `cell`.
fn line_of(cell: Cell, kind: HouseKind, board: &Board) -> House {
    board.layout.houses_of(kind)[if kind == HouseKind::Row { cell.row() } else { cell.column() }]
}

pub fn skyscraper(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    for digit in board.layout.digits() {
        for (kind, across) in DIRECTIONS {
            for first in two_places(board, digit, kind) {
                for second in two_places(board, digit, kind).filter(|second| second.house > first.house) {
                    // With the far ends on one line too, it is an X-wing.
                    if line_of(first.far, across, board) != line_of(second.far, across, board) {
                        offer_joined(Technique::Skyscraper, digit, [first, second], across, board, collector)?;
                    }
                }
            }
        }
    }
    CONTINUE
}

pub fn kite(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    for digit in board.layout.digits() {
        let box_of = |cell: Cell| board.layout.house_at(cell, HouseKind::Box);
        let leaves_its_box = |string: &TwoPlaces| box_of(string.near) != box_of(string.far);
        for row in two_places(board, digit, HouseKind::Row).filter(leaves_its_box) {
            for column in two_places(board, digit, HouseKind::Column).filter(leaves_its_box) {
                offer_joined(Technique::TwoStringKite, digit, [row, column], HouseKind::Box, board, collector)?;
            }
        }
    }
    CONTINUE
}

/// If the near ends are two cells of one house of the kind `joint`, one of the far ends holds the digit.
fn offer_joined(
    technique: Technique,
    digit: Digit,
    [first, second]: [TwoPlaces; 2],
    joint: HouseKind,
    board: &Board,
    collector: &mut StepCollector<'_>,
) -> Flow {
    let Some(joint) = board.layout.house_at(first.near, joint) else { return CONTINUE };
    if first.near == second.near || !joint.cells().contains(second.near) {
        return CONTINUE;
    }
    let cells = [first.far, first.near, second.near, second.far];
    let victims = (board.layout.peers(first.far) & board.layout.peers(second.far)) - CellSet::from_iter(cells);
    collector.offer(Deduction::removing(technique, board.among_digit(victims, digit)), |found| {
        let why = Argument::TwoStrongLinks { digit, joint, first, second };
        let houses = [first.house, second.house];
        let step = found.step(Focus::at_digit(digit, &houses), why).in_houses(houses).crossing([joint]);
        step.marking(Role::Fin, board.among_digit(CellSet::from_iter([first.far, second.far]), digit))
            .marking(Role::Pattern, board.among_digit(CellSet::from_iter(cells), digit))
            .linking(&cells.map(|cell| Candidate::new(cell, digit)))
    })
}

/// A candidate that would block one arm of a box's places itself, and the other arm through a line with two places.
pub fn empty_rectangle(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    for digit in board.layout.digits() {
        for (kind, across) in DIRECTIONS {
            for line in two_places(board, digit, kind) {
                let far_arm = line_of(line.far, across, board);
                let crossed = |block: &House| !(block.cells() & far_arm.cells()).is_empty();
                for block in board.layout.houses_of(HouseKind::Box).iter().copied().filter(crossed) {
                    let places = board.places_in(block, digit);
                    let rest = places - far_arm.cells();
                    let Some(near_arm) = rest.first().map(|cell| line_of(cell, kind, board)) else { continue };
                    let is_cross = rest.is_subset(near_arm.cells()) && !places.is_subset(near_arm.cells());
                    let victims = (near_arm.cells() & line_of(line.near, across, board).cells()) - block.cells();
                    let Some(victim) = victims.single() else { continue };
                    if !is_cross || victim == line.near || !(block.cells() & line.house.cells()).is_empty() {
                        continue;
                    }
                    collector.offer(
                        Deduction::removing(Technique::EmptyRectangle, board.among_digit(victims, digit)),
                        |found| {
                            let why = Argument::EmptyRectangle { digit, block, near_arm, far_arm, line, cell: victim };
                            let [victim, near, far] =
                                [victim, line.near, line.far].map(|cell| Candidate::new(cell, digit));
                            let mut step = found.step(Focus::at_digit_in(digit, block), why);
                            step.link(victim, near, Strength::Weak);
                            step.link(near, far, Strength::Strong);
                            for cell in places {
                                step.link(
                                    if rest.contains(cell) { victim } else { far },
                                    Candidate::new(cell, digit),
                                    Strength::Weak,
                                );
                            }
                            step.in_houses([block, line.house])
                                .crossing([near_arm, far_arm])
                                .marking(Role::True, [far].into_iter().collect())
                                .marking(Role::False, board.among_digit(places | CellSet::only(line.near), digit))
                        },
                    )?;
                }
            }
        }
    }
    CONTINUE
}
