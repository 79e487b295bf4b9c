//! A puzzle with everything that a file can say about it.

use serde::{Deserialize, Serialize};

use super::json::Stored;
use crate::grid::{Candidates, Grid};

/// A puzzle with everything that a file can say about it.
///
/// With serde it takes the form that it has in our JSON files, and is checked when it is read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
#[non_exhaustive]
pub struct Puzzle {
    /// The title or comment that came with it; empty if there was none.
    pub name: String,
    /// The given digits.
    pub clues: Grid,
    /// The player's own digits, in cells that hold no clue.
    pub entries: Grid,
    /// The player's pencil marks.
    pub marks: Candidates,
    /// The solution on show: a full grid that solves `clues`.
    pub solution: Option<Grid>,
}

impl Puzzle {
    /// The grid as it looks: the solution if there is one, else the clues with the player's digits.
    pub fn shown(&self) -> Grid {
        self.solution.unwrap_or_else(|| self.clues.filled_from(&self.entries))
    }
}

impl From<Grid> for Puzzle {
    fn from(clues: Grid) -> Self {
        Self { clues, ..Self::default() }
    }
}
