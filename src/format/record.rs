//! What reading yields: a puzzle with its place, or the reason why there is none.

use std::io;

use super::{Puzzle, limits};
use crate::text::{Message, message};

/// A puzzle as it was found in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The puzzle. A solution that merely stood beside it is left out; only our own JSON brings one.
    pub puzzle: Puzzle,
    /// The line on which it starts, counted from 1.
    pub line: u64,
    /// What had to be assumed to read it. The user should be told.
    pub assumption: Option<Message>,
}

impl Record {
    pub(super) fn new(puzzle: impl Into<Puzzle>, line: u64) -> Self {
        Self { puzzle: puzzle.into(), line, assumption: None }
    }

    /// The same record, named after `title` without the punctuation around it.
    pub(super) fn named(mut self, title: &str) -> Self {
        let is_padding = |c: char| c.is_whitespace() || "#,;:|=\"'/*-".contains(c);
        let words = title.trim_matches(is_padding).chars().take(limits::NAME);
        self.puzzle.name = words.map(|c| if c.is_control() { ' ' } else { c }).collect();
        self
    }
}

/// Why a record, or the rest of the input, could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    message: Message,
    line: Option<u64>,
    fatal: bool,
}

impl ReadError {
    /// The cause, with the line if there is one: "line 4 has 8 cells, expected 9". It does not name the file.
    pub fn message(&self) -> Message {
        self.message.clone()
    }

    /// The line at fault, counted from 1, unless the fault lies with the input as a whole.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// Whether this ended the reading. If not, it stands for one damaged record and others may follow.
    pub fn is_fatal(&self) -> bool {
        self.fatal
    }

    pub(super) fn damaged(line: u64, message: Message) -> Self {
        Self { message, line: Some(line), fatal: false }
    }

    pub(super) fn fatal(line: Option<u64>, message: Message) -> Self {
        Self { message, line, fatal: true }
    }

    /// A line holds `found` cells where a whole puzzle should stand.
    pub(super) fn not_81_cells(line: u64, found: usize) -> Self {
        match found {
            729 => Self::damaged(line, message!("format-pencil-mark-puzzle", line = line)),
            16 | 36 | 144 | 256 | 625 => Self::other_size(line, found.isqrt()),
            _ => Self::cell_count(line, found, 81),
        }
    }

    pub(super) fn cell_count(line: u64, found: usize, expected: usize) -> Self {
        Self::damaged(line, message!("format-cell-count", line = line, found = found, expected = expected))
    }

    pub(super) fn row_count(line: u64, found: usize) -> Self {
        Self::damaged(line, message!("format-row-count", line = line, found = found))
    }

    pub(super) fn other_size(line: u64, size: usize) -> Self {
        Self::damaged(line, message!("format-other-size", line = line, size = size))
    }

    pub(super) fn not_a_cell(line: u64, text: &str) -> Self {
        let text: String = text.chars().take(20).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
        Self::damaged(line, message!("format-not-a-cell", line = line, text = text))
    }

    pub(super) fn line_too_long(line: u64) -> Self {
        let megabytes = limits::LINE / limits::MEGABYTE;
        Self::fatal(Some(line), message!("format-line-too-long", line = line, megabytes = megabytes))
    }

    pub(super) fn from_io(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::IsADirectory => Self::fatal(None, message!("format-folder")),
            _ => Self::fatal(None, message!("format-io", cause = error.to_string())),
        }
    }
}
