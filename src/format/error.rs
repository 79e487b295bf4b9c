//! Why a record, or the rest of an input, could not be read.

use std::io;

use super::limits;
use super::variant::Variant;
use crate::puzzle::Puzzle;
use crate::text::{Message, Value, message};

/// Why a record, or the rest of the input, could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    kind: ReadErrorKind,
    message: Message,
    line: Option<u64>,
    fatal: bool,
    digits: Option<Box<Puzzle>>,
}

/// What kind of thing a [`ReadError`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input could not be read at all.
    Io,
    /// The input is empty, or is text without a puzzle.
    NoPuzzle,
    /// The input is of a kind that is not read, such as a picture, an archive or a newer version of our JSON.
    Unsupported,
    /// A puzzle is incomplete, mistyped or ambiguous.
    Damaged,
    /// A grid is not 9×9.
    OtherSize,
    /// A puzzle has, or probably has, more rules than classic sudoku. [`ReadError::digits`] has its game.
    Variant,
    /// A link holds only the id of a puzzle, and nothing is downloaded.
    OnlyId,
    /// The input is past one of the limits on its size.
    TooLarge,
}

impl ReadError {
    /// What kind of error this is.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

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

    /// The game of a refused [variant](ReadErrorKind::Variant) without its extra rules, if its digits could be read.
    pub fn digits(&self) -> Option<&Puzzle> {
        self.digits.as_deref()
    }

    /// An error that stands for one record.
    pub(super) fn record(kind: ReadErrorKind, line: u64, message: Message) -> Self {
        Self { kind, message, line: Some(line), fatal: false, digits: None }
    }

    pub(super) fn fatal(kind: ReadErrorKind, line: Option<u64>, message: Message) -> Self {
        Self { kind, message, line, fatal: true, digits: None }
    }

    pub(super) fn into_fatal(self) -> Self {
        Self { fatal: true, ..self }
    }

    pub(super) fn damaged(line: u64, message: Message) -> Self {
        Self::record(ReadErrorKind::Damaged, line, message)
    }

    pub(super) fn variant(line: u64, rules: &[Variant], digits: Option<Puzzle>) -> Self {
        let is_new = |&(at, rule): &(usize, &Variant)| !rules[..at].contains(rule);
        let names = rules.iter().enumerate().filter(is_new).take(limits::RULES_NAMED).map(|(_, rule)| match rule {
            Variant::Diagonal => message!("format-rule-diagonal"),
            Variant::Jigsaw => message!("format-rule-jigsaw"),
            Variant::Killer => message!("format-rule-killer"),
            Variant::Windoku => message!("format-rule-windoku"),
            Variant::NoBoxes => message!("format-rule-no-boxes"),
            Variant::Other(name) => message!("format-rule-other", name = excerpt(name)),
        });
        let message = message!("format-variant", line = line, rules = Value::all_of(names));
        Self { digits: digits.map(Box::new), ..Self::record(ReadErrorKind::Variant, line, message) }
    }

    /// A puzzle has a text or a drawing that we do not understand, and needs it.
    pub(super) fn missing_rule(line: u64, puzzle: Puzzle) -> Self {
        let message = match puzzle.quoted_rules_text() {
            Some(text) => message!("format-missing-rule-in-text", line = line, text = text),
            None => message!("format-missing-rule-in-drawing", line = line),
        };
        Self { digits: Some(Box::new(puzzle)), ..Self::record(ReadErrorKind::Variant, line, message) }
    }

    /// A line holds `found` cells where a whole puzzle should stand.
    pub(super) fn not_81_cells(line: u64, found: usize) -> Self {
        match found {
            729 => Self::record(ReadErrorKind::Unsupported, line, message!("format-pencil-mark-puzzle", line = line)),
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
        Self::record(ReadErrorKind::OtherSize, line, message!("format-other-size", line = line, size = size))
    }

    pub(super) fn not_a_cell(line: u64, text: &str) -> Self {
        Self::damaged(
            line,
            match excerpt(text) {
                text if text.len() > 1 && text.starts_with('=') => message!("format-formula", line = line, text = text),
                text => message!("format-not-a-cell", line = line, text = text),
            },
        )
    }

    pub(super) fn malformed(line: u64) -> Self {
        Self::fatal(ReadErrorKind::Damaged, Some(line), message!("format-malformed", line = line))
    }

    pub(super) fn too_large(line: Option<u64>, message: Message) -> Self {
        Self::fatal(ReadErrorKind::TooLarge, line, message)
    }

    pub(super) fn line_too_long(line: u64) -> Self {
        let megabytes = limits::LINE / limits::MEGABYTE;
        Self::too_large(Some(line), message!("format-line-too-long", line = line, megabytes = megabytes))
    }

    pub(super) fn document_too_large(format: &str) -> Self {
        let megabytes = limits::DOCUMENT / limits::MEGABYTE;
        Self::too_large(None, message!("format-too-large", format = format, megabytes = megabytes))
    }

    pub(super) fn no_puzzle_for_long(line: u64) -> Self {
        Self::too_large(Some(line), message!("format-no-puzzle-for-long", line = line))
    }

    pub(super) fn too_deep(line: u64) -> Self {
        Self::too_large(Some(line), message!("format-too-deep", line = line, most = limits::NESTING))
    }

    pub(super) fn from_io(error: &io::Error) -> Self {
        let message = match error.kind() {
            io::ErrorKind::IsADirectory => message!("format-folder"),
            _ => message!("format-io", cause = error.to_string()),
        };
        Self::fatal(ReadErrorKind::Io, None, message)
    }
}

/// The start of a piece of the input, safe to show in a terminal.
fn excerpt(text: &str) -> String {
    text.chars().take(limits::EXCERPT).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect()
}
