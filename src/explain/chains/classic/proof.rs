//! A proof: facts, each with its cause.

use std::rc::Rc;

use super::fact::Fact;
use crate::explain::board::Board;
use crate::explain::chains::inner;
use crate::explain::chains::script::{Cue, Script};
use crate::explain::constraint::{Constraint, Key};
use crate::explain::reason::Pattern;

/// The part of a net that some conclusion needs.
#[derive(Default)]
pub struct Proof {
    /// Each after those that it follows from.
    pub inferences: Vec<(Fact, Cause)>,
    pub lemmas: Vec<Lemma>,
    /// The facts that it takes over from an enclosing assumption.
    pub premises: Vec<Fact>,
}

impl Proof {
    /// Where the proof looks after `assumption`, which it need not even use.
    pub fn script(&self, assumption: Fact) -> Script {
        let cue = |&(fact, cause): &(Fact, Cause)| match cause {
            Cause::Assumed | Cause::ExcludedBy(_) => None,
            Cause::LastIn(constraint) => Some(Cue::Constraint(constraint)),
            Cause::Lemma(index) => match &self.lemmas[usize::from(index)] {
                Lemma::Pattern(pattern) => Some(Cue::Pattern(*pattern)),
                Lemma::Refuted(inner) => Some(Cue::Trial(inner.script(fact.opposite()))),
                Lemma::Chain { .. } => None,
            },
        };
        Script { supposition: assumption.claim(), cues: self.inferences.iter().filter_map(cue).collect() }
    }
}

/// Why a fact holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    Assumed,
    /// The candidate is false because this one, which shares a constraint with it, is true.
    ExcludedBy(Key),
    /// The candidate is true because every other answer to this constraint is false.
    LastIn(Constraint),
    /// The candidate is false by the lemma with this index.
    Lemma(u16),
}

impl Cause {
    /// Visits the facts from which `fact` follows in this way.
    #[inline]
    pub fn parents(self, fact: Fact, lemmas: &[Lemma], board: &Board, mut visit: impl FnMut(Fact)) {
        match self {
            Self::Assumed => {}
            Self::ExcludedBy(key) => visit(Fact::on(key)),
            Self::LastIn(constraint) => {
                board.answers(constraint).filter(|&key| key != fact.key()).map(Fact::off).for_each(visit)
            }
            Self::Lemma(index) => lemmas[usize::from(index)].premises(board, visit),
        }
    }
}

/// Why some candidates are false, where it takes more than one link: a pattern or a chain has appeared, or a trial has
/// failed.
#[derive(Clone)]
pub enum Lemma {
    Pattern(Pattern),
    Refuted(Rc<Proof>),
    /// A chain of so many `nodes`, which needs the `premises` to be false. Ratings measure these, and no step tells
    /// them.
    Chain {
        nodes: usize,
        premises: Vec<Key>,
    },
}

impl Lemma {
    /// Visits the facts that the lemma needs and that `board`, where the chain began, does not show.
    pub fn premises(&self, board: &Board, visit: impl FnMut(Fact)) {
        match self {
            Self::Pattern(pattern) => {
                let gone = inner::reach(*pattern, board).premises;
                gone.iter().map(|candidate| Fact::off(Key::of(candidate))).for_each(visit);
            }
            Self::Refuted(proof) => proof.premises.iter().copied().for_each(visit),
            Self::Chain { premises, .. } => premises.iter().copied().map(Fact::off).for_each(visit),
        }
    }
}
