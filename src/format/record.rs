//! A puzzle with its place in the input.

use super::error::ReadError;
use super::limits;
use crate::puzzle::Puzzle;
use crate::text::{Message, message, one_line};

/// A record, or the error that stands in its place.
pub(super) type Item = Result<Record, ReadError>;

/// A puzzle as it was found in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The puzzle. A solution that merely stood beside it is left out; only our own JSON brings one.
    pub puzzle: Puzzle,
    /// The line on which it starts, counted from 1. In a spreadsheet or an HTML table it is the row.
    pub line: u64,
    /// What had to be assumed to read it. The user should be told.
    pub assumption: Option<Message>,
}

impl Record {
    pub(super) fn new(puzzle: impl Into<Puzzle>, line: u64) -> Self {
        Self { puzzle: puzzle.into(), line, assumption: None }
    }

    /// The same record, named after a line of text without the punctuation around it.
    pub(super) fn titled(self, title: &str) -> Self {
        self.named(without_punctuation(title))
    }

    /// The same record with this name, unless it has one.
    pub(super) fn named(mut self, name: &str) -> Self {
        if self.puzzle.name.is_empty() {
            self.puzzle.name = one_line(name, limits::NAME);
        }
        self
    }

    pub(super) fn assume(&mut self, second: Message) {
        self.assumption = Some(match self.assumption.take() {
            Some(first) if first != second => message!("format-two-sentences", first = first, second = second),
            _ => second,
        });
    }

    pub(super) fn assuming(mut self, assumption: Message) -> Self {
        self.assume(assumption);
        self
    }
}

/// A line of words without the signs that make it a comment, a heading or a field of CSV.
pub(super) fn without_punctuation(title: &str) -> &str {
    title.trim_matches(|c: char| c.is_whitespace() || "#,;:|=\"'/*-".contains(c))
}
