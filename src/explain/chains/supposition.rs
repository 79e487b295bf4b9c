//! The hard step of a planned route: suppose a digit, follow the singles and the rules, and meet a contradiction.

use super::narrate;
use super::script::{Cue, Ending, Line, Script};
use super::shortlist::length_bonus;
use super::supposer::Supposer;
use crate::explain::argument::Argument;
use crate::explain::board::Board;
use crate::explain::candidate::{Candidate, CandidateSet};
use crate::explain::collector::{CONTINUE, Flow, StepCollector};
use crate::explain::deduction::Deduction;
use crate::explain::reason::{Claim, Inference};
use crate::explain::step::{Role, Step};
use crate::explain::technique::Technique;
use crate::explain::wording::Focus;
use crate::grid::Union;

/// The most trial digits, the supposed one included, that a reader is asked to keep track of below a rating of 9.
pub const MOST_DIGITS: usize = 10;

/// How much a proof asks of its reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ProofSize {
    /// The digits that it tries, supposed or forced.
    pub digits: usize,
    /// The patterns and the further rules that it uses on the way.
    pub patterns: usize,
    /// The trials inside it.
    pub trials: usize,
}

impl ProofSize {
    pub fn of(lines: &[Line]) -> Self {
        let count = |test: fn(&Inference) -> bool| lines.iter().filter(|line| test(&line.inference)).count();
        Self {
            digits: count(|inference| inference.places().is_some()),
            patterns: count(|inference| matches!(inference, Inference::Pattern { .. } | Inference::Demand { .. })),
            trials: count(|inference| matches!(inference, Inference::Refuted(_))),
        }
    }

    /// That of a script without trials, which its replay may only make smaller.
    pub fn of_script(script: &Script) -> Self {
        let before_last = &script.cues[..script.cues.len().saturating_sub(1)];
        let patterns = before_last.iter().filter(|cue| !matches!(cue, Cue::Constraint(_))).count();
        Self { digits: script.cues.len() - patterns, patterns, trials: 0 }
    }
}

/// Offers a supposition of at most [`MOST_DIGITS`] lines for each candidate that has one, shortest first.
pub fn find(board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let mut supposer = Supposer::new(board, false);
    let suspects = board.keys().filter(|key| collector.truth(key.candidate()) != Some(true));
    let mut refuted = Vec::from_iter(suspects.filter_map(|key| supposer.refute(key, MOST_DIGITS)));
    refuted.sort_by_key(|script| script.cues.len());
    refuted.iter().try_for_each(|script| offer(script, board, collector))
}

/// Offers the step of a script that ends in a contradiction.
pub fn offer(script: &Script, board: &Board, collector: &mut StepCollector<'_>) -> Flow {
    let Some(lines) = script.replay(board, Ending::Contradiction) else { return CONTINUE };
    let candidate = script.supposition.candidate();
    collector.offer(deduction(candidate, ProofSize::of(&lines)), |_| describe(candidate, lines))
}

/// The removal of `candidate` by a proof of this size.
pub fn deduction(candidate: Candidate, size: ProofSize) -> Deduction {
    if size.trials > 0 {
        return Deduction::removing(Technique::TrialAndError, CandidateSet::only(candidate));
    }
    // The scale knows it as a dynamic chain, in which each line has a true and a false node.
    let chain = if size.patterns > 0 { Technique::DynamicForcingChainsPlus } else { Technique::DynamicForcingChains };
    let rating = chain.base_rating().plus(length_bonus(2 * (size.digits + size.patterns + 1)));
    Deduction { rating, ..Deduction::removing(Technique::Supposition, CandidateSet::only(candidate)) }
}

/// The step whose `lines` lead from `candidate` to a contradiction.
pub fn describe(candidate: Candidate, lines: Vec<Line>) -> Step {
    let size = ProofSize::of(&lines);
    let argument =
        if size.trials > 0 { Argument::Trial(candidate) } else { Argument::Contradiction(Claim::Is(candidate)) };
    let outermost = || lines.iter().filter(|line| line.depth == 1 && !matches!(line.inference, Inference::Suppose(_)));
    let forced = outermost().filter_map(|line| line.inference.places()).collect();
    let ruled_out = outermost().map(|line| line.ruled_out).union();
    let step = deduction(candidate, size).step(Focus::from_cell(candidate.cell), argument);
    narrate::tell(step.marking(Role::True, forced).marking(Role::False, ruled_out), lines)
}
