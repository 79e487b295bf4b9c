//! What is lit on the board while the player solves: one digit, and the cells with two candidates.

use crate::document::{Edit, Sheet};
use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::puzzle::Puzzle;

#[derive(Default)]
pub(crate) struct Highlight {
    digit: Option<Digit>,
    lights_pairs: bool,
}

impl Highlight {
    /// The digit that was last selected or written.
    pub(crate) fn digit(&self) -> Option<Digit> {
        self.digit
    }

    pub(crate) fn lights_pairs(&self) -> bool {
        self.lights_pairs
    }

    /// The cells that are lit for having two marks or, where they have none, two candidates.
    pub(crate) fn pairs(&self, puzzle: &Puzzle, only_solution: Option<Grid>) -> CellSet {
        if !self.lights_pairs {
            return CellSet::EMPTY;
        }
        let trusted = puzzle.candidates_trusted_by(|| only_solution);
        let marks = puzzle.marks();
        let candidates = |cell: Cell| if marks[cell].is_empty() { trusted[cell] } else { marks[cell] };
        puzzle.rules.size().cells().filter(|&cell| candidates(cell).len() == 2).collect()
    }

    /// Lights `digit`, or puts it out if it is lit.
    pub(super) fn toggle_digit(&mut self, digit: Digit) {
        self.digit = Some(digit).filter(|_| self.digit != Some(digit));
    }

    pub(super) fn toggle_pairs(&mut self) {
        self.lights_pairs = !self.lights_pairs;
    }

    pub(super) fn put_out(&mut self) {
        self.digit = None;
    }

    /// Follows an edit that has led to `sheet`. An empty cell keeps the digit lit, so that its places can be gone through.
    pub(super) fn follow(&mut self, edit: &Edit, sheet: &Sheet) {
        match *edit {
            _ if !sheet.mode.is_playing() => self.put_out(),
            Edit::Type(Some(digit)) | Edit::Enter(digit) | Edit::Mark(digit) | Edit::Corner(digit) => {
                self.digit = Some(digit)
            }
            Edit::Move(_) | Edit::Figure(_) | Edit::Advance { .. } => {
                self.digit = sheet.puzzle.shown().get(sheet.cursor.cell()).or(self.digit)
            }
            Edit::Replace(_) | Edit::Browse(_) => self.put_out(),
            _ => {}
        }
    }
}
