//! Why a record, or the rest of an input, could not be read.

use std::io;

use super::limits;
use crate::grid::Size;
use crate::puzzle::{Marks, Puzzle};
use crate::rules::{MOST_RULES, Rules};
use crate::text::{Message, Value, excerpt, message};

/// Five 9×9 grids that overlap at their corners span so many cells.
pub(super) const SAMURAI_SIDE: usize = 21;

/// Why what an input says makes no rules.
pub(super) enum Unusable {
    OnlyNamed(Vec<Message>),
    Impossible(Message),
}

/// Why a record, or the rest of the input, could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    kind: ReadErrorKind,
    message: Message,
    line: Option<u64>,
    fatal: bool,
    digits: Option<Box<Puzzle>>,
    pub(super) as_drawn: Option<Box<Puzzle>>,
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
    /// A grid is not 9×9, or for a reader of [any rules](super::Reader::any_rules) is no puzzle from 4×4 to 16×16.
    OtherSize,
    /// A puzzle has, or probably has, more rules than classic sudoku. For a reader of any rules, it has one that cannot
    /// hold or cannot be read. [`ReadError::digits`] has its game.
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

    /// The whole of a puzzle that was refused since a rule [cannot hold](Rules::fault), for finding the typo in it.
    pub fn as_drawn(&self) -> Option<&Puzzle> {
        self.as_drawn.as_deref()
    }

    /// An error that stands for one record.
    pub(super) fn record(kind: ReadErrorKind, line: u64, message: Message) -> Self {
        Self { kind, message, line: Some(line), fatal: false, digits: None, as_drawn: None }
    }

    pub(super) fn fatal(kind: ReadErrorKind, line: Option<u64>, message: Message) -> Self {
        Self { kind, message, line, fatal: true, digits: None, as_drawn: None }
    }

    pub(super) fn into_fatal(self) -> Self {
        Self { fatal: true, ..self }
    }

    pub(super) fn damaged(line: u64, message: Message) -> Self {
        Self::record(ReadErrorKind::Damaged, line, message)
    }

    /// A puzzle has the rules with these `names`, and the caller wants only classics.
    pub(super) fn variant(line: u64, names: &[Message], puzzle: Puzzle) -> Self {
        Self::for_rules(line, message!("format-variant", line = line, rules = listed(names)), Some(puzzle))
    }

    pub(super) fn unusable(line: u64, why: Unusable, puzzle: Option<Puzzle>) -> Self {
        let (message, as_drawn) = match why {
            Unusable::OnlyNamed(names) => (message!("format-only-named", line = line, rules = listed(&names)), None),
            Unusable::Impossible(cause) => (message!("format-bad-rule", line = line, cause = cause), puzzle.clone()),
        };
        let as_drawn = as_drawn.filter(|puzzle| puzzle.rules.draft().extra.len() <= MOST_RULES).map(Box::new);
        Self { as_drawn, ..Self::for_rules(line, message, puzzle) }
    }

    fn for_rules(line: u64, message: Message, puzzle: Option<Puzzle>) -> Self {
        let without_rules = |puzzle: Puzzle| {
            let rules = Rules::plain(puzzle.rules.size());
            Box::new(Puzzle { rules, solution: None, marks: Marks::AsShown(puzzle.marks()), ..puzzle })
        };
        Self { digits: puzzle.map(without_rules), ..Self::record(ReadErrorKind::Variant, line, message) }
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
            729 => Self::damaged(line, message!("format-pencil-mark-puzzle", line = line)),
            16 | 36 => {
                let cause = message!("format-cut-or-small", line = line, found = found, side = found.isqrt());
                Self::record(ReadErrorKind::OtherSize, line, cause)
            }
            144 | 256 | 441 | 625 => Self::other_size(line, found.isqrt()),
            _ => Self::cell_count(line, found, 81),
        }
    }

    pub(super) fn cell_count(line: u64, found: usize, expected: usize) -> Self {
        Self::damaged(line, message!("format-cell-count", line = line, found = found, expected = expected))
    }

    pub(super) fn row_count(line: u64, found: usize) -> Self {
        Self::damaged(line, message!("format-row-count", line = line, found = found))
    }

    /// A square with this `side` is no puzzle that we can read.
    pub(super) fn other_size(line: u64, side: usize) -> Self {
        let cause = match Size::new(side) {
            Some(size) => message!("format-not-of-size", line = line, size = size),
            None if side == SAMURAI_SIDE => message!("format-samurai", line = line),
            None => message!("format-other-size", line = line, size = side),
        };
        Self::record(ReadErrorKind::OtherSize, line, cause)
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

/// The first few `names`, each once.
fn listed(names: &[Message]) -> Value {
    let is_new = |&(at, name): &(usize, &Message)| !names[..at].contains(name);
    Value::all_of(names.iter().enumerate().filter(is_new).take(limits::RULES_NAMED).map(|(_, name)| name.clone()))
}
