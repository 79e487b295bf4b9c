//! Conflicting combinations: one that would leave a cell or another cage nothing cannot be.

use super::reckoning::Reckoning;
use super::tally::{Failure, Neighbour};
use crate::explain::board::Board;
use crate::explain::candidate::{Candidate, CandidateSet};
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::demands::Way;
use crate::explain::technique::Technique;
use crate::grid::{Cell, DigitSet, Union};

/// What a combination leaves nothing: a cell, or the demand at this place in the list.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Victim {
    Cell(Cell),
    Demand(usize),
}

pub fn find(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let sums = board.layout.demands().sums(board.digits());
    let all = Reckoning::listed(&sums, board);
    for found in all.iter().filter(|found| found.ways.each.len() > 1) {
        let victims = Vec::from_iter(found.ways.each.iter().map(|way| victim_of(found, way, &all)));
        let with_victims = || found.ways.each.iter().zip(&victims);
        let left = Vec::from_iter(with_victims().filter(|(_, victim)| victim.is_none()).map(|(way, _)| way.clone()));
        let failures = || {
            let firsts = victims.iter().enumerate().filter(|&(at, victim)| !victims[..at].contains(victim));
            let failure = |victim: Victim| {
                let own = with_victims().filter(|(_, other)| **other == Some(victim));
                let neighbour = match victim {
                    Victim::Cell(cell) => Neighbour::Cell(cell),
                    Victim::Demand(place) => Neighbour::Group(all[place].group()),
                };
                Failure::Conflict { combinations: own.map(|(way, _)| way.holds).collect(), neighbour }
            };
            firsts.filter_map(|(_, victim)| victim.map(failure)).collect()
        };
        found.offer_fewer(Technique::ConflictingCombinations, &left, failures, collector)?;
    }
    CONTINUE
}

/// A cell, or else one of `all` the demands, that `way` leaves nothing.
fn victim_of(own: &Reckoning<'_>, way: &Way, all: &[Reckoning<'_>]) -> Option<Victim> {
    let (board, blanks) = (own.board, own.ways.blanks);
    let mut gone = CandidateSet::from_fn(way.holds, |digit| {
        board.layout.seeing_all(own.places(&way.digits, digit)) & board.places(digit)
    });
    let emptied =
        gone.cells().iter().find(|&cell| !blanks.contains(cell) && gone.digits_in(cell) == board.options(cell));
    if let Some(cell) = emptied {
        return Some(Victim::Cell(cell));
    }
    for (&cell, &digits) in own.demand.cells.iter().zip(&way.digits) {
        (board.options(cell) - digits).iter().for_each(|digit| gone.insert(Candidate::new(cell, digit)));
    }
    let reach = gone.cells();
    let is_left_nothing = |other: &Reckoning<'_>| {
        let lost = Vec::from_iter(other.demand.cells.iter().map(|&cell| gone.digits_in(cell)));
        other.ways.each.iter().all(|way| {
            let left = way.digits.iter().zip(&lost).map(|(&digits, &lost)| digits - lost);
            left.clone().any(DigitSet::is_empty) || !way.holds.is_subset(left.union())
        })
    };
    let is_victim = |other: &Reckoning<'_>| {
        other.ways.blanks != blanks && !(other.ways.blanks & reach).is_empty() && is_left_nothing(other)
    };
    all.iter().position(is_victim).map(Victim::Demand)
}
