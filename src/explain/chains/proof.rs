//! A proof: facts, each with its cause.

use std::rc::Rc;

use super::fact::Fact;
use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::collector::CONTINUE;
use crate::explain::constraint::{Constraint, Key};
use crate::explain::patterns::fish::{self, Fish};
use crate::explain::patterns::locked::{self, Locked};
use crate::explain::patterns::subsets::{self, Subset};
use crate::grid::DigitSet;

/// The part of a net that some conclusion needs.
#[derive(Default)]
pub struct Proof {
    /// Each after those that it follows from.
    pub inferences: Vec<(Fact, Cause)>,
    pub lemmas: Vec<Lemma>,
    /// The facts that it takes over from an enclosing assumption.
    pub premises: Vec<Fact>,
    /// The candidate that it shows to be both true and false, if it ends so.
    pub clash: Option<Key>,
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

/// Why some candidates are false, where it takes more than one link: a pattern has appeared, or a trial has failed.
#[derive(Clone)]
pub enum Lemma {
    Locked(Locked),
    HiddenPair(Subset),
    NakedPair(Subset),
    XWing(Fish),
    Refuted(Rc<Proof>),
}

impl Lemma {
    /// Visits the patterns on `board`, of the first kind that has any, with what each removes.
    pub fn patterns(board: &Board, mut visit: impl FnMut(Self, CandidateSet)) {
        let found = std::cell::Cell::new(false);
        let mut take = |lemma: Self, victims: CandidateSet| {
            found.set(true);
            visit(lemma, victims);
            CONTINUE
        };
        for pointing in [true, false] {
            let _ = locked::scan(board, pointing, |locked| {
                take(Self::Locked(locked), board.among_digit(locked.victims(board), locked.digit))
            });
        }
        if !found.get() {
            let _ = subsets::scan_hidden(board, 2, |pair| take(Self::HiddenPair(pair), pair.inside(board)));
        }
        if !found.get() {
            let _ = subsets::scan_naked(board, 2, |pair| take(Self::NakedPair(pair), pair.outside(board)));
        }
        if !found.get() {
            let _ = fish::scan(board, 2, |fish| {
                take(Self::XWing(fish), board.among_digit(fish.victims(board), fish.digit))
            });
        }
    }

    /// Visits the facts that the lemma needs and that `board`, where the chain began, does not show.
    pub fn premises(&self, board: &Board, visit: impl FnMut(Fact)) {
        let gone = match self {
            Self::Locked(Locked { digit, base, cover }) => board.among_digit(base.cells() - cover.cells(), *digit),
            Self::HiddenPair(pair) => pair.outside(board),
            Self::NakedPair(pair) => pair.inside(board),
            Self::XWing(Fish { digit, base, cover }) => {
                board.among(base.cells() - cover.cells(), DigitSet::only(*digit))
            }
            Self::Refuted(proof) => return proof.premises.iter().copied().for_each(visit),
        };
        gone.iter().map(|candidate| Fact::off(Key::of(candidate))).for_each(visit);
    }
}
