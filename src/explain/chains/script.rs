//! A proof reduced to where it looks, and its replay on a board.
//!
//! Every line that is shown comes from such a replay, which works out afresh what holds and why. So a proof can be
//! carried to another position, it ends at the first contradiction, and it keeps no line that its end does not need.

use std::cmp::Reverse;
use std::sync::Arc;

use super::inner;
use crate::explain::board::Board;
use crate::explain::candidate::{Candidate, CandidateSet};
use crate::explain::constraint::{Constraint, Key};
use crate::explain::demands::Demand;
use crate::explain::reason::{Causes, Claim, Inference, Pattern};
use crate::grid::{Cell, CellSet};

/// A supposition, and where to look for its consequences.
#[derive(Clone, Debug)]
pub struct Script {
    pub supposition: Claim,
    pub cues: Vec<Cue>,
}

#[derive(Clone, Debug)]
pub enum Cue {
    /// This constraint has one answer left, or none.
    Constraint(Constraint),
    Pattern(Pattern),
    /// This demand rules something out, or cannot be met.
    Demand(Arc<Demand>),
    /// This inner trial fails.
    Trial(Script),
}

/// What a proof has to arrive at. A contradiction always does instead.
#[derive(Clone, Copy)]
pub enum Ending {
    Contradiction,
    Placing(Candidate),
    Removing(CandidateSet),
}

/// A line of a proof, before it is put into words.
pub struct Line {
    pub depth: usize,
    pub inference: Inference,
    /// The candidates that it needs to be gone.
    pub ruled_out: CandidateSet,
}

impl Script {
    /// The lines that lead to `ending` on `board`, if the script gets there. Cues that do not apply are passed over.
    pub fn replay(&self, board: &Board, ending: Ending) -> Option<Vec<Line>> {
        let mut replay = Replay { board, entries: Vec::new(), in_force: Vec::new(), gone: CandidateSet::EMPTY };
        if !board.candidates().contains(self.supposition.candidate()) {
            return None;
        }
        let last_entries = match (replay.follow(self, 0), ending) {
            (Some(contradiction), _) => vec![contradiction],
            (None, Ending::Contradiction) => return None,
            (None, Ending::Placing(candidate)) => vec![replay.entry_placing(candidate)?],
            (None, Ending::Removing(candidates)) => replay.conclude(candidates)?,
        };
        Some(replay.lines_for(last_entries))
    }
}

/// A line that may or may not be needed.
struct Entry {
    line: Line,
    /// The earlier entries that it rests on.
    premises: Vec<usize>,
    /// The candidates that are false once it holds.
    excludes: CandidateSet,
    /// Their cells, which are quicker to compare.
    cells: CellSet,
}

struct Replay<'a> {
    board: &'a Board,
    entries: Vec<Entry>,
    /// The entries that are not inside a finished trial.
    in_force: Vec<usize>,
    /// All that those exclude.
    gone: CandidateSet,
}

