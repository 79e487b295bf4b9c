//! What a search found.

use crate::grid::Grid;

/// How many solutions a grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// A digit stands twice in a row, column or box.
    Conflict,
    /// There is no solution.
    None,
    /// There is exactly one solution.
    Unique,
    /// There are two or more.
    Multiple,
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
            Self::Timeout => "timeout",
        }
    }
}

/// The result of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// How many solutions the grid has, as far as the search could tell.
    pub verdict: Verdict,
    /// A solution, if one was found. A search that timed out may have one.
    pub solution: Option<Grid>,
    /// The number of solutions found.
    pub count: u64,
    /// Whether the search ran to its end, so that `count` is exact.
    pub complete: bool,
    /// How many digits the search tried.
    pub guesses: u64,
}
