//! The search for a trial in a variant. It keeps the proof small by looking ahead before each inner trial, in the cells
//! that have had most to do with contradictions.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::script::{Cue, Script};
use super::trial_board::TrialBoard;
use crate::explain::board::Board;
use crate::explain::constraint::{Constraint, Key};
use crate::explain::reason::Claim;
use crate::solver::Deadline;

/// The inner trials that a start is allowed at first. It grows until one is refuted.
const FIRST_BUDGET: usize = 16;
/// So many candidates are compared before each inner trial.
const COMPARED: usize = 16;
/// The blame for the cell of a supposition, where the cells that cannot be filled share 1.
const SHARE_OF_SUPPOSITION: f64 = 0.3;
/// A proof is taken to double in length with each so many doublings of the ways to fill the blanks.
const DOUBLINGS: u64 = 10;

/// The script of a trial of one of the `suspects`. There is none if each is in some solution, or if time runs out.
pub fn refute_one(board: &Board, mut suspects: Vec<Key>, deadline: &Deadline) -> Option<Script> {
    let (layout, demands) = (&board.layout, board.layout.demands().for_suppositions(board.digits()));
    let start = TrialBoard::of(board, &demands);
    let mut prover = Prover { board, blame: vec![1.0; layout.size.index_bound()], budget: 0, deadline };
    let in_time = suspects.iter().take_while(|_| !deadline.has_passed());
    let work = HashMap::<Key, f64>::from_iter(in_time.map(|&key| (key, prover.work_after(&start, key))));
    let work = |key: Key| work.get(&key).copied().unwrap_or(0.0);
    // The first starts are those of the cell or the house that takes the least work to settle.
    let to_settle = |key: Key| {
        let each = layout.answered_by(key).iter().map(|&(constraint, _)| board.answers(constraint).map(work).sum());
        each.fold(f64::MAX, f64::min)
    };
    suspects.sort_by_cached_key(|&key| [to_settle(key), work(key)].map(f64::to_bits));
    let mut budget = FIRST_BUDGET;
    while let Some(&key) = suspects.first().filter(|_| !deadline.has_passed()) {
        prover.budget = budget;
        match prover.refute(&start, key) {
            Ok(script) => return Some(script),
            Err(Failure::Solved) => suspects.retain(|&other| other != key),
            Err(Failure::GaveUp) => {
                budget = budget.saturating_mul(4);
                let urgency = |key: Key| prover.urgency(&start, Constraint::of_cell(key.candidate().cell));
                suspects.sort_by_cached_key(|&key| (Reverse(urgency(key).map(f64::to_bits)), work(key).to_bits()));
            }
        }
    }
    None
}

enum Failure {
    /// The supposition leads to a solution.
    Solved,
    /// The budget or the time ran out.
    GaveUp,
}

struct Prover<'a> {
    board: &'a Board,
    /// For each cell, how much it has had to do with contradictions.
    blame: Vec<f64>,
    /// The inner trials that are left.
    budget: usize,
    deadline: &'a Deadline,
}

impl<'a> Prover<'a> {
    /// Shows that `key` cannot be true in `outer`.
    fn refute(&mut self, outer: &TrialBoard<'_>, key: Key) -> Result<Script, Failure> {
        let (mut grid, mut cues) = (outer.clone(), Vec::new());
        grid.place(key.candidate());
        while self.survives(&mut grid, key, &mut cues) {
            self.budget = self.budget.checked_sub(1).filter(|_| !self.deadline.has_passed()).ok_or(Failure::GaveUp)?;
            let trial = self.next_trial(&grid).ok_or(Failure::Solved)?;
            cues.push(Cue::Trial(self.refute(&grid, trial)?));
            grid.strike(trial.candidate());
        }
        Ok(Script { supposition: Claim::Is(key.candidate()), cues })
    }

    /// Settles the `grid` in which `key` is supposed, and shares out the blame if that fails.
    fn survives(&mut self, grid: &mut TrialBoard<'_>, key: Key, cues: &mut Vec<Cue>) -> bool {
        let Err(cells) = grid.settle(cues) else { return true };
        cells.by_index().for_each(|cell| self.blame[cell.index()] += 1.0 / cells.len() as f64);
        self.blame[key.candidate().cell.index()] += SHARE_OF_SUPPOSITION;
        false
    }

    fn answers<'s>(&self, grid: &'s TrialBoard<'_>, constraint: Constraint) -> impl Iterator<Item = Key> + 's
    where
        'a: 's,
    {
        self.board.answers(constraint).filter(|key| grid.has(key.candidate()))
    }

    /// The mean blame of its answers, for the square of their number. There is none unless it has several.
    fn urgency(&self, grid: &TrialBoard<'_>, constraint: Constraint) -> Option<f64> {
        let blames = self.answers(grid, constraint).map(|key| self.blame[key.candidate().cell.index()]);
        let (count, blame) = blames.fold((0.0, 0.0), |(count, all), own| (count + 1.0, all + own));
        (count >= 2.0).then(|| blame / (count * count * count))
    }

    /// Of the most urgent constraints, the one whose answers take the least work in all, and its easiest answer.
    fn next_trial(&mut self, grid: &TrialBoard<'_>) -> Option<Key> {
        let urgent = |constraint: Constraint| Some((constraint, self.urgency(grid, constraint)?));
        let mut open = Vec::from_iter(self.board.layout.constraints().filter_map(urgent));
        open.sort_by(|one, other| other.1.total_cmp(&one.1));
        let (mut best, mut known) = (None::<(f64, Key)>, HashMap::new());
        for (constraint, _) in open {
            let (mut total, mut least) = (0.0, None::<(f64, Key)>);
            for key in self.answers(grid, constraint) {
                let work = *known.entry(key).or_insert_with(|| self.work_after(grid, key));
                if work == 0.0 {
                    return Some(key);
                }
                (total, least) = (total + work, least.filter(|least| least.0 <= work).or(Some((work, key))));
                if best.is_some_and(|best| best.0 <= total) {
                    break;
                }
            }
            best = best.filter(|best| best.0 <= total).or(Some((total, least?.1)));
            if known.len() >= COMPARED {
                break;
            }
        }
        Some(best?.1)
    }

    /// A guess at the length of the proof against `key`. It is 0 if that needs no inner trial.
    fn work_after(&mut self, before: &TrialBoard<'_>, key: Key) -> f64 {
        let mut grid = before.clone();
        grid.place(key.candidate());
        if !self.survives(&mut grid, key, &mut Vec::new()) {
            return 0.0;
        }
        // The bits of a float are close to its logarithm, and unlike `log2` and `powf` are the same on every machine.
        let (bits, one) = (grid.fillings().to_bits(), 1.0_f64.to_bits());
        f64::from_bits(one + (bits - one) / DOUBLINGS)
    }
}
