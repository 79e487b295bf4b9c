//! A set of techniques.

use std::fmt;

use super::technique::{Technique, Tier};

/// A set of techniques, such as those that a player does not want in hints.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TechniqueSet(u128);

impl TechniqueSet {
    /// The set with no technique.
    pub const EMPTY: Self = Self(0);

    pub(super) const fn of_tiers(tiers: &[Tier]) -> Self {
        let (mut members, mut pair) = (0, 0);
        while pair < Technique::ALL.len() * tiers.len() {
            let technique = Technique::ALL[pair / tiers.len()];
            if technique.tier() as u8 == tiers[pair % tiers.len()] as u8 {
                members |= 1 << technique as u8;
            }
            pair += 1;
        }
        Self(members)
    }

    /// Whether `technique` is in the set.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u8 & 1 != 0
    }

    /// Adds `technique`.
    pub const fn insert(&mut self, technique: Technique) {
        self.0 |= 1 << technique as u8;
    }

    /// Takes `technique` out.
    pub const fn remove(&mut self, technique: Technique) {
        self.0 &= !(1 << technique as u8);
    }

    pub(super) const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// The members, from easy to hard.
    pub fn iter(self) -> impl Iterator<Item = Technique> + Clone {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| Technique::ALL[rest.trailing_zeros() as usize])
    }
}

impl FromIterator<Technique> for TechniqueSet {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        let mut set = Self::EMPTY;
        techniques.into_iter().for_each(|technique| set.insert(technique));
        set
    }
}

impl fmt::Debug for TechniqueSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