impl Replay<'_> {
    /// Follows a script, and gives the entry of its contradiction if it comes to one.
    fn follow(&mut self, script: &Script, depth: usize) -> Option<usize> {
        let excludes = match script.supposition {
            Claim::Is(candidate) => self.board.rivals(candidate),
            Claim::IsNot(candidate) => CandidateSet::only(candidate),
        };
        self.push(depth, Inference::Suppose(script.supposition), CandidateSet::EMPTY, Vec::new(), excludes);
        self.take_cues(&script.cues, depth + 1)
    }

    /// Like the methods that it calls, this gives the entry of a contradiction if it comes to one.
    fn take_cues(&mut self, cues: &[Cue], depth: usize) -> Option<usize> {
        cues.iter().find_map(|cue| match cue {
            Cue::Constraint(constraint) => self.inspect(*constraint, depth),
            Cue::Pattern(pattern) => self.apply_pattern(*pattern, depth),
            Cue::Demand(demand) => self.apply_demand(demand, depth),
            Cue::Trial(inner) => self.try_out(inner, depth),
        })
    }

    /// Places the last answer to `constraint`. It is a contradiction if there is none.
    fn inspect(&mut self, constraint: Constraint, depth: usize) -> Option<usize> {
        let answers: CandidateSet = self.board.answers(constraint).map(Key::candidate).collect();
        let (requirement, ruled_out) = (self.board.layout.requirement(constraint), answers & self.gone);
        let left = answers - self.gone;
        let mut left = left.iter();
        match (left.next(), left.next()) {
            (None, _) if !answers.is_empty() => {
                let (premises, causes) = self.account_for(ruled_out);
                let inference = Inference::Contradiction { requirement, causes };
                return Some(self.push(depth, inference, ruled_out, premises, CandidateSet::EMPTY));
            }
            (Some(candidate), None) if self.entry_placing(candidate).is_none() => {
                let (premises, causes) = self.account_for(ruled_out);
                let inference = Inference::Forced { candidate, requirement, causes };
                self.push(depth, inference, ruled_out, premises, self.board.rivals(candidate));
            }
            _ => {}
        }
        None
    }

    fn apply_pattern(&mut self, pattern: Pattern, depth: usize) -> Option<usize> {
        let (reach, constraints) = (inner::reach(pattern, self.board), inner::constraints(pattern, self.board));
        let is_met = |constraint: &Constraint| self.board.open()[constraint.index()] == 0;
        if constraints.iter().any(is_met) || !(reach.premises - self.gone).is_empty() {
            return None;
        }
        let victims = reach.victims - self.gone;
        if victims.iter().any(|victim| self.entry_placing(victim).is_some()) {
            // That trial digit leaves the pattern too little room.
            return constraints.into_iter().find_map(|constraint| self.inspect(constraint, depth));
        }
        let (premises, causes) = self.account_for(reach.premises);
        let inference = Inference::Pattern { pattern, causes, removes: victims.to_vec() };
        self.push(depth, inference, reach.premises, premises, victims);
        None
    }

    fn apply_demand(&mut self, demand: &Demand, depth: usize) -> Option<usize> {
        let board = self.board;
        // What the demand rules out once some candidates are gone, unless it cannot be met then.
        let victims_without = |gone: &CandidateSet| {
            let before = Vec::from_iter(demand.cells.iter().map(|&cell| board.possible(cell) - gone.digits_in(cell)));
            let mut after = before.clone();
            demand.narrow(&mut after).then_some(())?;
            let lost = |(at, &cell): (usize, &Cell)| CandidateSet::of(CellSet::only(cell), before[at] - after[at]);
            Some(demand.cells.iter().enumerate().map(lost).fold(CandidateSet::EMPTY, |all, lost| all | lost))
        };
        let mut needed = self.gone & board.within(demand.area);
        let victims = victims_without(&needed);
        if victims.is_some_and(|victims| victims.is_empty()) {
            return None;
        }
        for cell in needed.cells() {
            let fewer = needed - CandidateSet::of(CellSet::only(cell), board.options(cell));
            if victims_without(&fewer).map(|found| found - self.gone) == victims {
                needed = fewer;
            }
        }
        let ((premises, causes), origin) = (self.account_for(needed), demand.origin.clone());
        let Some(victims) = victims else {
            return Some(self.push(depth, Inference::Broken { origin, causes }, needed, premises, CandidateSet::EMPTY));
        };
        self.push(depth, Inference::Demand { origin, causes, removes: victims.to_vec() }, needed, premises, victims);
        None
    }

    fn try_out(&mut self, script: &Script, depth: usize) -> Option<usize> {
        let candidate = script.supposition.candidate();
        if !(self.board.candidates() - self.gone).contains(candidate) {
            return None;
        }
        if self.entry_placing(candidate).is_some() {
            return self.take_cues(&script.cues, depth);
        }
        let (supposition, in_force, gone) = (self.entries.len(), self.in_force.len(), self.gone);
        let contradiction = self.follow(script, depth);
        self.in_force.truncate(in_force);
        self.gone = gone;
        if let Some(contradiction) = contradiction {
            let (inference, premises) = (Inference::Refuted(candidate), vec![supposition, contradiction]);
            self.push(depth, inference, CandidateSet::EMPTY, premises, CandidateSet::only(candidate));
        }
        None
    }

    /// The entries that show `candidates` to be false. A trial digit's hold on its own cell goes without saying.
    fn conclude(&mut self, candidates: CandidateSet) -> Option<Vec<usize>> {
        if !(candidates - self.gone).is_empty() {
            return None;
        }
        let (mut last_entries, mut rest) = (self.account_for(candidates).0, candidates);
        for index in last_entries.clone() {
            let Entry { line, excludes, .. } = &self.entries[index];
            let share = (rest & *excludes).to_vec();
            rest = rest - *excludes;
            if let Some(by) = line.inference.places() {
                let removes = Vec::from_iter(share.into_iter().filter(|victim| victim.cell != by.cell));
                if !removes.is_empty() {
                    let (inference, nothing) = (Inference::RulesOut { by, removes }, CandidateSet::EMPTY);
                    last_entries.push(self.push(1, inference, nothing, vec![index], nothing));
                }
            }
        }
        Some(last_entries)
    }

    /// Few and early entries that exclude all of `candidates` between them, and how a line names them.
    fn account_for(&self, candidates: CandidateSet) -> (Vec<usize>, Causes) {
        let left_by =
            |entries: &[usize]| entries.iter().fold(candidates, |left, &index| left - self.entries[index].excludes);
        let (mut chosen, mut left) = (Vec::new(), candidates);
        while !left.is_empty() {
            let (cells, digits) = (left.cells(), left.digits());
            let share = |index: usize| {
                let excludes = &self.entries[index].excludes;
                digits.iter().map(|digit| (excludes.cells_with(digit) & left.cells_with(digit)).len()).sum::<usize>()
            };
            let near = self.in_force.iter().filter(|&&index| !(self.entries[index].cells & cells).is_empty());
            let Some(&best) = near.min_by_key(|&&index| Reverse(share(index))) else { break };
            left = left - self.entries[best].excludes;
            chosen.push(best);
        }
        // Later choices may have covered all that an earlier one was chosen for.
        for place in (0..chosen.len().saturating_sub(2)).rev() {
            if left_by(&[&chosen[..place], &chosen[place + 1..]].concat()).is_empty() {
                chosen.remove(place);
            }
        }
        chosen.sort_unstable();
        let placing = |&index: &usize| Some((index, self.entries[index].line.inference.places()?));
        let (placings, digits): (Vec<usize>, _) = chosen.iter().filter_map(placing).unzip();
        (chosen, Causes { digits, removed: left_by(&placings).to_vec() })
    }

    fn entry_placing(&self, candidate: Candidate) -> Option<usize> {
        self.in_force.iter().copied().find(|&index| self.entries[index].line.inference.places() == Some(candidate))
    }

    fn push(
        &mut self,
        depth: usize,
        inference: Inference,
        ruled_out: CandidateSet,
        premises: Vec<usize>,
        excludes: CandidateSet,
    ) -> usize {
        self.gone |= excludes;
        self.in_force.push(self.entries.len());
        self.entries.push(Entry {
            line: Line { depth, inference, ruled_out },
            premises,
            excludes,
            cells: excludes.cells(),
        });
        self.entries.len() - 1
    }

    /// The supposition, `last_entries`, and all that they rest on. A pattern lists only the removals that get used.
    fn lines_for(self, last_entries: Vec<usize>) -> Vec<Line> {
        let mut is_needed = vec![false; self.entries.len()];
        last_entries.iter().chain(&[0]).for_each(|&index| is_needed[index] = true);
        let (mut lines, mut used) = (Vec::new(), CandidateSet::EMPTY);
        for (index, Entry { mut line, premises, .. }) in self.entries.into_iter().enumerate().rev() {
            if is_needed[index] {
                premises.into_iter().for_each(|premise| is_needed[premise] = true);
                if let Inference::Pattern { removes, .. } | Inference::Demand { removes, .. } = &mut line.inference
                    && !last_entries.contains(&index)
                {
                    removes.retain(|&victim| used.contains(victim));
                }
                used |= line.ruled_out;
                lines.push(line);
            }
        }
        lines.reverse();
        lines
    }
}
