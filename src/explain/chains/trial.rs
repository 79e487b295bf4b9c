//! The last resort: suppose a digit and show that it fails, with further trials inside where the consequences run out.
//!
//! This is a complete search, so it settles every candidate that is in no solution. A classic has its own, which finds
//! shorter proofs on its fixed tables.

use super::script::Script;
use super::supposer::{MOST_LINES, Supposer};
use super::{classic, prover, supposition};
use crate::explain::board::Board;
use crate::explain::candidate::{Candidate, CandidateSet};
use crate::explain::collector::{Flow, StepCollector};
use crate::explain::constraint::Key;
use crate::grid::Grid;
use crate::solver::{Deadline, solve_under};

pub fn find(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let suspects = suspects(board, collector.solution, collector.deadline);
    if board.layout.is_classic() {
        return classic::trial::find(board, suspects, collector);
    }
    let mut supposer = Supposer::new(board, true);
    let long = suspects.iter().filter_map(|&key| supposer.refute(key, MOST_LINES));
    if let Some(script) = long.min_by_key(|script| script.cues.len()) {
        supposition::offer(&script, board, collector)?;
    }
    let found = scripts(board, suspects, collector.deadline);
    collector.in_time()?;
    found.iter().try_for_each(|script| supposition::offer(script, board, collector))
}

/// The candidates that are not known to be in a solution.
pub fn suspects(board: &Board, solution: Option<&Grid>, deadline: &Deadline) -> Vec<Key> {
    let candidates_of = |grid: &Grid| -> CandidateSet {
        grid.restricted_to(board.blanks()).digits().map(|(cell, digit)| Candidate::new(cell, digit)).collect()
    };
    let mut possible = solution.map_or(CandidateSet::EMPTY, candidates_of);
    for Candidate { cell, digit } in board.keys().map(Key::candidate).filter(|_| solution.is_none()) {
        if !possible.contains(Candidate::new(cell, digit)) && !deadline.has_passed() {
            let outcome = solve_under(&board.layout.rules, &board.digits().with(cell, Some(digit)), 1, deadline);
            // The solver knows nothing of candidates that the player has struck out.
            let fits = |used: &CandidateSet| (*used - board.candidates()).is_empty();
            possible |= outcome.solution.as_ref().map(candidates_of).filter(fits).unwrap_or_default();
        }
    }
    board.keys().filter(|key| !possible.contains(key.candidate())).collect()
}

/// The scripts of some trials of `suspects` that take few inner ones. There is none if each is in some solution.
pub fn scripts(board: &Board, suspects: Vec<Key>, deadline: &Deadline) -> Vec<Script> {
    if board.layout.is_classic() {
        return classic::trial::scripts(board, suspects, deadline);
    }
    Vec::from_iter(prover::refute_one(board, suspects, deadline))
}
