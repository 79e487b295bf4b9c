//! The records found so far, in order, with the rule that a solution beside its puzzle is no puzzle.

use std::collections::VecDeque;

use super::{Layout, Puzzle, ReadError, Record};
use crate::grid::Grid;
use crate::text::message;

#[derive(Default)]
pub(super) struct Findings {
    ready: VecDeque<Result<Record, ReadError>>,
    /// A record that what follows may add to, or turn out to be the puzzle of.
    held: Option<Record>,
    /// The clues of the last record.
    last: Option<Grid>,
    /// What to yield if the input ends without any record.
    last_resort: Option<Result<Record, ReadError>>,
    /// How many records were yielded, damaged ones included.
    records: u64,
    /// How many grids were seen, solutions included.
    grids: u64,
    /// The layout of the last record, if it is one that we write.
    layout: Option<Layout>,
    /// Whether the input holds something that we would not write back.
    extras: bool,
}

pub(super) fn is_full(grid: &Grid) -> bool {
    !grid.values().contains(&0)
}

/// Whether `puzzle` is partly filled and `grid` solves it.
pub(super) fn is_solution(grid: &Grid, puzzle: &Grid) -> bool {
    !is_full(puzzle) && *puzzle != Grid::EMPTY && grid.solves(puzzle)
}

impl Findings {
    /// Adds a record that is a puzzle whatever stands beside it.
    pub(super) fn add(&mut self, record: Result<Record, ReadError>) {
        self.release();
        self.last = record.as_ref().ok().map(|record| record.puzzle.clues);
        self.extras |= record.is_err();
        self.records += 1;
        self.grids += 1;
        self.ready.push_back(record);
    }

    /// Adds a record, unless it is the solution of the one before or after it.
    pub(super) fn add_unless_solution(&mut self, record: Result<Record, ReadError>) {
        match record {
            Ok(record) if self.solves_last(&record.puzzle.clues) => self.skip_grid(),
            Ok(record) if is_full(&record.puzzle.clues) => self.hold(record),
            Ok(record) => {
                let clues = &record.puzzle.clues;
                // Too few clues fit many a full grid by chance.
                let solves = |held: &mut Record| is_solution(&held.puzzle.clues, clues) && clues.filled().len() > 16;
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

    /// Adds a record, but keeps it back until the next one comes.
    pub(super) fn hold(&mut self, record: Record) {
        self.release();
        self.last = Some(record.puzzle.clues);
        self.grids += 1;
        self.held = Some(record);
    }

    pub(super) fn held(&mut self) -> Option<&mut Puzzle> {
        self.held.as_mut().map(|record| &mut record.puzzle)
    }

    /// Yields the record that was held back.
    pub(super) fn release(&mut self) {
        if let Some(record) = self.held.take() {
            self.records += 1;
            self.ready.push_back(Ok(record));
        }
    }

    /// Counts puzzles that went to the caller by the fast path.
    pub(super) fn count_plain(&mut self, count: usize, last: Grid) {
        self.records += count as u64;
        self.grids += count as u64;
        self.last = Some(last);
    }

    /// Notes a grid that is no puzzle of its own.
    pub(super) fn skip_grid(&mut self) {
        self.grids += 1;
        self.extras = true;
    }

    /// Notes something that we would not write back.
    pub(super) fn note_extra(&mut self) {
        self.extras = true;
    }

    pub(super) fn note_extra_if(&mut self, extra: bool) {
        self.extras |= extra;
    }

    pub(super) fn note_layout(&mut self, layout: Layout) {
        self.layout = Some(layout);
    }

    /// Notes what to yield if the input has no record at all. The first offer stands.
    pub(super) fn offer_last_resort(&mut self, record: Result<Record, ReadError>) {
        self.extras = true;
        self.last_resort.get_or_insert(record);
    }

    /// Yields what was held back and, if there was no record, the reason.
    pub(super) fn finish(&mut self) {
        self.release();
        if self.records == 0 {
            let cause = if self.extras { message!("format-no-puzzle") } else { message!("format-empty") };
            let record = self.last_resort.take().unwrap_or(Err(ReadError::fatal(
                crate::format::ReadErrorKind::Unsupported,
                None,
                cause,
            )));
            self.add(record);
        }
    }

    pub(super) fn pop(&mut self) -> Option<Result<Record, ReadError>> {
        self.ready.pop_front()
    }

    /// Whether every record so far has been taken.
    #[inline]
    pub(super) fn is_drained(&self) -> bool {
        self.ready.is_empty() && self.held.is_none()
    }

    pub(super) fn grids(&self) -> u64 {
        self.grids
    }

    pub(super) fn lossless_layout(&self) -> Option<Layout> {
        self.layout.filter(|_| self.records == 1 && !self.extras)
    }
}
