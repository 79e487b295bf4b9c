//! What a typed digit is.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mode {
    #[default]
    Clues,
    /// The player's own answers.
    Entries,
    Marks,
    /// Marks in the corners of a cell.
    Corners,
    /// Nothing is typed: a click or Space turns a clue into the player's digit, or back.
    MarkingClues,
    /// Cages, regions and other rules are drawn, and what is typed are their numbers.
    Rules,
}

impl Mode {
    /// Whether the player is solving by hand.
    pub(crate) fn is_playing(self) -> bool {
        matches!(self, Self::Entries | Self::Marks | Self::Corners)
    }
}
