//! What is known of a puzzle, in few enough bytes to keep for millions.

use crate::explain::{self, Difficulty, Rating, TechniqueSet};
use crate::grid::Grid;
use crate::solver::{Deadline, Verdict};

/// What has been found out about a puzzle. Each stage costs far more than the one before, so they come one by one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Facts {
    /// How many clues it has.
    pub clues: u8,
    /// `None` until it has been solved.
    pub verdict: Option<Verdict>,
    /// `None` until it has been rated, and unless it has one solution.
    pub difficulty: Option<Difficulty>,
    techniques: Option<Packed>,
}

/// A set without its alignment, which would double the size of [`Facts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed)]
struct Packed(TechniqueSet);

/// What puzzles can be put in order by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SortKey {
    /// The easiest first.
    Rating,
    /// The fewest clues first.
    Clues,
    /// One solution, then several, then none.
    Verdict,
    /// The hardest technique, from easy to hard.
    Technique,
}

impl Facts {
    /// What can be seen at a glance.
    pub fn of(clues: &Grid) -> Self {
        Self { clues: clues.filled().len().try_into().unwrap_or(u8::MAX), ..Self::default() }
    }

    /// The same with this verdict.
    #[must_use]
    pub const fn with_verdict(self, verdict: Verdict) -> Self {
        Self { verdict: Some(verdict), ..self }
    }

    /// The same with the difficulty that [`explain::rate`] gives, or else with its verdict.
    #[must_use]
    pub fn rated(self, clues: &Grid, deadline: &Deadline) -> Self {
        self.with_rating(explain::rate(clues, deadline))
    }

    /// All that there is to know of a puzzle that gets no rating and no hints.
    #[cfg(feature = "gui")]
    pub(crate) fn without_rating(self, verdict: Verdict) -> Self {
        Self { techniques: Some(Packed(TechniqueSet::EMPTY)), ..self.with_verdict(verdict) }
    }

    pub(crate) fn with_rating(self, rated: Result<Difficulty, Verdict>) -> Self {
        Self { difficulty: rated.ok(), ..self.with_verdict(rated.err().unwrap_or(Verdict::Unique)) }
    }

    /// The same with the [techniques that its hints use](explain::techniques_used). `None` if the deadline passes.
    pub fn with_techniques(self, clues: &Grid, deadline: &Deadline) -> Option<Self> {
        Some(Self { techniques: Some(Packed(explain::techniques_used(clues, deadline)?)), ..self })
    }

    /// The techniques that its hints use, once they are known.
    pub fn techniques(&self) -> Option<TechniqueSet> {
        self.techniques.map(|Packed(techniques)| techniques)
    }

    /// The rating, once it is known.
    pub fn rating(&self) -> Option<Rating> {
        self.difficulty.map(|difficulty| difficulty.rating)
    }

    /// The puzzle's rank by `key`. `None` if it has none, or none yet; such puzzles belong at the end.
    pub fn rank(&self, key: SortKey) -> Option<u8> {
        match key {
            SortKey::Rating => Some(self.rating()?.tenths().unwrap_or(u8::MAX)),
            SortKey::Clues => Some(self.clues),
            SortKey::Technique => Some(self.difficulty?.hardest as u8),
            SortKey::Verdict => Some(match self.verdict? {
                Verdict::Unique => 0,
                Verdict::Multiple | Verdict::Solvable => 1,
                Verdict::None => 2,
                Verdict::Conflict => 3,
                Verdict::Timeout => 4,
            }),
        }
    }
}
