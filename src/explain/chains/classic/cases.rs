//! Turning the proofs of some cases into lines to read and arrows to draw.

use super::fact::Fact;
use super::proof::{Cause, Proof};
use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::chains::script::{Ending, Line};
use crate::explain::step::{Role, Step, Strength};

/// The lines of the `proofs` from these `assumptions`, one case after another.
pub fn lines_of(assumptions: &[Fact], proofs: &[Proof], ending: Ending, board: &Board) -> Vec<Line> {
    let case = |(&assumption, proof): (&Fact, &Proof)| {
        let lines = proof.script(assumption).replay(board, ending);
        debug_assert!(lines.is_some(), "a proof holds on the board that it was found on");
        lines.unwrap_or_default()
    };
    assumptions.iter().zip(proofs).flat_map(case).collect()
}

/// Adds the marks and links of `proofs`, one for each case. Trials inside a trial are not drawn.
pub fn draw(mut step: Step, proofs: &[Proof], board: &Board) -> Step {
    let (mut ons, mut offs) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
    for proof in proofs {
        for &(fact, cause) in &proof.inferences {
            let (marks, strength) =
                if fact.is_on() { (&mut ons, Strength::Strong) } else { (&mut offs, Strength::Weak) };
            marks.insert(fact.candidate());
            if !matches!(cause, Cause::Lemma(_)) {
                cause.parents(fact, &proof.lemmas, board, |parent| {
                    step.link(parent.candidate(), fact.candidate(), strength)
                });
            }
        }
    }
    step.marking(Role::Both, ons & offs).marking(Role::True, ons).marking(Role::False, offs)
}
