//! The bivalue universal grave.
//!
//! If every blank has two candidates, and every candidate digit two places in each house, then swapping every choice
//! turns one solution into another. A puzzle with one solution cannot get there, so one of the extra candidates is true.

use super::subsets::scan_with_group;
use crate::explain::board::{Board, houses, houses_around, seeing_all};
use crate::explain::candidate::CandidateSet;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::constraint::count;
use crate::explain::deduction::Deduction;
use crate::explain::wording::{Focus, all_cells, any_cell, digits_in_cells, short};
use crate::explain::{Candidate, Role, Step, Technique};
use crate::grid::{CellSet, Digit, DigitSet};
use crate::text::{Message, Value, message};

const TECHNIQUE: Technique = Technique::BivalueUniversalGrave;

pub fn find(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let Some(extras) = extras(board) else { return CONTINUE };
    let (cells, digits) = (extras.cells(), extras.digits());
    let describe = |found: &Deduction, escape: Message| -> Step {
        let why = message!("explain-grave", extras = digits_in_cells(extras.iter()), escape = escape);
        let focus = Focus { text: message!("explain-look-grave"), region: CellSet::EMPTY };
        found.step(focus, why).marking(Role::Fin, extras)
    };
    if let Some(cell) = cells.single() {
        let deduction = match digits.single() {
            Some(digit) => Deduction::placing(TECHNIQUE, Candidate::new(cell, digit)),
            None => Deduction::removing(TECHNIQUE, board.among(cells, !digits)),
        };
        return collector.offer(deduction, |found| {
            describe(found, message!("explain-grave-one-cell", cell = short(cell), digits = Value::any_of(digits)))
        });
    }
    if let Some(digit) = digits.single() {
        collector.offer(
            Deduction::removing(TECHNIQUE, board.among_digit(seeing_all(cells), digit)).harder_by(1),
            |found| describe(found, message!("explain-extra-digit", cells = any_cell(cells), digit = digit)),
        )?;
    }
    let shared = cells.iter().fold(!digits, |shared, cell| shared & board.options(cell));
    if let (2, Some(digit), Some(house)) = (cells.len(), shared.single(), houses_around(cells).next()) {
        collector.offer(
            Deduction::removing(TECHNIQUE, board.among(cells, !shared) - extras).harder_by(1),
            |found| {
                let escape = message!("explain-grave-locked", cells = any_cell(cells), house = house, digit = digit);
                describe(found, escape).in_houses([house]).marking(Role::Pattern, board.among(cells, shared))
            },
        )?;
    }
    for size in (2..=6).filter(|_| digits.len() > 1) {
        for house in houses_around(cells) {
            scan_with_group(board, house, cells, digits, size, |partners, subset| {
                if subset.len() < size {
                    return CONTINUE;
                }
                let eliminations = board.among(house.cells() - partners - cells, subset);
                collector.offer(Deduction::removing(TECHNIQUE, eliminations).harder_by(size), |found| {
                    let escape = message!(
                        "explain-extra-subset",
                        cells = any_cell(cells),
                        extras = Value::any_of(digits),
                        partners = all_cells(partners),
                        digits = subset,
                        house = house
                    );
                    describe(found, escape).in_houses([house]).marking(Role::Pattern, board.among(partners, subset))
                })
            })?;
        }
    }
    CONTINUE
}

/// The candidates without which the board would be a grave, if there are such.
fn extras(board: &Board) -> Option<CandidateSet> {
    let crowded = board.blanks() - board.cells_by_count()[1];
    let (mut extras, mut suspects) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
    for house in houses() {
        for digit in Digit::all().filter(|&digit| !matches!(count(board.spots(house, digit)), 0 | 2)) {
            let culprits = board.places_in(house, digit) & crowded;
            let first = culprits.first()?;
            suspects |= CandidateSet::of_digit(culprits, digit);
            if culprits.single().is_some() {
                extras.insert(Candidate::new(first, digit));
            }
        }
    }
    if suspects.digits().single().is_some() {
        extras = suspects;
    }
    let rest = board.candidates() - extras;
    let two_digits = board.blanks().iter().all(|cell| rest.digits_in(cell).len() == 2);
    let two_places =
        |digit: Digit| houses().all(|house| matches!((rest.cells_with(digit) & house.cells()).len(), 0 | 2));
    (two_digits && DigitSet::ALL.iter().all(two_places) && !extras.is_empty()).then_some(extras)
}
