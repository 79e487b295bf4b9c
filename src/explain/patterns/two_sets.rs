//! ALS-XZ and the WXYZ-wing: two almost locked sets with a digit that only one of them can take.

use super::almost_locked::{self, ANY_SIZE, Set};
use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::collector::{Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::technique::COUNTED_CELL;
use crate::explain::wording::Focus;
use crate::explain::{Role, Step, Strength, Technique};
use crate::grid::{Digit, DigitSet};

/// Two sets that share no cell and do not lie in one house.
#[derive(Clone, Copy)]
struct Pair<'a> {
    first: &'a Set,
    second: &'a Set,
    /// The digits whose places in one set all see those in the other.
    restricted: DigitSet,
}

/// Visits the pairs of `sets` that have a restricted digit.
fn for_each_pair<'a>(sets: &'a [Set], board: &Board, mut visit: impl FnMut(Pair<'a>)) {
    for (index, second) in sets.iter().enumerate() {
        for first in &sets[..index] {
            let common = first.contested & second.contested;
            if common.single().is_some() || !(first.own.cells & second.own.cells).is_empty() {
                continue;
            }
            let is_restricted = |digit: &Digit| second.places[digit.index()].is_subset(first.rivals[digit.index()]);
            let restricted: DigitSet = common.iter().filter(is_restricted).collect();
            if !restricted.is_empty() && board.layout.houses_around(first.own.cells | second.own.cells).next().is_none()
            {
                visit(Pair { first, second, restricted });
            }
        }
    }
}

impl Pair<'_> {
    /// The other digits that both sets have.
    fn unrestricted(self) -> DigitSet {
        (self.first.own.digits & self.second.own.digits) - self.restricted
    }

    /// The candidates that see all the places for `digit` in both sets.
    fn victims(self, digit: Digit) -> CandidateSet {
        CandidateSet::of_digit(self.first.rivals[digit.index()] & self.second.rivals[digit.index()], digit)
    }

    /// With two restricted digits, each set takes one of them, and all of its other digits.
    fn victims_if_locked(self) -> CandidateSet {
        let of_set = |set: &Set, digit: Digit| CandidateSet::of_digit(set.rivals[digit.index()], digit);
        (self.first.own.digits | self.second.own.digits).iter().fold(CandidateSet::EMPTY, |all, digit| {
            match self.restricted.contains(digit) {
                true => all | self.victims(digit),
                false => all | of_set(self.first, digit) | of_set(self.second, digit),
            }
        })
    }

    /// `z` is the digit that is removed, unless the sets lock each other.
    fn describe(self, found: &Deduction, z: Option<Digit>, board: &Board) -> Step {
        let (first, second, cells) = (self.first.own, self.second.own, self.first.own.cells | self.second.own.cells);
        let why = match self.restricted.single().zip(z) {
            Some((x, z)) => Argument::TwoSets { first, second, x, z },
            None => Argument::TwiceLinkedSets { first, second, digits: self.restricted },
        };
        let mut step = found.step(Focus::around(cells, board), why).with_sets([first.cells, second.cells]);
        for digit in self.restricted {
            step.join(self.first.group(digit), self.second.group(digit), Strength::Weak);
        }
        step.marking(Role::Pattern, board.among(cells, self.restricted))
            .marking(Role::Fin, board.among(cells, z.into_iter().collect()))
    }
}

pub fn xz(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let (sets, mut found) = (almost_locked::all(ANY_SIZE, board), Vec::new());
    for_each_pair(&sets, board, |pair| {
        let mut note = |victims: CandidateSet, z: Option<Digit>| {
            if !victims.is_empty() {
                let effort = (pair.first.own.cells | pair.second.own.cells).len() * COUNTED_CELL;
                found.push((Deduction::removing(Technique::AlsXz, victims).dearer_by(effort), (pair, z)));
            }
        };
        match pair.restricted.len() {
            1 => pair.unrestricted().iter().for_each(|z| note(pair.victims(z), Some(z))),
            2 => note(pair.victims_if_locked(), None),
            _ => {}
        }
    });
    collector.offer_easiest_first(found, |found, &(pair, z)| pair.describe(found, z, board))
}

/// Two sets with four cells and four digits between them, of which just one is not restricted.
pub fn wxyz_wing(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let (sets, mut found) = (almost_locked::all(3, board), Vec::new());
    for_each_pair(&sets, board, |pair| {
        let (first, second) = (pair.first.own, pair.second.own);
        let (cells, digits) = (first.cells | second.cells, first.digits | second.digits);
        if let (4, 4, Some(z)) = (cells.len(), digits.len(), pair.unrestricted().single()) {
            found.push((Deduction::removing(Technique::WxyzWing, pair.victims(z)), (cells, digits, z)));
        }
    });
    collector.offer_easiest_first(found, |found, &(cells, digits, z)| {
        let step = found.step(Focus::around(cells, board), Argument::BentSet { cells, digits, z });
        step.marking(Role::Fin, board.among_digit(cells, z)).marking(Role::Pattern, board.among(cells, digits))
    })
}
