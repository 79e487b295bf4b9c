//! Nine rows of equal width as a puzzle: which nine of the columns are the grid.

use std::ops::Range;

use super::row::Row;
use crate::format::error::ReadError;
use crate::format::queue::is_solution;
use crate::format::record::{Item, Record};
use crate::format::token::{self, Token};
use crate::text::message;

/// Which nine of some rows or columns are the grid, going by which ones hold nothing.
pub(super) enum Placement {
    Certain(Vec<usize>),
    /// Empty ones could belong to the grid too, but this is the likeliest reading.
    Assumed(Vec<usize>),
    /// There is padding on both sides, and either could belong to the grid.
    Ambiguous,
    None,
}

impl Placement {
    pub(super) fn among(range: Range<usize>, is_empty: impl Fn(usize) -> bool) -> Self {
        let used: Vec<usize> = range.clone().filter(|&at| !is_empty(at)).collect();
        let (first, last) = (used.first().map_or(range.start, |&at| at), used.last().map_or(range.start, |&at| at));
        let nine_from = |start: usize| (start..start + 9).collect();
        match range.len() {
            ..9 => Self::None,
            9 => Self::Certain(range.collect()),
            _ if used.len() == 9 && used.chunks(3).all(|band| band[0] + 2 == band[2]) => Self::Certain(used),
            _ if used.len() == 9 => Self::Assumed(used),
            _ if last - first == 8 => Self::Certain(nine_from(first)),
            _ if last - first > 8 => Self::None,
            _ if first == range.start => Self::Assumed(nine_from(first)),
            _ if last + 1 == range.end => Self::Assumed(nine_from(last - 8)),
            _ => Self::Ambiguous,
        }
    }
}

pub(super) fn ambiguous_padding(line: u64) -> ReadError {
    ReadError::damaged(line, message!("format-ambiguous-padding", line = line))
}

/// Reads nine rows of one width. `None` if no nine columns stand out.
pub(super) fn read(rows: &[&Row]) -> Option<Item> {
    let width = rows[0].tokens.len();
    if width >= 18
        && let Ok(solution) = assemble(rows, &(width - 9..width).collect::<Vec<_>>())
        && let Some(Ok(record)) = read_columns(rows, 0..width - 9)
        && is_solution(&solution.puzzle.clues, &record.puzzle.clues)
    {
        return Some(Ok(record));
    }
    read_columns(rows, 0..width)
}

fn read_columns(rows: &[&Row], mut columns: Range<usize>) -> Option<Item> {
    let column = |at: usize| rows.iter().map(move |row| &row.tokens[at]);
    let is_empty = |at: usize| column(at).all(|token| *token == Token::Empty);
    let counts_rows = |at: usize| {
        let counts_from = |first: usize| column(at).map(Token::number).eq((first..first + 9).map(Some));
        counts_from(0) || counts_from(1) || column(at).all(Token::is_other)
    };
    let used: Vec<usize> = columns.clone().filter(|&at| !is_empty(at)).collect();
    // Nine columns without a hole are the grid, even if the first happens to run from 1 to 9.
    let is_solid = used.len() == 9 && used.iter().all(|&at| column(at).all(|token| *token != Token::Empty));
    if let Some(&first) = used.first().filter(|&&first| !is_solid && columns.end - first > 9 && counts_rows(first)) {
        columns.start = first + 1;
    }
    if columns.len() > 9 && !is_solid && counts_rows(columns.end - 1) {
        columns.end -= 1;
    }
    match Placement::among(columns, is_empty) {
        Placement::Certain(nine) => Some(assemble(rows, &nine)),
        Placement::Assumed(nine) if is_solid => Some(assemble(rows, &nine)),
        Placement::Assumed(nine) => Some(assemble(rows, &nine).map(assume_padding)),
        Placement::Ambiguous => Some(Err(ambiguous_padding(rows[0].line))),
        Placement::None => None,
    }
}

pub(super) fn assume_padding(record: Record) -> Record {
    record.assuming(message!("format-assumed-padding"))
}

fn assemble(rows: &[&Row], columns: &[usize]) -> Item {
    token::assemble(rows.iter().flat_map(|row| columns.iter().map(|&at| (&row.tokens[at], row.line))))
}
