//! What a puzzle must be like to be chosen. `select`, the list in the window and the generator all go by this.

use super::facts::{Depth, Facts};
use crate::explain::{Level, Nested, Rating, Technique, rate_up_to};
use crate::grid::Grid;
use crate::rules::Rules;
use crate::solver::{Deadline, Verdict, solve_under};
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
    /// The level, which a variant has too.
    pub level: Option<Level>,
    /// A technique that [the puzzle's hints use](crate::explain::techniques_used).
    pub technique: Option<Technique>,
    /// The same, and they use none that is harder. A quick test comes first, which may pass over such a puzzle.
    pub(crate) exercise_in: Option<Technique>,
}

impl Filter {
    /// The verdicts that a finished search can give.
    pub const VERDICTS: [Verdict; 4] = [Verdict::Unique, Verdict::Multiple, Verdict::None, Verdict::Conflict];

    /// Whether `facts` show that the puzzle meets every condition.
    pub fn accepts(&self, facts: &Facts) -> bool {
        self.may_accept(facts)
            && (self.verdict.is_none() || facts.verdict.is_some())
            && (self.rating.is_none() || facts.rating().is_some())
            && (self.level.is_none() || facts.level().is_some())
            && (self.depth() < Depth::Planned || facts.techniques().is_some())
    }

    /// Whether it meets them as far as `facts` go, so that it is worth finding out more.
    pub fn may_accept(&self, facts: &Facts) -> bool {
        let fits_verdict = |verdict: Verdict| {
            self.verdict.is_none_or(|wanted| wanted == verdict) && (verdict == Verdict::Unique || !self.needs_rating())
        };
        self.clues.is_none_or(|span| span.contains(facts.clues))
            && facts.verdict.is_none_or(fits_verdict)
            && self.rating.zip(facts.rating()).is_none_or(|(span, rating)| span.contains(rating))
            && self.level.zip(facts.level()).is_none_or(|(wanted, level)| wanted == level)
            && facts.techniques().is_none_or(|used| {
                self.technique.is_none_or(|technique| used.contains(technique))
                    && self.exercise_in.is_none_or(|technique| used.iter().last() == Some(technique))
            })
    }

    /// How much must be known of a puzzle to judge it.
    pub(crate) fn depth(&self) -> Depth {
        match () {
            () if self.technique.or(self.exercise_in).is_some() => Depth::Planned,
            () if self.needs_nested_rating() => Depth::Measured,
            () if self.needs_rating() => Depth::Rated,
            () if self.verdict.is_some() => Depth::Solved,
            () => Depth::Seen,
        }
    }

    /// Whether a puzzle has to be rated to be judged.
    const fn needs_rating(&self) -> bool {
        self.rating.is_some() || self.level.is_some()
    }

    /// Whether its range ends among the ratings of nested chains, which take long to measure.
    fn needs_nested_rating(&self) -> bool {
        self.rating.is_some_and(|span| span.low > Some(Rating::NESTED) || span.high >= Some(Rating::NESTED))
    }

    /// Finds out no more about a puzzle than it takes to judge it. If it is accepted, gives its `facts` with that.
    /// A variant has a level, but meets no condition on the rating or a technique.
    ///
    /// # Errors
    /// [`Verdict::Timeout`] if the deadline passes before that is known.
    pub fn judge(
        &self,
        rules: &Rules,
        clues: &Grid,
        facts: Facts,
        deadline: &Deadline,
    ) -> Result<Option<Facts>, Verdict> {
        let mut facts = match (self.verdict, facts.verdict) {
            (Some(_), None) => facts.with_verdict(solve_under(rules, clues, 2, deadline).verdict),
            _ => facts,
        };
        if !rules.is_classic() && self.depth() >= Depth::Rated && self.may_accept(&facts) {
            facts = facts.rated_under(rules, clues, deadline);
        }
        if facts.verdict == Some(Verdict::Timeout) {
            return Err(Verdict::Timeout);
        }
        if rules.is_classic() && self.needs_rating() && self.may_accept(&facts) {
            let is_measured = self.needs_nested_rating();
            let nested = if is_measured { Nested::Measured } else { Nested::Skipped };
            let Some(rated) = rate_up_to(clues, self.ceiling(), nested, deadline).transpose() else { return Ok(None) };
            facts = facts.with_rating(rated);
            if rated == Err(Verdict::Timeout) || (is_measured && facts.rating() == Some(Rating::BEYOND)) {
                return Err(Verdict::Timeout);
            }
        }
        if rules.is_classic() && self.depth() == Depth::Planned && self.may_accept(&facts) {
            if self.exercise_in.is_some_and(|technique| !technique.seems_hardest_in(clues, deadline)) {
                return Ok(None);
            }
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
