//! What a search found.

use crate::grid::Grid;

/// How many solutions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The digits break a rule as they stand: one is repeated in a house, say, or a cage is past its sum.
    Conflict,
    /// There is no solution.
    None,
    /// There is exactly one solution.
    Unique,
    /// There are two or more.
    Multiple,
    /// There is at least one, and a limit of 1 ended the search there. No other limit gives this verdict.
    Solvable,
    /// The search was stopped before it could tell.
    Timeout,
}

impl Verdict {
    /// The word that the command line prints.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Conflict => "conflict",
            Self::None => "none",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Solvable => "solvable",
            Self::Timeout => "timeout",
        }
    }
}

/// How many solutions a search found: an [`Outcome`] without the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// How many solutions the grid has, as far as the search could tell.
    pub verdict: Verdict,
    /// The number of solutions found, at most the limit.
    pub count: u64,
    /// Whether `count` is exact. If not, the limit or the deadline stopped the search, and there may be more.
    pub complete: bool,
}

impl Count {
    pub(super) const CONFLICT: Self = Self { verdict: Verdict::Conflict, count: 0, complete: true };

    /// Sums up a search that found `found` solutions and, if `exhausted`, looked everywhere.
    ///
    /// A count that reaches the limit is never complete, so that it reads the same from every engine.
    #[inline]
    pub(super) fn new(found: u64, limit: u64, exhausted: bool) -> Self {
        let limit = limit.max(1);
        let count = found.min(limit);
        let complete = exhausted && count < limit;
        let verdict = match (count, complete) {
            (2.., _) => Verdict::Multiple,
            (1, true) => Verdict::Unique,
            (0, true) => Verdict::None,
            _ if count == limit => Verdict::Solvable,
            _ => Verdict::Timeout,
        };
        Self { verdict, count, complete }
    }
}

impl<G> From<Outcome<G>> for Count {
    fn from(Outcome { verdict, count, complete, .. }: Outcome<G>) -> Self {
        Self { verdict, count, complete }
    }
}

/// The result of a search. A [`Batch`](super::Batch) of [`ClassicGrid`](crate::grid::ClassicGrid)s has its solutions in those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome<G = Grid> {
    /// How many solutions the grid has, as far as the search could tell.
    pub verdict: Verdict,
    /// A solution, if one was found. A search that timed out may have one.
    pub solution: Option<G>,
    /// The number of solutions found.
    pub count: u64,
    /// Whether the search ran to its end, so that `count` is exact.
    pub complete: bool,
    /// How many digits the search tried. The classic engines count forced digits too; `fast` does not, and in a
    /// [`Batch`](super::Batch) its figure depends on the CPU and on the other grids.
    pub guesses: u64,
}

impl<G> Outcome<G> {
    pub(super) const CONFLICT: Self = Self::new(Count::CONFLICT, None, 0);

    #[inline]
    pub(super) const fn new(Count { verdict, count, complete }: Count, solution: Option<G>, guesses: u64) -> Self {
        Self { verdict, solution, count, complete, guesses }
    }

    /// The same with the solution in another kind of grid.
    #[inline]
    pub(super) fn map<H>(self, convert: impl FnOnce(G) -> H) -> Outcome<H> {
        let Self { verdict, solution, count, complete, guesses } = self;
        Outcome { verdict, solution: solution.map(convert), count, complete, guesses }
    }
}
