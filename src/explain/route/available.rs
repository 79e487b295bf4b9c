//! "What else is there?": every step that applies in one position.

use crate::explain::board::Board;
use crate::explain::candidate::{Candidate, CandidateSet};
use crate::explain::guide::Guide;
use crate::explain::position::Position;
use crate::explain::reason::{Causes, Inference, Reason};
use crate::explain::step::Step;
use crate::explain::stop::Stop;
use crate::explain::technique::{Technique, Tier};
use crate::explain::wording::digits_in_cells;
use crate::solver::Deadline;
use crate::text::{Message, message};

/// The steps of one technique.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StepGroup {
    /// The technique.
    pub technique: Technique,
    /// At least one. Those that finish the puzzle come first, then those that unlock singles, and short before long.
    pub steps: Vec<AvailableStep>,
}

/// A step, and what it is good for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AvailableStep {
    /// The step.
    pub step: Step,
    /// The singles that there are right after it and were not before, in reading order.
    pub unlocks: Vec<Candidate>,
    /// Whether singles alone solve the puzzle after it, and did not before.
    pub finishes: bool,
}

impl AvailableStep {
    /// What it unlocks, in words, unless that is nothing.
    pub fn outcome(&self) -> Option<Message> {
        let singles = digits_in_cells(self.unlocks.iter().copied());
        match (self.unlocks.is_empty(), self.finishes) {
            (true, false) => None,
            (true, true) => Some(message!("explain-finishes")),
            (false, false) => Some(message!("explain-unlocks", singles = singles)),
            (false, true) => Some(message!("explain-unlocks-and-finishes", singles = singles)),
        }
    }
}

/// Every step that applies in `position`, grouped by technique from the easiest to the hardest.
///
/// Steps of one technique that do the same are given once. Nearly every wrong candidate has chains and sets of several
/// kinds, so a step beyond the named patterns is given only if it removes something that no step before it does, and
/// has no other step inside it. A trial is given only if there is no other step.
///
/// # Errors
///
/// As for [`hint`](crate::explain::hint).
pub fn all_steps(position: &Position, deadline: &Deadline) -> Result<Vec<StepGroup>, Stop> {
    let (guide, board) = (Guide::new(position, deadline)?, &position.board);
    let simplest = guide.next(board)?;
    let (singles, only_singles_left) = (board.singles(), singles_solve(board.clone()));
    let (mut groups, mut removed) = (Vec::new(), CandidateSet::EMPTY);
    let is_listed = |technique: &Technique| technique.tier() != Tier::LastResort || *technique == simplest.technique;
    for technique in Technique::ALL.iter().copied().filter(is_listed) {
        let is_abundant = matches!(
            technique.tier(),
            Tier::Advanced | Tier::Intricate | Tier::Exotic | Tier::Chain | Tier::Supposition
        );
        let (mut steps, mut effects) = (Vec::new(), Vec::new());
        for step in guide.steps(technique, board) {
            let mut after = position.clone();
            after.apply(&step);
            let effect = board.candidates() - after.board.candidates();
            let eliminated: CandidateSet = effect - step.placements.iter().copied().collect();
            let adds_nothing = (eliminated - removed).is_empty() || step.reasons.iter().any(is_a_step_itself);
            if effects.contains(&effect) || (is_abundant && adds_nothing) {
                continue;
            }
            effects.push(effect);
            removed |= eliminated;
            let unlocks = (after.board.singles() - singles).to_vec();
            steps.push(AvailableStep { step, unlocks, finishes: !only_singles_left && singles_solve(after.board) });
        }
        steps.sort_by_key(|found| (!found.finishes, found.unlocks.is_empty(), found.step.reasons.len()));
        groups.extend((!steps.is_empty()).then_some(StepGroup { technique, steps }));
    }
    if guide.is_late() { Err(Stop::Timeout) } else { Ok(groups) }
}

/// Whether a line of a chain holds without any supposition.
fn is_a_step_itself(line: &Reason) -> bool {
    match &line.inference {
        Inference::Forced { causes, .. } | Inference::Pattern { causes, .. } => *causes == Causes::default(),
        _ => false,
    }
}

fn singles_solve(mut board: Board) -> bool {
    board.fill_singles();
    board.blanks().is_empty()
}
