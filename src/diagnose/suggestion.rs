//! Repairs, grouped by the place to look at.

use super::search::{self, ClueRepair};
use super::slip::{Kind, Slip};
use crate::grid::{Cell, CellSet, Grid};
use crate::rules::Rules;
use crate::text::{Message, Value, message};

/// One place to check against the source, with the repairs that fit there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The kind of the likeliest repair.
    pub kind: Kind,
    /// Exactly the cells that each of the repairs changes or, if they change a rule, the cells to look at.
    pub cells: CellSet,
    /// The repairs, likeliest first. There is at least one.
    pub repairs: Vec<Repair>,
    /// One question for all the repairs, such as "Check row 4, column 2: should the 6 be a 2 or an 8?"
    pub message: Message,
    /// For [`Kind::WrongMove`], the one of `cells` that was most likely filled first.
    pub first_wrong_move: Option<Cell>,
}

/// A small change after which the grid has one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// The slip that it undoes.
    pub kind: Kind,
    /// The repaired grid.
    pub puzzle: Grid,
    /// The rules under which it has one solution. They are classic, unless a whole puzzle was diagnosed.
    pub rules: Rules,
    /// For [`Kind::Sum`], the number that it puts in.
    pub number: Option<u16>,
    /// The question to ask, such as "Check row 4, column 2: should the 6 be an 8?"
    pub message: Message,
}

impl Suggestion {
    /// The suggestion of just one repair.
    pub(super) fn of(repair: Repair, cells: CellSet) -> Self {
        Self {
            kind: repair.kind,
            cells,
            message: repair.message.clone(),
            repairs: vec![repair],
            first_wrong_move: None,
        }
    }
}

/// Groups the sorted `repairs` by the cells that they change. A place weighs as much as all its repairs together.
pub(super) fn by_place(rules: &Rules, repairs: Vec<ClueRepair>) -> Vec<(Suggestion, f64)> {
    let mut places: Vec<Vec<ClueRepair>> = Vec::new();
    for found in repairs {
        match places.iter_mut().find(|place| place[0].changed == found.changed) {
            Some(place) => place.push(found),
            None => places.push(vec![found]),
        }
    }
    places.iter().map(|place| (suggestion(rules, place), place.iter().map(|found| found.weight).sum())).collect()
}

/// The suggestions, the heaviest first.
pub(super) fn ranked(mut weighed: Vec<(Suggestion, f64)>) -> Vec<Suggestion> {
    search::sort(&mut weighed, |&(_, weight)| weight);
    weighed.into_iter().map(|(suggestion, _)| suggestion).collect()
}

fn suggestion(rules: &Rules, place: &[ClueRepair]) -> Suggestion {
    let (best, others) = (&place[0], &place[1..]);
    let repairs: Vec<Repair> = place.iter().map(|found| repair(rules, found)).collect();
    let message = match best.second {
        None => best.slip.question_with(&others.iter().map(|found| found.slip).collect::<Vec<Slip>>()),
        Some(_) if others.is_empty() => repairs[0].message.clone(),
        Some(second) => message!("diagnose-two-places", cells = Value::all_of([best.slip.cell(), second.cell()])),
    };
    Suggestion { kind: repairs[0].kind, cells: best.changed, repairs, message, first_wrong_move: None }
}

fn repair(rules: &Rules, found: &ClueRepair) -> Repair {
    let first = found.slip.question();
    let (kind, message) = match found.second {
        None => (found.slip.kind(), first),
        Some(second) => (Kind::Several, message!("diagnose-two-slips", first = first, second = second.question())),
    };
    Repair { kind, puzzle: found.grid, rules: rules.clone(), number: None, message }
}
