//! What follows from an assumption, and why.

use std::ops::{Index, IndexMut};

use super::fact::{Fact, Facts};
use super::proof::{Cause, Lemma, Proof};
use crate::explain::board::Board;
use crate::explain::constraint::Key;

/// The facts that follow from an assumption, each with its first cause.
#[derive(Clone)]
pub struct Net {
    pub facts: Facts,
    /// A fact that follows although its opposite is among the facts.
    pub clash: Option<Fact>,
    pub lemmas: Vec<Lemma>,
    /// Has meaning only for the facts and the clash.
    pub causes: [Cause; Fact::COUNT],
}

impl Net {
    pub const EMPTY: Self = Self { facts: Facts::EMPTY, clash: None, lemmas: Vec::new(), causes: [Cause::Assumed; _] };

    pub fn clear(&mut self) {
        (self.facts, self.clash) = (Facts::EMPTY, None);
        self.lemmas.clear();
    }

    /// The facts that all of `nets` have.
    #[inline]
    pub fn agreed<'n>(mut nets: impl Iterator<Item = &'n Self>) -> Facts {
        let mut common = nets.next().map_or(Facts::EMPTY, |net| net.facts);
        nets.for_each(|net| common.intersect(&net.facts));
        common
    }

    /// The number of facts that `goal` rests on, itself included, unless that is above `limit`.
    pub fn size(&self, goal: Fact, limit: usize, board: &Board) -> Option<usize> {
        let (mut seen, mut size) = (Facts::EMPTY, 0);
        let mut enter = |fact: Fact| {
            let is_new = size <= limit && seen.insert(fact);
            size += usize::from(is_new);
            is_new
        };
        self.walk(goal, board, &mut enter, &mut |_| {});
        (size <= limit).then_some(size)
    }

    /// The proof of `goal`.
    pub fn proof(&self, goal: Fact, board: &Board) -> Proof {
        self.proof_of(&[goal], &Facts::EMPTY, board)
    }

    /// The proof of the clash, taking the `known` facts for granted.
    pub fn refutation(&self, clash: Fact, known: &Facts, board: &Board) -> Proof {
        self.proof_of(&[clash.opposite(), clash], known, board)
    }

    /// The same for a contradiction that `inner` derives from this net without using an assumption of its own.
    pub fn refutation_through(&self, mut inner: Proof, known: &Facts, board: &Board) -> Proof {
        let Proof { mut inferences, premises, .. } = self.proof_of(&inner.premises, known, board);
        inferences.append(&mut inner.inferences);
        Proof { inferences, premises, ..inner }
    }

    fn proof_of(&self, goals: &[Fact], known: &Facts, board: &Board) -> Proof {
        let (mut seen, mut inferences, mut premises) = (Facts::EMPTY, Vec::new(), Vec::new());
        let mut enter = |fact: Fact| {
            let is_new = seen.insert(fact);
            if is_new && known.contains(fact) {
                premises.push(fact);
            }
            is_new && !known.contains(fact)
        };
        for &goal in goals {
            self.walk(goal, board, &mut enter, &mut |fact| inferences.push((fact, self.causes[fact.index()])));
        }
        Proof { inferences, lemmas: self.lemmas.clone(), premises }
    }

    /// Goes back from `fact` through every parent that `enter` accepts, and leaves each fact after its parents.
    pub fn walk(&self, fact: Fact, board: &Board, enter: &mut impl FnMut(Fact) -> bool, leave: &mut impl FnMut(Fact)) {
        if enter(fact) {
            self.causes[fact.index()]
                .parents(fact, &self.lemmas, board, |parent| self.walk(parent, board, enter, leave));
            leave(fact);
        }
    }
}

/// A net for each candidate of a board. They are large, so one set serves many boards in turn.
#[derive(Default)]
pub struct Nets {
    nets: Vec<Net>,
    /// For each candidate, the place of its net.
    places: Vec<u16>,
}

impl Nets {
    /// Gives each candidate of `board` a net, with whatever was last in it.
    pub fn lay_out(&mut self, board: &Board) {
        self.nets.resize(self.nets.len().max(board.candidates().len()), Net::EMPTY);
        self.places.resize(Key::COUNT, 0);
        board.keys().zip(0..).for_each(|(key, place)| self.places[key.index()] = place);
    }
}

impl Index<Key> for Nets {
    type Output = Net;

    #[inline]
    fn index(&self, key: Key) -> &Net {
        &self.nets[usize::from(self.places[key.index()])]
    }
}

impl IndexMut<Key> for Nets {
    #[inline]
    fn index_mut(&mut self, key: Key) -> &mut Net {
        &mut self.nets[usize::from(self.places[key.index()])]
    }
}
