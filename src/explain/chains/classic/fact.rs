//! Statements that a candidate is true or false, and sets of them.

use crate::explain::constraint::{Key, bits};
use crate::explain::deduction::Deduction;
use crate::explain::reason::Claim;
use crate::explain::{Candidate, Technique};

/// "This candidate is true", or "this candidate is false".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact(u16);

impl Fact {
    pub const COUNT: usize = Key::COUNT * 2;

    #[inline]
    pub const fn on(key: Key) -> Self {
        Self(key.index() as u16 * 2 + 1)
    }

    #[inline]
    pub const fn off(key: Key) -> Self {
        Self(key.index() as u16 * 2)
    }

    #[inline]
    pub const fn is_on(self) -> bool {
        self.0 & 1 != 0
    }

    #[inline]
    pub const fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    #[inline]
    pub const fn key(self) -> Key {
        Key::at(self.index() / 2)
    }

    #[inline]
    pub const fn candidate(self) -> Candidate {
        self.key().candidate()
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn claim(self) -> Claim {
        if self.is_on() { Claim::Is(self.candidate()) } else { Claim::IsNot(self.candidate()) }
    }

    /// What to do once the fact is proved.
    pub fn deduction(self, technique: Technique) -> Deduction {
        if self.is_on() {
            Deduction::placing(technique, self.candidate())
        } else {
            Deduction::removing(technique, [self.candidate()].into_iter().collect())
        }
    }
}

/// A set of facts, one bit each.
#[derive(Clone, Copy)]
pub struct Facts([u64; Fact::COUNT.div_ceil(64)]);

impl Facts {
    pub const EMPTY: Self = Self([0; _]);

    #[inline]
    pub fn contains(&self, fact: Fact) -> bool {
        self.0[fact.index() / 64] >> (fact.index() % 64) & 1 != 0
    }

    /// Adds `fact`, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, fact: Fact) -> bool {
        let is_new = !self.contains(fact);
        self.0[fact.index() / 64] |= 1 << (fact.index() % 64);
        is_new
    }

    /// Keeps only the facts that are in `other` too.
    #[inline]
    pub fn intersect(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours &= theirs);
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Fact> {
        self.0
            .iter()
            .zip((0..).step_by(64))
            .flat_map(|(&word, first): (&u64, u16)| bits(word).map(move |bit| Fact(first + bit as u16)))
    }
}
