//! The law of leftovers: two areas of a jigsaw that hold the same digits.

use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::step::Step;
use crate::explain::technique::Technique;
use crate::explain::wording::Focus;
use crate::grid::{CellSet, DigitSet, Union};
use crate::rules::Leftovers;

const TECHNIQUE: Technique = Technique::LawOfLeftovers;

pub fn find(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let mut all = Vec::from_iter(board.layout.demands().leftovers());
    all.sort_by_key(|leftovers| leftovers.sides[0].len());
    for &Leftovers { ref lines, ref regions, sides: [inside, outside] } in all {
        for [from, to] in [[inside, outside], [outside, inside]] {
            let describe = |found: &Deduction, digits: DigitSet, places: Option<CellSet>| {
                let why =
                    Argument::Leftovers { lines: lines.clone(), regions: regions.clone(), from, to, digits, places };
                let step = Step { witnesses: from - board.blanks(), ..found.step(Focus::at_houses(lines), why) };
                let sets = [from, to].map(|side| side & board.blanks()).into_iter().filter(|side| !side.is_empty());
                step.in_houses(lines.clone()).crossing(regions.clone()).with_sets(sets)
            };
            let lacking = board.besides(to, from.iter().map(|cell| board.possible(cell)).union());
            collector
                .offer(Deduction::removing(TECHNIQUE, lacking), |found| describe(found, lacking.digits(), None))?;
            for digit in board.digits().digits_in(from) - board.digits().digits_in(to) {
                let (places, digits) = (board.places(digit) & to, DigitSet::only(digit));
                let deduction = match places.single() {
                    _ if places.is_empty() => continue,
                    Some(cell) => Deduction::narrowing(TECHNIQUE, cell, digits, board),
                    None => Deduction::removing(TECHNIQUE, board.among_digit(board.layout.seeing_all(places), digit)),
                };
                collector.offer(deduction, |found| describe(found, digits, Some(places)))?;
            }
        }
    }
    CONTINUE
}
