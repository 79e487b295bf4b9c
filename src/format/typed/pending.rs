//! Gathering rows until it is known where their grids end.
//!
//! An empty line parts bands in one file and puzzles in another, so it settles something only when
//! the rows since the last one make whole grids.

use super::grids;
use super::row::{EMPTY_LINE, Row, usual_width};
use crate::format::error::ReadError;
use crate::format::found::{Found, Part};
use crate::format::record::Item;
use crate::format::token::Token;
use crate::text::message;

/// With so many rows pending, the whole grids among them are read, to keep memory bounded.
const MOST_PENDING: usize = 9 * 500;

/// Of grids that nothing sets apart, so many are held back until those after them prove to be in step.
const HELD_BACK: usize = 100;

/// Rows are out of step if more than a quarter of so many grids in a row break the rules. Most shifted grids do.
const SAMPLE: usize = 50;

#[derive(Default)]
pub(super) struct PendingRows {
    rows: Vec<Row>,
    /// Where in `rows` those since the last empty line start.
    paragraph: usize,
    /// About how much memory the rows take, in tokens.
    tokens: usize,
    gap: u32,
    pub(super) found: Vec<Found>,
    /// How many rows the last record had, if it was only part of a grid.
    short_rows: usize,
    /// The last grids that were counted off a run of rows that has not ended yet.
    unconfirmed: Vec<Found>,
}

impl PendingRows {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.unconfirmed.is_empty()
    }

    /// Whether a grid has begun and lacks rows.
    pub(super) fn is_amid_grid(&self) -> bool {
        (1..9).contains(&self.rows.len()) && self.rows.iter().all(|row| row.tokens.len() >= 9)
    }

    /// Whether the last line was a row of cells, and no title or padding.
    pub(super) fn ends_in_cells(&self) -> bool {
        let is_title =
            |row: &Row| row.tokens.len() < 4 || row.starts_with_word() || row.tokens.len() == 10 && row.is_date();
        self.gap < EMPTY_LINE && self.rows.last().is_some_and(|row| !is_title(row) && !row.is_padding())
    }

    /// Takes back a last row that is the title of what follows.
    pub(super) fn take_back_title(&mut self) -> Option<String> {
        let title =
            self.rows.pop_if(|row| row.starts_with_word() || row.is_date_or_number() && row.tokens.len() != 9)?;
        self.paragraph = self.paragraph.min(self.rows.len());
        Some(title.text)
    }

    pub(super) fn take_row(&mut self, mut row: Row) {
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
    pub(super) fn note_list_follows(&mut self) {
        self.short_rows = 0;
        if let Some(row) = self.rows.last_mut() {
            row.is_in_list |= row.tokens.len() >= 9 || row.tokens.contains(&Token::Blank('.'));
        }
    }

    pub(super) fn take_rule(&mut self) {
        self.gap = self.gap.saturating_add(1);
    }

    pub(super) fn take_empty_line(&mut self) {
        self.gap = self.gap.saturating_add(EMPTY_LINE);
        if self.rows.len() - self.paragraph >= 9 {
            // What stands before them is a title or a damaged grid, and either way no part of these.
            let title = if self.paragraph == 1 { &self.rows[0].text } else { "" };
            if let Some(grids) = grids::whole_grids(&self.rows[self.paragraph..], title) {
                self.rows.truncate(self.paragraph);
                self.end();
                self.found.extend(grids);
                self.short_rows = 0;
            }
        }
        self.paragraph = self.rows.len();
    }

    /// Reads all pending rows, since no more belong to them.
    pub(super) fn end(&mut self) {
        self.read(true);
    }

    fn read(&mut self, is_end: bool) {
        let mut found = std::mem::take(&mut self.unconfirmed);
        let is_long_run = !is_end || !found.is_empty();
        if !self.rows.is_empty() {
            grids::read(&self.rows, &mut found);
            self.merge_short_rows(&mut found);
        }
        self.rows.clear();
        (self.paragraph, self.tokens) = (0, 0);
        if is_long_run && let Some(line) = start_of_shift(&found) {
            let error = ReadError::damaged(line, message!("format-out-of-step", line = line));
            return self.found.push(error.into_fatal().into());
        }
        if !is_end {
            self.unconfirmed = found.split_off(found.len().saturating_sub(HELD_BACK));
        }
        self.found.extend(found);
    }

    /// Takes back the error for some rows that are the rest of the grid that was just reported. A line that could not
    /// be read as a row parts the two.
    fn merge_short_rows(&mut self, found: &mut Vec<Found>) {
        let is_error =
            |found: Option<&Found>| matches!(found, Some(Found::LoneRows(_) | Found::Grid(Part { item: Err(_), .. })));
        let count = |rows: Option<&[Row]>| {
            rows.unwrap_or_default().iter().filter(|row| row.has_digit() || row.tokens.len() == 9).count()
        };
        let paragraphs = || self.rows.chunk_by(|_, next| next.gap < EMPTY_LINE);
        if self.short_rows > 0
            && is_error(found.first())
            && (7..=9).contains(&(self.short_rows + count(paragraphs().next())))
        {
            found.remove(0);
        }
        self.short_rows = if is_error(found.last()) { count(paragraphs().next_back()) } else { 0 };
    }

    /// Forgets the rows from `line` on, which are no grid.
    pub(super) fn discard_from(&mut self, line: u64) {
        self.rows.retain(|row| row.line < line);
        self.paragraph = self.paragraph.min(self.rows.len());
    }
}

/// The line from which grids that were counted off in nines cannot be trusted, if a row seems to be missing or
/// too many.
fn start_of_shift(found: &[Found]) -> Option<u64> {
    let items: Vec<&Item> =
        found.iter().filter_map(|found| if let Found::Grid(part) = found { Some(&part.item) } else { None }).collect();
    let breaks_rules = |item: &&&Item| item.as_ref().is_ok_and(|record| record.puzzle.clues.has_conflict());
    let does_not_add_up = items.iter().any(|item| item.as_ref().is_err_and(ReadError::is_fatal));
    // A short rest that makes no grid ends the run out of step too.
    let ends_damaged = !matches!(found.last(), Some(Found::Grid(Part { item: Ok(_), .. })));
    let is_shifted = items.chunks(SAMPLE).any(|sample| sample.iter().filter(breaks_rules).count() * 4 > SAMPLE);
    let line = items.first()?.as_ref().map_or_else(ReadError::line, |record| Some(record.line));
    line.filter(|_| does_not_add_up || ends_damaged || is_shifted)
}
