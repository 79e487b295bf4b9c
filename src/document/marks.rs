//! Keeping pencil marks in step with the digits.
//!
//! Marks count as automatic while every open cell has some. That needs no flag to save or undo, and it is
//! just the case in which they can stand for all of a cell's candidates.

use crate::format::Puzzle;
use crate::grid::{Candidates, Cell, Digit, DigitSet};

/// The digits that the clues and the user's digits leave for each open cell.
pub(super) fn allowed(puzzle: &Puzzle) -> Candidates {
    Candidates::of(&puzzle.clues.filled_from(&puzzle.entries))
}

/// Whether every cell that can take a digit has pencil marks.
pub(crate) fn has_automatic_marks(puzzle: &Puzzle) -> bool {
    if puzzle.marks == Candidates::EMPTY {
        return false;
    }
    let allowed = allowed(puzzle);
    Cell::all().all(|cell| allowed[cell].is_empty() || !puzzle.marks[cell].is_empty())
}

/// Sets or blanks one of the user's digits. The digit leaves its peers' marks, and with automatic marks
/// the digit that it replaces returns to them.
pub(super) fn set_entry(puzzle: &mut Puzzle, cell: Cell, digit: Option<Digit>) {
    let automatic = has_automatic_marks(puzzle);
    let before = allowed(puzzle);
    puzzle.entries.set(cell, digit);
    let after = allowed(puzzle);
    for other in Cell::all() {
        puzzle.marks[other] -= before[other] - after[other];
        if automatic {
            puzzle.marks[other] |= after[other] - before[other];
        }
    }
    if digit.is_some() {
        puzzle.marks[cell] = DigitSet::EMPTY;
    }
}
