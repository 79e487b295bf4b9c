//! The records found so far, in order, with the rule that a solution beside its puzzle is no puzzle.

use std::collections::VecDeque;

use super::error::{ReadError, ReadErrorKind};
use super::layout::Layout;
use super::record::{Item, Record};
use crate::grid::{FEWEST_PROPER_CLUES, Grid};
use crate::text::message;

#[derive(Default)]
pub(super) struct RecordQueue {
    ready: VecDeque<Item>,
    /// A full grid, which may turn out to be the solution of the next record.
    held: Option<Record>,
    /// The clues of the last record.
    last: Option<Grid>,
    /// What to yield if the input ends without any record.
    last_resort: Option<Item>,
    /// How many records were added, damaged ones included.
    records: u64,
    /// How many grids were seen, solutions included.
    grids_seen: u64,
    /// The layout of the last record, if it is one that we write.
    layout: Option<Layout>,
    /// Whether the input holds something that we would not write back.
    has_extras: bool,
}

pub(super) fn is_full(grid: &Grid) -> bool {
    !grid.values().contains(&0)
}

/// Whether `puzzle` is partly filled and `grid` solves it.
pub(super) fn is_solution(grid: &Grid, puzzle: &Grid) -> bool {
    is_full(grid) && !is_full(puzzle) && *puzzle != Grid::EMPTY && grid.solves(puzzle)
}

impl RecordQueue {
    /// Adds a record that is a puzzle whatever stands beside it.
    pub(super) fn add(&mut self, item: Item) {
        self.release();
        self.last = clues_of(&item);
        self.has_extras |= item.is_err();
        self.records += 1;
        self.grids_seen += 1;
        self.ready.push_back(item);
    }

    /// Adds a record, unless it is the solution of the one before or after it.
    pub(super) fn add_unless_solution(&mut self, item: Item) {
        match item {
            Ok(record) if self.solves_last(&record.puzzle.clues) => self.skip_grid(),
            Ok(record) if is_full(&record.puzzle.clues) => {
                self.release();
                self.last = None;
                self.grids_seen += 1;
                self.held = Some(record);
            }
            Ok(record) => {
                let clues = &record.puzzle.clues;
                let solves = |held: &mut Record| {
                    is_solution(&held.puzzle.clues, clues) && clues.filled().len() >= FEWEST_PROPER_CLUES
                };
                if self.held.take_if(solves).is_some() {
                    self.skip_grid();
                }
                self.add(Ok(record));
            }
            damaged => self.add(damaged),
        }
    }

    pub(super) fn solves_last(&self, grid: &Grid) -> bool {
        self.last.is_some_and(|last| is_solution(grid, &last))
    }

    /// Makes the record that was held back ready.
    pub(super) fn release(&mut self) {
        if let Some(record) = self.held.take() {
            self.records += 1;
            self.ready.push_back(Ok(record));
        }
    }

    /// Counts puzzles that went to the caller by the fast path.
    pub(super) fn count_plain(&mut self, count: usize, last: Grid) {
        self.records += count as u64;
        self.grids_seen += count as u64;
        self.last = Some(last);
    }

    /// Notes a grid that is no puzzle of its own.
    pub(super) fn skip_grid(&mut self) {
        self.grids_seen += 1;
        self.has_extras = true;
    }

    /// Notes something that we would not write back.
    pub(super) fn note_extra(&mut self) {
        self.has_extras = true;
    }

    pub(super) fn note_extra_if(&mut self, extra: bool) {
        self.has_extras |= extra;
    }

    pub(super) fn note_layout(&mut self, layout: Layout) {
        self.layout = Some(layout);
    }

    /// Notes what to yield if the input has no record at all. The first offer stands.
    pub(super) fn offer_last_resort(&mut self, item: Item) {
        self.has_extras = true;
        self.last_resort.get_or_insert(item);
    }

    /// Takes the links that hold only an id out of `items`, and keeps them as a last resort.
    pub(super) fn set_ids_aside(&mut self, items: &mut Vec<Item>) {
        let has_only_id = |item: &mut Item| item.as_ref().is_err_and(|error| error.kind() == ReadErrorKind::OnlyId);
        items.extract_if(.., has_only_id).for_each(|item| self.offer_last_resort(item));
    }

    /// Makes ready what was held back and, if there was no record, the reason.
    pub(super) fn finish(&mut self) {
        self.release();
        if self.records == 0 {
            let cause = if self.has_extras { message!("format-no-puzzle") } else { message!("format-empty") };
            let item = self.last_resort.take();
            self.add(item.unwrap_or(Err(ReadError::fatal(ReadErrorKind::NoPuzzle, None, cause))));
        }
    }

    pub(super) fn pop(&mut self) -> Option<Item> {
        self.ready.pop_front()
    }

    /// Drops what stands behind a fatal error.
    pub(super) fn discard(&mut self) {
        self.ready.clear();
    }

    /// Whether every record so far has been taken.
    #[inline]
    pub(super) fn is_drained(&self) -> bool {
        self.ready.is_empty() && self.held.is_none()
    }

    pub(super) fn grids_seen(&self) -> u64 {
        self.grids_seen
    }

    pub(super) fn lossless_layout(&self) -> Option<Layout> {
        self.layout.filter(|_| self.records == 1 && !self.has_extras)
    }
}

/// The clues of a puzzle, or of a variant that was refused.
pub(super) fn clues_of(item: &Item) -> Option<Grid> {
    item.as_ref().map_or_else(ReadError::digits, |record| Some(&record.puzzle)).map(|puzzle| puzzle.clues)
}
