//! How things went: the exit code, and messages on standard error.

use std::fmt::Display;
use std::io::{self, Write};

use crate::grid::CellSet;

/// The exit code. That of a whole run is the greatest of its puzzles'.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    /// Every puzzle got what was asked for.
    #[default]
    Answered = 0,
    /// Some puzzle did not.
    Unanswered = 1,
    /// Wrong usage, or input or output that failed.
    Failed = 2,
}

impl Status {
    pub(super) fn answered_if(answered: bool) -> Self {
        if answered { Self::Answered } else { Self::Unanswered }
    }
}

/// Why a command stopped before its end.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Failure(String);

impl Failure {
    pub(super) fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::new(error)
    }
}

/// Writes a line to standard error.
pub(super) fn warn(message: impl Display) {
    let line = format!("sudoku-cli: {}\n", printable(&message.to_string()));
    // There is nowhere left to report a failure to.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// `text` with the characters escaped that would steer a terminal or reorder the line.
pub(super) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Cells as `r3c5`, in reading order.
pub(super) fn cell_names(cells: CellSet) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

/// The system's words for an error, without its number.
pub(super) fn cause_of(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_lowercase()
}
