//! The time that a game has taken.

use std::time::Duration;

use crate::document::{Document, Sheet};

/// A longer wait between two ticks means that the computer slept.
const LONGEST_TICK: Duration = Duration::from_secs(5);

/// What has passed of the current second.
#[derive(Default)]
pub(super) struct Clock(Duration);

impl Clock {
    /// Whether the player is at work on the puzzle of `sheet`.
    pub(super) fn runs_for(sheet: &Sheet) -> bool {
        let puzzle = &sheet.puzzle;
        let is_open = puzzle.is_set() && puzzle.solution.is_none() && !puzzle.is_solved_by(&puzzle.digits());
        sheet.mode.is_playing() && sheet.is_played() && sheet.reading().is_none() && is_open
    }

    pub(super) fn tick(&mut self, elapsed: Duration, document: &mut Document) {
        self.0 += elapsed.min(LONGEST_TICK);
        let seconds = self.0.as_secs();
        if seconds > 0 {
            self.0 -= Duration::from_secs(seconds);
            document.count_time(seconds as u32);
        }
    }
}
