//! The last grid in a text, which what follows may still add to.
//!
//! HoDoKu and Simple Sudoku write one game as up to three grids: the clues, the clues with the player's digits,
//! and the candidates. Simple Sudoku may list moves instead, and SadMan has sections.

use super::error::ReadError;
use super::programs::simple_sudoku::{self, Move};
use super::queue::{RecordQueue, is_full};
use super::record::Record;
use crate::grid::{Candidates, DigitSet, FEWEST_PROPER_CLUES, Grid};
use crate::puzzle::Puzzle;
use crate::text::message;

#[derive(Default)]
pub(super) struct OpenGame {
    first: Option<Record>,
    /// A grid with all the digits of the first. It is a puzzle of its own, unless candidates follow.
    second: Option<Record>,
    moves: Vec<Move>,
    has_sections: bool,
    /// Whether the last lines were moves without a grid, which has been reported.
    has_stray_moves: bool,
}

/// Whether `grid` has every digit of a puzzle that is more than a few digits.
fn extends(grid: &Grid, puzzle: &Puzzle) -> bool {
    let clues = puzzle.clues.filled();
    clues.len() >= FEWEST_PROPER_CLUES && grid.restricted_to(clues) == puzzle.clues && puzzle.entries == Grid::EMPTY
}

impl OpenGame {
    pub(super) fn is_open(&self) -> bool {
        self.first.is_some()
    }

    pub(super) fn has_sections(&self) -> bool {
        self.has_sections
    }

    pub(super) fn puzzle(&mut self) -> Option<&mut Puzzle> {
        self.first.as_mut().map(|record| &mut record.puzzle)
    }

    pub(super) fn open_with_sections(&mut self, record: Record, queue: &mut RecordQueue) {
        self.close(queue);
        (self.first, self.has_sections) = (Some(record), true);
    }

    pub(super) fn take_grid(&mut self, record: Record, queue: &mut RecordQueue) {
        let (grid, has_marks) = (record.puzzle.clues, record.puzzle.marks != Candidates::EMPTY);
        let last = self.second.as_ref().or(self.first.as_ref()).filter(|_| self.moves.is_empty() && !self.has_sections);
        let goes_on = last.is_some_and(|last| extends(&grid, &last.puzzle) && !is_full(&last.puzzle.clues));
        if goes_on && has_marks {
            self.take_candidates(&record.puzzle);
            queue.skip_grid();
            return self.close(queue);
        }
        if goes_on && !is_full(&grid) {
            self.move_up(queue);
            self.second = Some(record);
            return;
        }
        self.close(queue);
        self.first = Some(record);
        if has_marks {
            self.close(queue);
        }
    }

    /// Makes one game of the grids so far and of `candidates`, whose single digits were read as clues.
    fn take_candidates(&mut self, candidates: &Puzzle) {
        let Some(Record { puzzle, .. }) = &mut self.first else { return };
        let played = self.second.take().map(|second| second.puzzle.clues);
        puzzle.marks = candidates.marks;
        for (cell, digit) in candidates.digits().restricted_to(!puzzle.clues.filled()).digits() {
            // Without a second grid, a digit was placed if it is gone from the candidates around it.
            let is_gone = || cell.peers().iter().all(|peer| !candidates.marks[peer].contains(digit));
            if played.map_or_else(is_gone, |played| played.get(cell).is_some()) {
                puzzle.entries.set(cell, Some(digit));
            } else {
                puzzle.marks[cell] = DigitSet::only(digit);
            }
        }
    }

    /// Yields the first grid if there is a second, which takes its place.
    fn move_up(&mut self, queue: &mut RecordQueue) {
        if let Some(first) = self.second.take().and_then(|second| self.first.replace(second)) {
            queue.add_unless_solution(Ok(first));
        }
    }

    pub(super) fn take_move(&mut self, step: Move, line: u64, queue: &mut RecordQueue) {
        self.move_up(queue);
        if self.is_open() {
            self.moves.push(step);
        } else if !std::mem::replace(&mut self.has_stray_moves, true) {
            queue.add(Err(ReadError::damaged(line, message!("format-stray-moves", line = line))));
        }
    }

    /// Yields the game, since nothing more belongs to it.
    pub(super) fn close(&mut self, queue: &mut RecordQueue) {
        let Some(mut first) = self.first.take() else { return };
        let Self { second, moves, has_sections, .. } = std::mem::take(self);
        simple_sudoku::play(&mut first.puzzle, &moves);
        if has_sections {
            queue.add(Ok(first))
        } else {
            queue.add_unless_solution(Ok(first))
        }
        if let Some(second) = second {
            queue.add_unless_solution(Ok(second));
        }
    }
}
