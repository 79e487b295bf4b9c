//! Gathering rows until it is known where their grids end.
//!
//! An empty line parts bands in one file and puzzles in another, so it settles something only when
//! the rows since the last one make whole grids.

use std::collections::VecDeque;

use super::block::{self, Found};
use super::row::Row;

/// What an empty line adds to [`Row::gap`]. A rule adds 1.
pub(super) const EMPTY_LINE: u32 = 100;

/// With so many rows pending, the whole grids among them are read, to keep memory bounded.
const MOST_PENDING: usize = 9 * 500;

#[derive(Default)]
pub(super) struct Blocks {
    rows: Vec<Row>,
    /// Where in `rows` those since the last empty line start.
    paragraph: usize,
    tokens: usize,
    gap: u32,
    found: VecDeque<Found>,
}

impl Blocks {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether a grid has begun and lacks rows.
    pub(super) fn is_amid_grid(&self) -> bool {
        (1..9).contains(&self.rows.len()) && self.rows.iter().all(|row| row.tokens.len() >= 9)
    }

    pub(super) fn take_row(&mut self, mut row: Row) {
        row.gap = std::mem::take(&mut self.gap);
        if self.rows.len() >= MOST_PENDING && self.is_boundary(&row) || self.tokens > 100 * MOST_PENDING {
            self.end();
        }
        self.tokens += row.tokens.len() + row.text.len() / 16;
        self.rows.push(row);
    }

    /// Whether a grid starts at `row`, as far as can be told without what follows.
    fn is_boundary(&self, row: &Row) -> bool {
        let widest = self.rows.iter().rev().take(8).map(|row| row.gap).max().unwrap_or(0);
        let width = block::usual_width(&self.rows);
        let is_number = row.has_digit() && row.tokens.len() * 2 <= width;
        // Ninety rows are ten grids, or nine with a row between each two.
        let is_round = || self.rows.iter().filter(|row| row.tokens.len() == width).count().is_multiple_of(90);
        let is_like_first = row.gap == widest || row.gap == self.rows[0].gap;
        row.gap > widest || is_number || is_like_first && is_round() || self.rows.len() >= MOST_PENDING + 400
    }

    pub(super) fn take_rule(&mut self) {
        self.gap = self.gap.saturating_add(1);
    }

    pub(super) fn take_empty_line(&mut self) {
        self.gap = self.gap.saturating_add(EMPTY_LINE);
        if self.rows.len() - self.paragraph >= 9 {
            // What stands before them is a title or a damaged grid, and either way no part of these.
            let title = if self.paragraph == 1 { &self.rows[0].text } else { "" };
            if let Some(grids) = block::whole_grids(&self.rows[self.paragraph..], title) {
                self.rows.truncate(self.paragraph);
                self.end();
                self.found.extend(grids);
            }
        }
        self.paragraph = self.rows.len();
    }

    /// Reads all pending rows.
    pub(super) fn end(&mut self) {
        if !self.rows.is_empty() {
            block::read(&self.rows, &mut self.found);
        }
        self.rows.clear();
        (self.paragraph, self.tokens) = (0, 0);
    }

    pub(super) fn pop(&mut self) -> Option<Found> {
        self.found.pop_front()
    }
}
