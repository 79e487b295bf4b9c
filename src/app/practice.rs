//! A position in which the player looks for one technique, and what their answer is worth.

use super::job::{Job, Runner};
use crate::document::{Sheet, SheetId};
use crate::explain::{self, Candidate, Position, Step, Technique};
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::solver::DEFAULT_TIMEOUT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judgement {
    /// The technique gives something that they did.
    Right,
    /// All that they did is true, but none of it is what the technique gives.
    Elsewhere,
    Wrong,
}

pub(crate) struct Practice {
    pub(crate) technique: Technique,
    /// Its place among the lesson's positions, and how many these are.
    pub(crate) number: usize,
    pub(crate) count: usize,
    sheet: SheetId,
    start: Position,
    job: Job,
    steps: Option<Vec<Step>>,
}

impl Practice {
    /// `start` is on show on `sheet`.
    pub(super) fn start(
        technique: Technique,
        (number, count): (usize, usize),
        start: Position,
        sheet: &Sheet,
        runner: &Runner<Vec<Step>>,
    ) -> Self {
        let theirs = start.clone();
        let job = runner.start(move |job| {
            explain::steps_using(technique, &theirs, &job.within(DEFAULT_TIMEOUT)).unwrap_or_default()
        });
        Self { technique, number, count, sheet: sheet.id, start, job, steps: None }
    }

    pub(super) fn is_on(&self, sheet: &Sheet) -> bool {
        sheet.id == self.sheet && (&sheet.puzzle.clues, &sheet.puzzle.rules) == (self.start.clues(), self.start.rules())
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_running()
    }

    pub(super) fn receive(&mut self, steps: Vec<Step>) {
        self.steps = Some(steps);
    }

    /// `None` until the player has written a digit or struck a candidate.
    pub(crate) fn judge(&self, game: &Puzzle, solution: &Grid) -> Option<Judgement> {
        let (steps, digits) = (self.steps.as_ref()?, game.digits());
        let (before, allowed) = (self.start.candidates(), game.rules.candidates(&digits));
        let left = game.candidates_trusted_by(|| Some(*solution));
        let new = digits.without(self.start.digits().filled());
        let placed = Vec::from_iter(new.digits().map(|(cell, digit)| Candidate::new(cell, digit)));
        let struck_in =
            |cell| ((before[cell] & allowed[cell]) - left[cell]).iter().map(move |digit| Candidate::new(cell, digit));
        let struck = Vec::from_iter(digits.blanks().iter().flat_map(struck_in));
        let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
        let gives = |step: &Step| {
            step.placements.iter().any(|found| placed.contains(found))
                || step.eliminations.iter().any(|found| struck.contains(found))
        };
        match () {
            () if placed.is_empty() && struck.is_empty() => None,
            () if !placed.iter().all(is_true) || struck.iter().any(is_true) => Some(Judgement::Wrong),
            () if steps.iter().any(gives) => Some(Judgement::Right),
            () => Some(Judgement::Elsewhere),
        }
    }
}
