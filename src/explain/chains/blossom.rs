//! Death blossom: whichever digit a cell takes, it leaves some almost locked set in need of one and the same digit.

use super::linked;
use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::collector::{Flow, StepCollector};
use crate::explain::constraint::Key;
use crate::explain::deduction::Deduction;
use crate::explain::group::Group;
use crate::explain::patterns::almost_locked::{self, ANY_SIZE, Set};
use crate::explain::technique::LINE;
use crate::explain::wording::Focus;
use crate::explain::{Candidate, Step, Technique};
use crate::grid::{Cell, CellSet, Digit, Union};

struct Blossom<'a> {
    stem: Cell,
    /// For each digit of the stem, the set that it takes that digit from.
    petals: Vec<(Digit, &'a Set)>,
    z: Digit,
}

/// Offers the easiest blossom against each candidate that has one.
pub fn find(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let sets = almost_locked::all(ANY_SIZE, board);
    let suspects = board.keys().map(Key::candidate).filter(|&victim| collector.truth(victim) != Some(true));
    let found = suspects.filter_map(|victim| {
        let blossoms = blossoms_against(victim, &sets, board).into_iter();
        blossoms.map(|blossom| (blossom.deduction(board), blossom)).min_by_key(|(deduction, _)| deduction.effort)
    });
    collector.offer_easiest_first(found.collect(), |found, blossom| blossom.describe(found, board))
}

fn blossoms_against<'a>(Candidate { cell, digit: z }: Candidate, sets: &'a [Set], board: &Board) -> Vec<Blossom<'a>> {
    let petals = Vec::from_iter(sets.iter().filter(|set| set.rivals[z.index()].contains(cell)));
    let stems = board.layout.digits().fold(board.blanks() - board.cells_by_count()[0], |stems, digit| {
        let served = petals.iter().filter(|_| digit != z).map(|set| set.rivals[digit.index()]).union();
        stems - (board.places(digit) - served)
    });
    let blossom = |stem: Cell| {
        let petal = |digit: Digit| Some((digit, *petals.iter().find(|set| set.rivals[digit.index()].contains(stem))?));
        Some(Blossom { stem, petals: board.options(stem).iter().map(petal).collect::<Option<_>>()?, z })
    };
    stems.iter().filter_map(blossom).collect()
}

impl Blossom<'_> {
    fn deduction(&self, board: &Board) -> Deduction {
        let victims = self.petals.iter().fold(board.layout.cells, |cells, (_, set)| cells & set.rivals[self.z.index()]);
        let effort = self.petals.iter().map(|(_, set)| LINE + set.effort()).sum();
        Deduction::removing(Technique::DeathBlossom, CandidateSet::of_digit(victims, self.z)).dearer_by(effort)
    }

    fn describe(&self, found: &Deduction, board: &Board) -> Step {
        let Self { stem, ref petals, z } = *self;
        let digits = board.options(stem);
        let links =
            petals.iter().map(|&(digit, set)| (Some(Group { digit, cells: CellSet::only(stem) }), set.link(digit, z)));
        linked::tell(found.step(Focus::from_cell(stem), Argument::Blossom { stem, digits, z }), links)
    }
}
