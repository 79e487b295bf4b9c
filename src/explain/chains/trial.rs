//! The last resort: suppose a digit and show that it fails, with further trials inside where the consequences run out.
//!
//! This is a complete search, so it settles every candidate that is in no solution. A classic has its own, which finds
//! shorter proofs on its fixed tables.

use std::sync::Arc;

use super::classic;
use super::script::{Cue, Script};
use super::supposer::{MOST_LINES, Supposer};
use super::supposition;
use crate::explain::board::Board;
use crate::explain::candidate::{Candidate, CandidateSet};
use crate::explain::collector::{Flow, StepCollector};
use crate::explain::constraint::{Key, count};
use crate::explain::demands::Demand;
use crate::explain::reason::Claim;
use crate::grid::Grid;
use crate::solver::{Deadline, solve_under};

/// The inner trials that each start is allowed at first. It grows until some start is refuted.
const FIRST_BUDGET: usize = 4;
/// So many candidates are compared before each trial.
const COMPARED: usize = 48;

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
pub fn scripts(board: &Board, mut suspects: Vec<Key>, deadline: &Deadline) -> Vec<Script> {
    if board.layout.is_classic() {
        return classic::trial::scripts(board, suspects, deadline);
    }
    let demands = board.layout.demands().for_suppositions(board.digits());
    let mut prover = Prover { demands, budget: 0, deadline };
    // A start whose failure settles much is worth more, and one with many consequences is soon refuted.
    suspects.sort_by_cached_key(|&key| (fewest_answers(key, board), prover.left_after(board, key)));
    let (mut budget, mut starts) = (FIRST_BUDGET, FIRST_BUDGET);
    while !suspects.is_empty() && !deadline.has_passed() {
        for key in Vec::from_iter(suspects.iter().copied().take(starts)) {
            prover.budget = budget;
            match prover.refute(board, key) {
                Ok(script) => return vec![script],
                Err(Failure::Solved) => suspects.retain(|&other| other != key),
                Err(Failure::GaveUp) => {}
            }
        }
        (budget, starts) = (budget.saturating_mul(4), (starts - 1).max(1));
    }
    Vec::new()
}

/// The fewest answers that one of the constraints of `key` has.
fn fewest_answers(key: Key, board: &Board) -> usize {
    let counts = board.layout.answered_by(key).iter().map(|(constraint, _)| count(board.open()[constraint.index()]));
    counts.min().unwrap_or(0)
}

enum Failure {
    /// The supposition leads to a solution.
    Solved,
    /// The budget or the time ran out.
    GaveUp,
}

struct Prover<'a> {
    demands: Vec<Arc<Demand>>,
    /// The inner trials that are left.
    budget: usize,
    deadline: &'a Deadline,
}

impl Prover<'_> {
    /// Shows that `key` cannot be true on `outer`.
    fn refute(&mut self, outer: &Board, key: Key) -> Result<Script, Failure> {
        let (mut board, mut cues) = (outer.clone(), Vec::new());
        board.place(key.candidate());
        while self.follow(&mut board, None, &mut cues) {
            self.budget = self.budget.checked_sub(1).filter(|_| !self.deadline.has_passed()).ok_or(Failure::GaveUp)?;
            let trial = self.next_trial(&board).ok_or(Failure::Solved)?;
            cues.push(Cue::Trial(self.refute(&board, trial)?));
            board.eliminate(trial.candidate());
        }
        Ok(Script { supposition: Claim::Is(key.candidate()), cues })
    }

    /// Of the constraints with the fewest answers, the one whose answers leave the least to do. Its answer that leaves
    /// the very least is tried first.
    fn next_trial(&self, board: &Board) -> Option<Key> {
        let size = |constraint: &_| board.answers(*constraint).count();
        let fewest = board.layout.constraints().map(|constraint| size(&constraint)).filter(|&size| size >= 2).min()?;
        let tight = board.layout.constraints().filter(|constraint| size(constraint) == fewest).take(COMPARED / fewest);
        let mut best = None::<(usize, Key)>;
        for constraint in tight {
            let left = Vec::from_iter(board.answers(constraint).map(|key| (self.left_after(board, key), key)));
            let (total, (least, key)) = (left.iter().map(|each| each.0).sum(), *left.iter().min_by_key(|each| each.0)?);
            if least == 0 {
                return Some(key);
            }
            best = best.filter(|&(best, _)| best <= total).or(Some((total, key)));
        }
        best.map(|(_, key)| key)
    }

    /// One more than the candidates that are left once `key` is followed, or 0 if it leads to a contradiction.
    fn left_after(&self, before: &Board, key: Key) -> usize {
        let mut board = before.clone();
        board.place(key.candidate());
        if self.follow(&mut board, Some(before), &mut Vec::new()) { board.candidates().len() + 1 } else { 0 }
    }

    /// Takes singles and what the demands rule out, with a cue for each. False if that ends in a contradiction. The
    /// demands had nothing to say on the board `before`, if there is one.
    fn follow(&self, board: &mut Board, before: Option<&Board>, cues: &mut Vec<Cue>) -> bool {
        let layout = Arc::clone(&board.layout);
        let mut changed = before.map_or(layout.cells, |before| (before.candidates() - board.candidates()).cells());
        while !changed.is_empty() {
            let earlier = board.candidates();
            for demand in self.demands.iter().filter(|demand| !(demand.area & changed).is_empty()) {
                let mut digits = Vec::from_iter(demand.cells.iter().map(|&cell| board.possible(cell)));
                let holds = demand.narrow(&mut digits);
                let mut lost = Vec::new();
                for (&cell, kept) in demand.cells.iter().zip(digits) {
                    lost.extend((board.options(cell) - kept).iter().map(|digit| Candidate::new(cell, digit)));
                }
                if !holds || !lost.is_empty() {
                    cues.push(Cue::Demand(Arc::clone(demand)));
                }
                if !holds {
                    return false;
                }
                lost.into_iter().for_each(|candidate| board.eliminate(candidate));
            }
            for constraint in layout.constraints() {
                let open = board.open()[constraint.index()];
                if open.is_power_of_two() {
                    cues.push(Cue::Constraint(constraint));
                    board.place(layout.first_answer(constraint, open).candidate());
                }
            }
            if let Some(unmet) = board.unmet() {
                cues.push(Cue::Constraint(unmet));
                return false;
            }
            changed = (earlier - board.candidates()).cells();
        }
        true
    }
}
