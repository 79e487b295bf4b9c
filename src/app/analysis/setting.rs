//! A setter's tools: the clues that could go, taking them out, and adding some.

use crate::app::job::{Job, Runner};
use crate::clues;
use crate::document::Edit;
use crate::grid::{CellSet, Grid, Symmetry};
use crate::puzzle::Puzzle;
use crate::solver::{DEFAULT_TIMEOUT, Verdict};
use crate::text::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClueChange {
    Minimise,
    MinimiseSymmetrically,
    Add,
}

impl ClueChange {
    pub(crate) fn name(self) -> Message {
        match self {
            Self::Minimise => message!("action-minimise"),
            Self::MinimiseSymmetrically => message!("action-minimise-symmetric"),
            Self::Add => message!("action-add-clues"),
        }
    }

    pub(super) fn start(self, puzzle: &Puzzle, runner: &Runner<ChangedClues>) -> Job {
        let (before, wanted) = (puzzle.clues, puzzle.solution.unwrap_or(puzzle.entries));
        runner.start(move |job| {
            let deadline = job.within(DEFAULT_TIMEOUT);
            let after = match self {
                Self::Minimise => clues::minimise(&before, Symmetry::None, &deadline),
                Self::MinimiseSymmetrically => clues::minimise(&before, Symmetry::of(before.filled()), &deadline),
                Self::Add => clues::make_unique(&before, &wanted, &deadline),
            };
            ChangedClues { change: self, before, after }
        })
    }
}

pub(crate) struct ChangedClues {
    change: ClueChange,
    before: Grid,
    after: Result<Grid, Verdict>,
}

impl ChangedClues {
    /// The edit and its words for the status line, or why there is nothing to do.
    pub(in crate::app) fn outcome(&self) -> Result<(Edit, Message), Message> {
        let changed = self.after.map(|after| (Edit::Repair(after), after.differences(&self.before)));
        let refusal = match (self.change, changed) {
            (ClueChange::Add, Ok((_, CellSet::EMPTY))) => message!("clues-enough"),
            (ClueChange::Minimise, Ok((_, CellSet::EMPTY))) => message!("spare-none"),
            (ClueChange::MinimiseSymmetrically, Ok((_, CellSet::EMPTY))) => message!("spare-none-symmetric"),
            (ClueChange::Add, Ok((edit, cells))) => return Ok((edit, message!("clues-added", count = cells.len()))),
            (_, Ok((edit, cells))) => return Ok((edit, message!("clues-removed", count = cells.len()))),
            (ClueChange::Add, Err(_)) => message!("clues-cannot-help"),
            (_, Err(_)) => message!("spare-needs-one-solution"),
        };
        Err(refusal)
    }
}

pub(super) fn find_spare(clues: Grid, runner: &Runner<Option<CellSet>>) -> Job {
    runner.start(move |job| clues::spare(&clues, &job.until_cancelled()).ok())
}
