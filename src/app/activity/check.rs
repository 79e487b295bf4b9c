//! "Am I right so far?" It spoils nothing: first yes or no, then how many are wrong, then which.

use crate::grid::{CellSet, Grid};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckStage {
    Whether,
    HowMany,
    Which,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    Digits(CellSet),
    /// The true digit was struck from the automatic marks of these cells, and every digit is right.
    Strikes(CellSet),
}

pub(crate) struct Check {
    stage: CheckStage,
    mistake: Option<Mistake>,
    lacking_notes: CellSet,
    has_entries: bool,
    open_cells: usize,
}

impl Check {
    pub(super) fn of(puzzle: &Puzzle, solution: &Grid) -> Self {
        let digits = puzzle.digits();
        let (wrong, struck) = (digits.differences(solution) & digits.filled(), puzzle.strikes_against(solution));
        let mistake = match () {
            () if !wrong.is_empty() => Some(Mistake::Digits(wrong)),
            () if !struck.is_empty() => Some(Mistake::Strikes(struck)),
            () => None,
        };
        Self {
            stage: CheckStage::Whether,
            mistake,
            // A wrong digit hides right notes in its peers, so notes are judged only when the digits are right.
            lacking_notes: if mistake.is_none() { puzzle.notes_without(solution) } else { CellSet::EMPTY },
            has_entries: !puzzle.entries.is_empty(),
            open_cells: digits.blanks().len(),
        }
    }

    pub(crate) fn stage(&self) -> CheckStage {
        self.stage
    }

    pub(crate) fn mistake(&self) -> Option<Mistake> {
        self.mistake
    }

    /// The cells whose notes leave out the true digit, which is worth a remark and no mistake.
    pub(crate) fn lacking_notes(&self) -> CellSet {
        self.lacking_notes
    }

    pub(crate) fn has_entries(&self) -> bool {
        self.has_entries
    }

    pub(crate) fn open_cells(&self) -> usize {
        self.open_cells
    }

    /// The remark on notes says how many at once.
    pub(super) fn tell_more(&mut self) {
        let tells_count = self.stage == CheckStage::Whether && self.mistake.is_some();
        self.stage = if tells_count { CheckStage::HowMany } else { CheckStage::Which };
    }
}
