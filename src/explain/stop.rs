//! Why there is no next step.

use std::fmt;

use crate::grid::CellSet;
use crate::text::{Message, message};

/// Why there is no next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The grid is full and right.
    Solved,
    /// The clues themselves have no solution.
    NoSolution,
    /// The puzzle has one solution, and the player's digits in these cells are not in it.
    WrongDigits(CellSet),
    /// The puzzle has one solution, and its digits were struck from the candidates of these cells.
    WrongCandidates(CellSet),
    /// The clues have several solutions, but none fits what the player has done. No one cell can be blamed.
    DeadEnd,
    /// The position has several solutions and nothing more holds in all of them, so any step would be a guess.
    SeveralSolutions,
    /// The deadline passed.
    Timeout,
    /// The question is about a cell or a digit that the grid is too small to have.
    NotInGrid,
}

impl Stop {
    /// What to tell the player. It says how many cells are wrong, and not which.
    pub fn message(&self) -> Message {
        match self {
            Self::Solved => message!("explain-stop-solved"),
            Self::NoSolution => message!("explain-stop-no-solution"),
            Self::WrongDigits(cells) => message!("explain-stop-wrong-digits", count = cells.len()),
            Self::WrongCandidates(cells) => message!("explain-stop-wrong-candidates", count = cells.len()),
            Self::DeadEnd => message!("explain-stop-dead-end"),
            Self::SeveralSolutions => message!("explain-stop-several-solutions"),
            Self::Timeout => message!("explain-stop-timeout"),
            Self::NotInGrid => message!("explain-stop-not-in-grid"),
        }
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Stop {}
