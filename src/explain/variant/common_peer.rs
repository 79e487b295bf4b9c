//! Common peers: wherever a digit goes in a house, it rules out the same candidates.

use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::candidate::{Candidate, CandidateSet};
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::step::Role;
use crate::explain::technique::Technique;
use crate::explain::wording::Focus;
use crate::grid::Union;

/// Hardly any cell is within reach of more places than this.
const MOST_PLACES: usize = 5;

pub fn find(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let layout = &board.layout;
    // A cage of two cells is better told by its combinations.
    let is_tied =
        |cell| layout.demands().ties_of(cell).iter().any(|tie| layout.demands().rule(tie.rule).as_cage().is_none());
    for house in layout.houses() {
        for digit in layout.digits().filter(|&digit| (2..=MOST_PLACES).contains(&board.spots(house, digit).len())) {
            let cells = board.places_in(house, digit);
            let victims = match cells.iter().any(is_tied) {
                true => {
                    cells.iter().map(|cell| board.foes(Candidate::new(cell, digit))).reduce(|one, other| one & other)
                }
                false => Some(layout.seeing_all(cells) & board.places(digit))
                    .filter(|cells| !cells.is_empty())
                    .map(|cells| CandidateSet::of_digit(cells, digit)),
            };
            let Some(mut victims) = victims else { continue };
            // Those in a house with all the places are a case of pointing or claiming.
            victims.remove_digit(layout.houses_around(cells).map(|house| house.cells()).union(), digit);
            collector.offer(Deduction::removing(Technique::CommonPeer, victims), |found| {
                let step = found.step(Focus::at_digit_in(digit, house), Argument::CommonPeer { house, digit, cells });
                step.in_houses([house]).marking(Role::Pattern, board.among_digit(cells, digit))
            })?;
        }
    }
    CONTINUE
}
