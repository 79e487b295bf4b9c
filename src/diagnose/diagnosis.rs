//! What a diagnosis found.

use super::clash::Clash;
use super::note::Note;
use super::suggestion::Suggestion;
use crate::solver::{Deadline, Verdict};
use crate::text::{Message, message};

/// What is wrong with a grid, and where to look.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// How many solutions the grid has.
    pub verdict: Verdict,
    /// Places to check against the source, likeliest first. There are none if the grid has one solution.
    pub suggestions: Vec<Suggestion>,
    /// Sets of digits to erase if the grid is a game with a wrong move in it, likeliest first. Only
    /// [`Examination::find_wrong_moves`](super::Examination::find_wrong_moves) looks for them.
    pub wrong_moves: Vec<Suggestion>,
    /// For a grid with a duplicate or no solution, clues and rules that cannot hold together.
    pub clash: Option<Clash>,
    /// For a grid with one solution, a reason to look again all the same.
    pub note: Option<Note>,
    /// False if work is left to do. What is filled in is still true, but the rest is missing.
    pub complete: bool,
    /// Why the work ended early, if the deadline stopped it.
    pub interruption: Option<Interruption>,
}

/// Why a diagnosis was not completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Interruption {
    /// A [`Cancel`](crate::solver::Cancel) was switched.
    Cancelled,
    /// Time ran out.
    TimedOut,
}

impl Interruption {
    /// Why `deadline` has passed.
    pub(super) fn of(deadline: &Deadline) -> Self {
        if deadline.is_cancelled() { Self::Cancelled } else { Self::TimedOut }
    }

    /// The sentence that tells the user.
    pub fn message(self) -> Message {
        match self {
            Self::Cancelled => message!("diagnose-cancelled"),
            Self::TimedOut => message!("diagnose-timed-out"),
        }
    }
}
