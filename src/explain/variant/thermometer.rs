//! Bounds along a thermometer: each cell is lower than the next, and higher than the one before.

use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::candidate::{Candidate, CandidateSet};
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::step::{Role, Step};
use crate::explain::technique::Technique;
use crate::explain::wording::{Focus, title};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Union};
use crate::rules::Rule;
use crate::text::message;

pub fn find(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    for rule in &board.layout.rules.draft().extra {
        if let Rule::Thermometer(thermometer) = rule
            && !thermometer.is_slow
        {
            offer(rule, &Vec::from_iter(thermometer.cells.iter().copied().rev()), true, board, collector)?;
            offer(rule, &thermometer.cells, false, board, collector)?;
        }
    }
    CONTINUE
}

/// Offers each run of bounds along the `cells`, which start at the tip if the bounds `are_upper`, and else at the bulb.
fn offer(rule: &Rule, cells: &[Cell], are_upper: bool, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    // Digits are ranked from the end that the cells start at, so that the ranks along them must rise.
    let last = board.layout.size.side() - 1;
    let digit_of = |rank: usize| Digit::at(if are_upper { last - rank } else { rank });
    let lowest_rank = |cell: Cell| (0..=last).find(|&rank| board.possible(cell).contains(digit_of(rank)));
    for (start, &anchor) in cells.iter().enumerate() {
        // A cell that is too low for its own place belongs to the run of an earlier one.
        let Some(first) = lowest_rank(anchor).filter(|&first| first >= start) else { continue };
        let further = cells[start + 1..].iter().copied().zip(first + 1..=last);
        let too_low = |&(cell, rank): &(Cell, usize)| lowest_rank(cell).is_some_and(|lowest| lowest < rank);
        let run = Vec::from_iter(further.take_while(too_low));
        if run.is_empty() {
            continue;
        }
        let below = |rank: usize| (0..rank).map(digit_of).collect::<DigitSet>();
        let eliminations = run.iter().map(|&(cell, rank)| board.among(CellSet::only(cell), below(rank))).union();
        collector.offer(Deduction::removing(Technique::OneRule, eliminations), |found| {
            let bounds = run.iter().map(|&(cell, rank)| Candidate::new(cell, digit_of(rank))).collect();
            // An anchor that has no more than its place on the thermometer to go by need not be named.
            let anchor = (first > start).then(|| Candidate::new(anchor, digit_of(first)));
            let why =
                Argument::Thermometer { rule: rule.clone(), are_upper, anchor, beyond: start + run.len(), bounds };
            let focus = Focus { text: message!("explain-look-house", house = title(rule)), region: rule.cells() };
            let marks = anchor
                .map_or(CandidateSet::EMPTY, |anchor| board.among_digit(CellSet::only(anchor.cell), anchor.digit));
            let witnesses = anchor.iter().map(|anchor| anchor.cell).collect::<CellSet>() - board.blanks();
            Step { area: rule.cells(), cells: eliminations.cells(), witnesses, ..found.step(focus, why) }
                .marking(Role::Pattern, marks)
        })?;
    }
    CONTINUE
}
