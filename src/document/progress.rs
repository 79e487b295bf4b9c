//! How the user's own work compares with the solution.

use super::marks;
use crate::format::Puzzle;
use crate::grid::{Candidates, Cell, CellSet, Grid};

/// The user's position in a puzzle that has one solution.
pub(crate) struct Progress {
    /// The user's digits that differ from the solution.
    pub(crate) wrong_digits: CellSet,
    /// Cells whose marks claim to be complete, yet lack the right digit.
    pub(crate) wrong_marks: CellSet,
    /// What each open cell may take: the marks if they are complete, else all that the rules allow.
    pub(crate) candidates: Candidates,
    /// Every cell holds its right digit.
    pub(crate) is_finished: bool,
}

impl Progress {
    pub(crate) fn of(puzzle: &Puzzle, solution: &Grid) -> Self {
        let mut candidates = marks::allowed(puzzle);
        let mut wrong_marks = CellSet::EMPTY;
        if marks::has_automatic_marks(puzzle) {
            for (cell, digit) in solution.digits() {
                if candidates[cell].contains(digit) && !puzzle.marks[cell].contains(digit) {
                    wrong_marks.insert(cell);
                }
            }
            Cell::all().for_each(|cell| candidates[cell] &= puzzle.marks[cell]);
        }
        let wrong_digits = puzzle.entries.differences(solution) & puzzle.entries.filled();
        let is_finished = puzzle.clues.filled_from(&puzzle.entries) == *solution;
        Self { wrong_digits, wrong_marks, candidates, is_finished }
    }

    pub(crate) fn has_mistake(&self) -> bool {
        !(self.wrong_digits | self.wrong_marks).is_empty()
    }
}
