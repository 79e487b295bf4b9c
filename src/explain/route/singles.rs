//! Singles in the order of how many others they rest on, for when each one costs its reader a line.

use super::aim::Aim;
use crate::explain::board::Board;
use crate::explain::candidate::{Candidate, CandidateSet};
use crate::explain::constraint::Key;
use crate::grid::CellSet;

struct Single {
    candidate: Candidate,
    /// The candidates that it rules out on the first board.
    rivals: CandidateSet,
    /// Its own cell, and those of all the singles that it rests on.
    support: CellSet,
}

/// The singles that it takes to meet `aim` from `start`. If singles cannot, all that there are.
pub fn towards(aim: Aim, start: &Board) -> Vec<Candidate> {
    let (mut board, mut placed) = (start.clone(), Vec::<Single>::new());
    let mut needed = CellSet::EMPTY;
    while !aim.is_met(&board) {
        let with_one_answer =
            board.layout.constraints().filter(|constraint| board.open()[constraint.index()].is_power_of_two());
        let options = with_one_answer.map(|constraint| {
            let candidate = board.layout.first_answer(constraint, board.open()[constraint.index()]).candidate();
            let others = start.answers(constraint).map(Key::candidate).filter(|&other| other != candidate);
            (candidate, support_against(others, &placed) | CellSet::only(candidate.cell))
        });
        let Some((candidate, support)) = options.min_by_key(|(_, support)| support.len()) else {
            needed = start.layout.cells;
            break;
        };
        board.place(candidate);
        placed.push(Single { candidate, rivals: start.rivals(candidate), support });
        needed = support;
    }
    placed.into_iter().map(|single| single.candidate).filter(|candidate| needed.contains(candidate.cell)).collect()
}

/// The cells of few singles that rule out all of `alternatives`. Those with the least choice are seen to first.
fn support_against(alternatives: impl Iterator<Item = Candidate>, placed: &[Single]) -> CellSet {
    let against = |alternative: Candidate| placed.iter().filter(move |single| single.rivals.contains(alternative));
    let mut alternatives = Vec::from_iter(alternatives);
    alternatives.sort_by_cached_key(|&alternative| against(alternative).count());
    alternatives.into_iter().fold(CellSet::EMPTY, |support, alternative| {
        let choices = against(alternative).map(|single| support | single.support);
        choices.min_by_key(|support| support.len()).unwrap_or(support)
    })
}
