//! Short chains on one digit that players know by name: skyscraper, two-string kite and empty rectangle.

use super::fish::DIRECTIONS;
use crate::explain::argument::{Argument, TwoPlaces};
use crate::explain::board::{Board, houses_of};
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::wording::Focus;
use crate::explain::{Candidate, Role, Strength, Technique};
use crate::grid::{CellSet, Digit, House, HouseKind};

/// The houses of a kind in which `digit` has two places, each seen from both ends.
pub fn two_places(board: &Board, digit: Digit, kind: HouseKind) -> impl Iterator<Item = TwoPlaces> {
    let ends = houses_of(kind).filter_map(move |house| {
        let places = board.places_in(house, digit);
        let first = places.first()?;
        Some((house, first, (places - CellSet::only(first)).single()?))
    });
    ends.flat_map(|(house, a, b)| [TwoPlaces { house, near: a, far: b }, TwoPlaces { house, near: b, far: a }])
}

pub fn skyscraper(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    for digit in Digit::all() {
        for (kind, across) in DIRECTIONS {
            for first in two_places(board, digit, kind) {
                for second in two_places(board, digit, kind).filter(|second| second.house > first.house) {
                    // With the far ends on one line too, it is an X-wing.
                    if first.far.house(across) != second.far.house(across) {
                        offer_joined(Technique::Skyscraper, digit, [first, second], across, board, collector)?;
                    }
                }
            }
        }
    }
    CONTINUE
}

pub fn kite(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    for digit in Digit::all() {
        let leaves_its_box = |string: &TwoPlaces| string.near.box_index() != string.far.box_index();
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
    let joint = first.near.house(joint);
    if first.near == second.near || !joint.cells().contains(second.near) {
        return CONTINUE;
    }
    let cells = [first.far, first.near, second.near, second.far];
    let victims = (first.far.peers() & second.far.peers()) - CellSet::from_iter(cells);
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
    for digit in Digit::all() {
        for (kind, across) in DIRECTIONS {
            for line in two_places(board, digit, kind) {
                let far_arm = line.far.house(across);
                let crossed = |block: &House| !(block.cells() & far_arm.cells()).is_empty();
                for block in houses_of(HouseKind::Box).filter(crossed) {
                    let places = board.places_in(block, digit);
                    let rest = places - far_arm.cells();
                    let Some(near_arm) = rest.first().map(|cell| cell.house(kind)) else { continue };
                    let is_cross = rest.is_subset(near_arm.cells()) && !places.is_subset(near_arm.cells());
                    let victims = (near_arm.cells() & line.near.house(across).cells()) - block.cells();
                    let Some(victim) = victims.single() else { continue };
                    if !is_cross || !(block.cells() & line.house.cells()).is_empty() {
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
