//! What a puzzle must be like to be chosen.

use super::facts::Facts;
use crate::explain::{Level, Nested, Rating, Technique, rate_with};
use crate::grid::Grid;
use crate::solver::{Deadline, Engine, Verdict};
use crate::span::Span;

/// Conditions that must all hold. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// The number of clues.
    pub clues: Option<Span<u8>>,
    /// The verdict.
    pub verdict: Option<Verdict>,
    /// The rating. [`Rating::BEYOND`] is only in a range with no upper end.
    pub rating: Option<Span<Rating>>,
    /// The level.
    pub level: Option<Level>,
    /// A technique that [the puzzle's hints use](crate::explain::techniques_used).
    pub technique: Option<Technique>,
}

impl Filter {
    /// The verdicts that a finished search can give.
    pub const VERDICTS: [Verdict; 4] = [Verdict::Unique, Verdict::Multiple, Verdict::None, Verdict::Conflict];

    /// Whether `facts` show that the puzzle meets every condition.
    pub fn accepts(&self, facts: &Facts) -> bool {
        self.may_accept(facts)
            && (self.verdict.is_none() || facts.verdict.is_some())
            && (!self.needs_rating() || facts.difficulty.is_some())
            && (self.technique.is_none() || facts.techniques().is_some())
    }

    /// Whether it meets them as far as `facts` go, so that it is worth finding out more.
    pub fn may_accept(&self, facts: &Facts) -> bool {
        let fits_verdict = |verdict: Verdict| {
            self.verdict.is_none_or(|wanted| wanted == verdict) && (verdict == Verdict::Unique || !self.needs_rating())
        };
        self.clues.is_none_or(|span| span.contains(facts.clues))
            && facts.verdict.is_none_or(fits_verdict)
            && facts.difficulty.is_none_or(|difficulty| {
                self.rating.is_none_or(|span| span.contains(difficulty.rating))
                    && self.level.is_none_or(|level| level == difficulty.rating.level())
            })
            && self.technique.zip(facts.techniques()).is_none_or(|(technique, used)| used.contains(technique))
    }

    /// Whether a puzzle has to be rated to be judged.
    pub const fn needs_rating(&self) -> bool {
        self.rating.is_some() || self.level.is_some()
    }

    /// Whether its range ends among the ratings of nested chains, which take long to measure.
    pub(crate) fn needs_nested_rating(&self) -> bool {
        self.rating.is_some_and(|span| span.low > Some(Rating::NESTED) || span.high >= Some(Rating::NESTED))
    }

    /// Finds out no more about a puzzle than it takes to judge it. If it is accepted, gives its `facts` with that.
    ///
    /// # Errors
    /// [`Verdict::Timeout`] if the deadline passes before that is known.
    pub fn judge(&self, clues: &Grid, facts: Facts, deadline: &Deadline) -> Result<Option<Facts>, Verdict> {
        let mut facts = match (self.verdict, facts.verdict) {
            (Some(_), None) => facts.with_verdict(Engine::Fast.solve(clues, 2, deadline).verdict),
            _ => facts,
        };
        if facts.verdict == Some(Verdict::Timeout) {
            return Err(Verdict::Timeout);
        }
        if self.needs_rating() && self.may_accept(&facts) {
            let is_measured = self.needs_nested_rating();
            let nested = if is_measured { Nested::Measured } else { Nested::Skipped };
            let Some(rated) = rate_with(nested, clues, self.ceiling(), deadline).transpose() else { return Ok(None) };
            facts = facts.with_rating(rated);
            if rated == Err(Verdict::Timeout) || (is_measured && facts.rating() == Some(Rating::BEYOND)) {
                return Err(Verdict::Timeout);
            }
        }
        if self.technique.is_some() && self.may_accept(&facts) {
            facts = facts.with_techniques(clues, deadline).ok_or(Verdict::Timeout)?;
        }
        Ok(Some(facts).filter(|facts| self.accepts(facts)))
    }

    /// No puzzle with a higher rating is accepted.
    fn ceiling(&self) -> Rating {
        let ceilings = [self.rating.and_then(|span| span.high), self.level.map(Level::ceiling)];
        ceilings.into_iter().flatten().min().unwrap_or(Rating::BEYOND)
    }
}
