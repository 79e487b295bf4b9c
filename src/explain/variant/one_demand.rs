//! The techniques that look at one demand: a cage, a line or a dot, a sum by the rule of 45, or two rules together.

use std::sync::Arc;

use super::reckoning::Reckoning;
use super::tally::Failure;
use super::thermometer;
use crate::explain::board::Board;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::demands::{Demand, Origin, Way};
use crate::explain::technique::Technique;
use crate::grid::{CellSet, DigitSet, Union};
use crate::rules::{Combinations, Rule};

/// A whole line is tried only if its blanks have at most so many candidates, since more are too many to go through.
const MOST_ON_A_LINE: usize = 36;
/// Nobody could follow the ways of more blanks than this past a trapped digit.
const MOST_OVERLAPPING: usize = 8;

fn rule_of(demand: &Demand) -> Option<&Rule> {
    if let Origin::Parts(parts) = &demand.origin { parts.first().map(|part| &part.rule) } else { None }
}

/// The technique that narrows the cells of a rule's own demand, unless that of a thermometer does it.
fn technique_for(demand: &Demand, board: &Board) -> Option<Technique> {
    let blanks = demand.area & board.blanks();
    match (rule_of(demand)?, demand.total()) {
        (Rule::Thermometer(thermometer), _) if !thermometer.is_slow => None,
        (Rule::Cage(_) | Rule::SumCage(_), _) if blanks.single().is_some() => Some(Technique::LastCell),
        (Rule::Cage(_), Some(total)) => {
            let placed = board.digits().digits_in(demand.area - blanks);
            let all = Combinations::of(board.layout.size).making(total, demand.cells.len());
            let is_only = all.iter().filter(|&&set| placed.is_subset(set)).nth(1).is_none();
            Some(if is_only { Technique::OnlyCombination } else { Technique::CageCombinations })
        }
        _ => Some(Technique::OneRule),
    }
}

/// What a single cage, line or mark allows in its own cells.
pub fn narrow(technique: Technique, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    if technique == Technique::OneRule {
        thermometer::find(board, collector)?;
    }
    let is_due = |demand: &&Arc<Demand>| {
        let is_cage = matches!(rule_of(demand), Some(Rule::Cage(_) | Rule::SumCage(_)));
        if is_cage || technique != Technique::OneRule || demand.cells.len() != 2 {
            return is_cage || technique == Technique::OneRule;
        }
        // There may be hundreds of pairs, and this is quicker than listing their ways.
        let given = [0, 1].map(|place| board.possible(demand.cells[place]));
        let mut left = given;
        demand.narrow(&mut left) && left != given
    };
    for found in Reckoning::all(board.layout.demands().parts.iter().filter(is_due), board) {
        if found.ways.left != found.ways.given && technique_for(found.demand, board) == Some(technique) {
            found.offer_narrowing(technique, &found.ways.left, Vec::new, collector)?;
        }
    }
    CONTINUE
}

/// A digit that a cage or a line holds, however it is filled.
pub fn needed(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    Reckoning::all(&board.layout.demands().drawn, board)
        .filter(|found| found.ways.blanks.len() > 1)
        .try_for_each(|found| found.offer_needed(Technique::NeededDigit, &found.ways.each, Vec::new, collector))
}

/// The rule of 45, for one cell, for part of a cage, for several cells on one side, or for cells on both sides.
pub fn area(technique: Technique, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let demands = board.layout.demands();
    if demands.parts.is_empty() {
        return CONTINUE;
    }
    let technique_of = |sum: &Demand| match () {
        () if sum.cells.len() == 1 => Technique::RuleOf45,
        () if sum.total().is_none() => Technique::InnieOutieDifference,
        () if board.layout.rules.draft().cages().any(|cage| sum.area.is_subset(cage.cells)) => Technique::SplitCage,
        () => Technique::InniesAndOuties,
    };
    let sums = demands.sums(board.digits());
    let mut own = Vec::from_iter(sums.iter().filter(|sum| technique_of(sum) == technique));
    own.sort_by_key(|sum| sum.cells.len());
    narrow_and_need(technique, Reckoning::all(own, board), collector)
}

/// Two rules that share a cell, or a whole line.
pub fn joined(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let is_small = |demand: &&Arc<Demand>| {
        !matches!(demand.origin, Origin::Line(_)) || board.within(demand.area).len() <= MOST_ON_A_LINE
    };
    narrow_and_need(
        Technique::RulesTogether,
        Reckoning::all(board.layout.demands().joined().iter().filter(is_small), board),
        collector,
    )
}

fn narrow_and_need<'a>(
    technique: Technique,
    mut all: impl Iterator<Item = Reckoning<'a>>,
    collector: &mut StepCollector<'_>,
) -> Flow {
    all.try_for_each(|found| {
        found.offer_narrowing(technique, &found.ways.left, Vec::new, collector)?;
        found.offer_needed(technique, &found.ways.each, Vec::new, collector)?;
        collector.in_time()
    })
}

/// A house has some digits only among the cells of one demand, which leaves that fewer ways.
pub fn overlap(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let (layout, sums) = (&board.layout, board.layout.demands().sums(board.digits()));
    for found in Reckoning::all(
        layout.demands().drawn.iter().chain(sums.iter().filter(|sum| sum.all_differ(board.blanks()))),
        board,
    ) {
        let (cells, blanks) = (&found.demand.cells, found.ways.blanks);
        if blanks.len() > MOST_OVERLAPPING {
            continue;
        }
        for house in layout.houses().filter(|house| (house.cells() & blanks).len() >= 2) {
            let is_trapped = |places: CellSet| !places.is_empty() && places.is_subset(blanks);
            let digits: DigitSet = layout.digits().filter(|&digit| is_trapped(board.places_in(house, digit))).collect();
            if digits.is_empty() {
                continue;
            }
            // The ways in which each of the digits has one of its places.
            let mut ways = found.ways.each.clone();
            for digit in digits {
                let with_it = |way: &Way| {
                    let at = (0..cells.len())
                        .filter(|&at| house.cells().contains(cells[at]) && way.digits[at].contains(digit));
                    let fillings = Vec::from_iter(at.filter_map(|at| {
                        let mut digits = way.digits.clone();
                        digits[at] = DigitSet::only(digit);
                        found.demand.possible(digits)
                    }));
                    let digits = (0..cells.len()).map(|at| fillings.iter().map(|digits| digits[at]).union()).collect();
                    (!fillings.is_empty()).then_some(Way { holds: way.holds | DigitSet::only(digit), digits })
                };
                let is_inside = blanks.is_subset(house.cells());
                ways = ways
                    .iter()
                    .filter_map(
                        |way| if is_inside && way.holds.contains(digit) { Some(way.clone()) } else { with_it(way) },
                    )
                    .collect();
            }
            found.offer_fewer(Technique::CageOverlap, &ways, || vec![Failure::Lacking { house, digits }], collector)?;
        }
    }
    CONTINUE
}
