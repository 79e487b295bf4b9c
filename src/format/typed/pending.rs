//! Gathering rows until it is known where their grids end.
//!
//! An empty line parts bands in one file and puzzles in another, so it settles something only when
//! the rows since the last one make whole grids.

use std::collections::VecDeque;

use super::found::Found;
use super::grids;
use super::row::{EMPTY_LINE, Row, usual_width};
use crate::format::error::ReadError;
use crate::format::token::Token;
use crate::text::message;

/// With so many rows pending, the whole grids among them are read, to keep memory bounded.
const MOST_PENDING: usize = 9 * 500;

/// Of grids that nothing sets apart, so many are held back until those after them prove to be in step.
const HELD_BACK: usize = 100;

/// Rows are out of step if more than a quarter of so many grids in a row break the rules. Most shifted grids do.
const SAMPLE: usize = 50;

#[derive(Default)]
pub(in crate::format) struct PendingRows {
    rows: Vec<Row>,
    /// Where in `rows` those since the last empty line start.
    paragraph: usize,
    /// About how much memory the rows take, in tokens.
    tokens: usize,
    gap: u32,
    found: VecDeque<Found>,
    /// The last grids that were counted off a run of rows that has not ended yet.
    unconfirmed: Vec<Found>,
}

impl PendingRows {
    #[inline]
    pub(in crate::format) fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.unconfirmed.is_empty()
    }

    /// Whether a grid has begun and lacks rows.
    pub(in crate::format) fn is_amid_grid(&self) -> bool {
        (1..9).contains(&self.rows.len()) && self.rows.iter().all(|row| row.tokens.len() >= 9)
    }

    pub(in crate::format) fn take_row(&mut self, mut row: Row) {
        row.gap = std::mem::take(&mut self.gap);
        let is_full = self.tokens > 100 * MOST_PENDING || self.rows.len() >= MOST_PENDING + 400;
        if self.rows.len() >= MOST_PENDING && self.is_set_apart(&row) {
            self.end();
        } else if is_full || self.rows.len() >= MOST_PENDING && self.is_in_step(&row) {
            self.read(false);
        }
        self.tokens += row.tokens.len() + row.text.len() / 16;
        self.rows.push(row);
    }

    fn widest_recent_gap(&self) -> u32 {
        self.rows.iter().rev().take(8).map(|row| row.gap).max().unwrap_or(0)
    }

    /// Whether a wider gap or a number shows that a grid starts at `row`.
    fn is_set_apart(&self, row: &Row) -> bool {
        row.gap > self.widest_recent_gap() || row.has_digit() && row.tokens.len() * 2 <= usual_width(&self.rows)
    }

    /// Whether a grid starts at `row` if no row is missing.
    fn is_in_step(&self, row: &Row) -> bool {
        let width = usual_width(&self.rows);
        // Ninety rows are ten grids, or nine with a row between each two.
        let is_round = || self.rows.iter().filter(|row| row.tokens.len() == width).count().is_multiple_of(90);
        (row.gap == self.widest_recent_gap() || row.gap == self.rows[0].gap) && is_round()
    }

    /// Notes that a one-line puzzle follows. A count or a date may stand before a list, but no part of a puzzle.
    pub(in crate::format) fn note_list_follows(&mut self) {
        if let Some(row) = self.rows.last_mut() {
            row.is_in_list |= row.tokens.len() >= 9 || row.tokens.contains(&Token::Blank('.'));
        }
    }

    pub(in crate::format) fn take_rule(&mut self) {
        self.gap = self.gap.saturating_add(1);
    }

    pub(in crate::format) fn take_empty_line(&mut self) {
        self.gap = self.gap.saturating_add(EMPTY_LINE);
        if self.rows.len() - self.paragraph >= 9 {
            // What stands before them is a title or a damaged grid, and either way no part of these.
            let title = if self.paragraph == 1 { &self.rows[0].text } else { "" };
            if let Some(grids) = grids::whole_grids(&self.rows[self.paragraph..], title) {
                self.rows.truncate(self.paragraph);
                self.end();
                self.found.extend(grids);
            }
        }
        self.paragraph = self.rows.len();
    }

    /// Reads all pending rows, since no more belong to them.
    pub(in crate::format) fn end(&mut self) {
        self.read(true);
    }

    fn read(&mut self, is_end: bool) {
        let mut found = VecDeque::from(std::mem::take(&mut self.unconfirmed));
        let is_long_run = !is_end || !found.is_empty();
        if !self.rows.is_empty() {
            grids::read(&self.rows, &mut found);
        }
        self.rows.clear();
        (self.paragraph, self.tokens) = (0, 0);
        if is_long_run && let Some(line) = start_of_shift(found.make_contiguous()) {
            let error = ReadError::damaged(line, message!("format-out-of-step", line = line));
            return self.found.push_back(Found::Damaged(error.into_fatal()));
        }
        if !is_end {
            self.unconfirmed = found.split_off(found.len().saturating_sub(HELD_BACK)).into();
        }
        self.found.extend(found);
    }

    pub(in crate::format) fn pop(&mut self) -> Option<Found> {
        self.found.pop_front()
    }
}

/// The line from which grids that were counted off in nines cannot be trusted, if a row seems to be missing or
/// too many.
fn start_of_shift(found: &[Found]) -> Option<u64> {
    let line_of = |found: &Found| match found {
        Found::Grid { record, .. } => Some(record.line),
        Found::Damaged(error) | Found::Fragment(error, _) | Found::Remnant(error, _) | Found::Scrap(error) => {
            error.line()
        }
    };
    let breaks_rules =
        |found: &&Found| matches!(found, Found::Grid { record, .. } if record.puzzle.clues.has_conflict());
    let does_not_add_up = found.iter().any(|found| matches!(found, Found::Damaged(error) if error.is_fatal()));
    // A short rest that makes no grid ends the run out of step too.
    let ends_damaged = !matches!(found.last(), Some(Found::Grid { .. }));
    let is_shifted = found.chunks(SAMPLE).any(|sample| sample.iter().filter(breaks_rules).count() * 4 > SAMPLE);
    found.first().and_then(line_of).filter(|_| does_not_add_up || ends_damaged || is_shifted)
}
