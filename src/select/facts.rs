//! What is known of a puzzle, in few enough bytes to keep for millions.

use crate::explain::{self, Difficulty, Grade, Level, Rating, TechniqueSet};
use crate::grid::Grid;
use crate::rules::Rules;
use crate::solver::{Deadline, Verdict};

/// What has been found out about a puzzle. Each stage costs far more than the one before, so they come one by one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Facts {
    /// How many clues it has.
    pub clues: u8,
    /// `None` until it has been solved.
    pub verdict: Option<Verdict>,
    /// `None` until it has been rated, and unless it is a classic with one solution.
    pub difficulty: Option<Difficulty>,
    /// The same for a puzzle of any kind.
    grade: Option<Grade>,
    techniques: Option<Packed>,
}

/// A set without its alignment, which would double the size of [`Facts`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed)]
struct Packed(TechniqueSet);

/// How much is known of a puzzle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Depth {
    Seen,
    Solved,
    /// It has its level, though its rating may be `9.5+`.
    Rated,
    /// Its rating is final.
    Measured,
    /// The techniques of its hints are known. That is slow to find, and only a filter by technique needs it.
    Planned,
}

/// What puzzles can be put in order by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SortKey {
    /// The easiest first. A variant comes after the classics of its level.
    Rating,
    /// The fewest clues first.
    Clues,
    /// One solution, then several, then none.
    Verdict,
    /// The hardest technique, from easy to hard.
    Technique,
}

impl SortKey {
    /// How much must be known of a puzzle to rank it.
    pub(crate) const fn depth(self) -> Depth {
        match self {
            Self::Clues => Depth::Seen,
            Self::Verdict => Depth::Solved,
            Self::Rating | Self::Technique => Depth::Measured,
        }
    }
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

    /// The same under any rules. A variant gets [its level](explain::grade) and no rating.
    #[must_use]
    pub fn rated_under(self, rules: &Rules, clues: &Grid, deadline: &Deadline) -> Self {
        if rules.is_classic() {
            return self.rated(clues, deadline);
        }
        let graded = explain::grade(rules, clues, deadline);
        Self { grade: graded.ok(), ..self.of_variant(graded.err().unwrap_or(Verdict::Unique)) }
    }

    /// The same with a variant's verdict, and nothing more to find out.
    pub(crate) fn of_variant(self, verdict: Verdict) -> Self {
        Self { techniques: Some(Packed(TechniqueSet::EMPTY)), ..self.with_verdict(verdict) }
    }

    pub(crate) fn with_rating(self, rated: Result<Difficulty, Verdict>) -> Self {
        let grade = rated.ok().map(|found| Grade { level: found.rating.level(), hardest: found.hardest });
        Self { difficulty: rated.ok(), grade, ..self.with_verdict(rated.err().unwrap_or(Verdict::Unique)) }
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

    /// The level, once it is known.
    pub fn level(&self) -> Option<Level> {
        self.grade.map(|grade| grade.level)
    }

    #[cfg(feature = "gui")]
    pub(crate) fn depth(&self) -> Depth {
        match (self.verdict, self.rating()) {
            _ if self.techniques.is_some() => Depth::Planned,
            (None, _) => Depth::Seen,
            (Some(Verdict::Unique), None) => Depth::Solved,
            (_, Some(Rating::BEYOND)) => Depth::Rated,
            _ => Depth::Measured,
        }
    }

    /// The puzzle's rank by `key`. `None` if it has none, or none yet; such puzzles belong at the end.
    pub fn rank(&self, key: SortKey) -> Option<u8> {
        match key {
            SortKey::Rating => {
                let tenths = self.rating().unwrap_or(self.level()?.ceiling()).tenths().unwrap_or(u8::MAX);
                Some(tenths.saturating_mul(2).saturating_add(self.rating().is_none().into()))
            }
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
