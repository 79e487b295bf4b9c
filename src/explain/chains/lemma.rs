//! Arguments inside a chain that are more than one link: a pattern that has appeared, or a trial that has failed.

use std::rc::Rc;

use super::fact::Fact;
use super::net::Proof;
use crate::explain::board::Board;
use crate::explain::candidate::CandidateSet;
use crate::explain::finds::GO_ON;
use crate::explain::patterns::fish::{self, Fish};
use crate::explain::patterns::locked::{self, Locked};
use crate::explain::patterns::subsets::{self, Subset};
use crate::explain::slot::Key;
use crate::grid::DigitSet;

/// Why some candidates are false.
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
            GO_ON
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
