//! The bivalue universal grave.
//!
//! If every blank has two candidates, and every candidate digit two places in each house, then swapping every choice
//! turns one solution into another. A puzzle with one solution cannot get there, so one of the extra candidates is
//! true.

use super::subsets::scan_with_group;
use crate::explain::argument::{Argument, Escape};
use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::wording::Focus;
use crate::explain::{Candidate, Role, Step, Technique};
use crate::grid::{CellSet, Digit, DigitSet};
use crate::text::message;

const TECHNIQUE: Technique = Technique::BivalueUniversalGrave;

pub fn find(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let Some(extras) = collector.is_unique().then(|| extras(board)).flatten() else { return CONTINUE };
    let (cells, digits) = (extras.cells(), extras.digits());
    let describe = |found: &Deduction, escape: Escape| -> Step {
        let why = Argument::Grave { extras: extras.iter().collect(), escape };
        let focus = Focus { text: message!("explain-look-grave"), region: CellSet::EMPTY };
        found.step(focus, why).marking(Role::Fin, extras)
    };
    if let Some(cell) = cells.single() {
        let deduction = Deduction::narrowing(TECHNIQUE, cell, digits, board);
        return collector.offer(deduction, |found| describe(found, Escape::OneCell { exit: cell, extras: digits }));
    }
    if let Some(digit) = digits.single() {
        collector.offer(
            Deduction::removing(TECHNIQUE, board.among_digit(board.layout.seeing_all(cells), digit)).harder_by(1),
            |found| describe(found, Escape::OneDigit { exits: cells, digit }),
        )?;
    }
    let shared = cells.iter().fold(!digits, |shared, cell| shared & board.options(cell));
    if let (2, Some(digit), Some(house)) = (cells.len(), shared.single(), board.layout.houses_around(cells).next()) {
        collector.offer(
            Deduction::removing(TECHNIQUE, board.among(cells, !shared) - extras).harder_by(1),
            |found| {
                let escape = Escape::Locked { exits: cells, house, digit };
                describe(found, escape).in_houses([house]).marking(Role::Pattern, board.among(cells, shared))
            },
        )?;
    }
    for size in (2..=6).filter(|_| digits.len() > 1) {
        for house in board.layout.houses_around(cells) {
            scan_with_group(board, house, cells, digits, size, |partners, subset| {
                if subset.len() < size {
                    return CONTINUE;
                }
                let eliminations = board.among(house.cells() - partners - cells, subset);
                collector.offer(Deduction::removing(TECHNIQUE, eliminations).harder_by(size), |found| {
                    let escape = Escape::NakedSubset { exits: cells, extras: digits, house, partners, digits: subset };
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
    for house in board.layout.houses() {
        for digit in Digit::all().filter(|&digit| !matches!(board.spots(house, digit).len(), 0 | 2)) {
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
    let two_places = |digit: Digit| {
        board.layout.houses().all(|house| matches!((rest.cells_with(digit) & house.cells()).len(), 0 | 2))
    };
    (two_digits && DigitSet::ALL.iter().all(two_places) && !extras.is_empty()).then_some(extras)
}
