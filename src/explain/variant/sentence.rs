//! The sentences of the steps that only a variant has, but for those of a tally.

use super::tally::Neighbour;
use crate::explain::candidate::Candidate;
use crate::explain::wording::{all_cells, all_houses, any_cell, in_turn, paragraph, short, title};
use crate::grid::{CellSet, DigitSet, House};
use crate::rules::Rule;
use crate::text::{Message, Value, message};

pub fn last_candidate(
    Candidate { cell, digit }: Candidate,
    struck: DigitSet,
    houses: &[House],
    rules: &[Rule],
) -> Message {
    let count = houses.len() + rules.len();
    let rules = Value::all_of(houses.iter().map(|&house| house.into()).chain(rules.iter().map(title)));
    match (struck.len(), count) {
        (0, _) => message!("explain-last-candidate", cell = cell, digit = digit, rules = rules, count = count),
        (_, 0) => message!("explain-last-candidate-struck", cell = cell, digit = digit),
        (removed, _) => message!(
            "explain-last-candidate-both",
            cell = cell,
            digit = digit,
            struck = struck,
            removed = removed,
            rules = rules,
            count = count
        ),
    }
}

pub fn thermometer(
    rule: &Rule,
    are_upper: bool,
    anchor: Option<Candidate>,
    beyond: usize,
    bounds: &[Candidate],
) -> Message {
    let bound = |&Candidate { cell, digit }: &Candidate| match are_upper {
        true => message!("explain-at-most", cell = short(cell), digit = digit),
        false => message!("explain-at-least", cell = short(cell), digit = digit),
    };
    match (anchor, bounds.split_last()) {
        (None, Some((&Candidate { cell, digit }, others))) => {
            let first = match are_upper {
                true => message!("explain-thermometer-after", count = beyond, cell = short(cell), digit = digit),
                false => message!("explain-thermometer-before", count = beyond, cell = short(cell), digit = digit),
            };
            let facts = Value::all_of(others.iter().rev().map(bound));
            paragraph(first, (!others.is_empty()).then(|| message!("explain-likewise", facts = facts)))
        }
        _ => {
            let (first, facts) = (Value::all_of(anchor.iter().map(bound)), Value::all_of(bounds.iter().map(bound)));
            message!("explain-thermometer", rule = title(rule), first = first, facts = facts)
        }
    }
}

pub fn used_up(house: House, digits: DigitSet, needs: &[(Neighbour, usize)]) -> Message {
    let need =
        |(neighbour, count): &(Neighbour, usize)| message!("explain-takes", group = neighbour.title(), count = *count);
    message!("explain-used-up", house = house, digits = digits, needs = Value::all_of(in_turn(needs.iter().map(need))))
}

pub fn leftovers(
    [lines, regions]: [&[House]; 2],
    [from, to]: [CellSet; 2],
    digits: DigitSet,
    places: Option<CellSet>,
) -> Message {
    let (count, lines, regions) = (from.len(), all_houses(lines), all_houses(regions));
    let law = message!(
        "explain-leftovers",
        lines = lines,
        regions = regions,
        first = all_cells(from),
        second = all_cells(to),
        count = count
    );
    let end = match places {
        None => message!("explain-leftovers-lack", cells = any_cell(from), digits = Value::any_of(digits)),
        Some(places) => {
            message!("explain-leftovers-have", digit = digits, cells = any_cell(places), count = places.len())
        }
    };
    paragraph(law, [end])
}
