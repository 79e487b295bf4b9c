//! A hint in three stages: where to look, which technique, then the whole step.

use crate::app::feedback::Feedback;
use crate::app::job::{Job, Runner};
use crate::document::Edit;
use crate::explain::{self, Position, Step, Stop};
use crate::grid::Candidates;
use crate::puzzle::Puzzle;
use crate::solver::DEFAULT_TIMEOUT;
use crate::text::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintStage {
    Where,
    Technique,
    Whole,
}

pub(crate) struct Hint {
    position: Position,
    job: Job,
    step: Option<Result<Step, Stop>>,
    stage: HintStage,
}

impl Hint {
    pub(super) fn start(puzzle: &Puzzle, runner: &Runner<Result<Step, Stop>>) -> Self {
        let position = Position::from(puzzle);
        let theirs = position.clone();
        let job = runner.start(move |job| explain::hint(&theirs, &job.within(DEFAULT_TIMEOUT)));
        Self { position, job, step: None, stage: HintStage::Where }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn job(&self) -> &Job {
        &self.job
    }

    /// `None` until it is found.
    pub(crate) fn step(&self) -> Option<Result<&Step, &Stop>> {
        self.step.as_ref().map(Result::as_ref)
    }

    pub(crate) fn stage(&self) -> HintStage {
        self.stage
    }

    pub(super) fn receive(&mut self, step: Result<Step, Stop>) {
        self.step = Some(step);
    }

    /// Tells more. Once all is told, it gives the edit that takes the step.
    pub(super) fn go_on(&mut self, puzzle: &Puzzle, feedback: &mut Feedback) -> Option<Edit> {
        if self.stage != HintStage::Whole {
            self.stage = if self.stage == HintStage::Where { HintStage::Technique } else { HintStage::Whole };
            return None;
        }
        let step = self.step()?.ok()?;
        let is_unseen = step.eliminations.iter().any(|struck| !puzzle.marks[struck.cell].contains(struck.digit));
        if is_unseen && puzzle.marks != Candidates::EMPTY {
            feedback.say(message!("hint-remembered"));
        }
        Some(Edit::Advance { place: step.placements.clone(), strike: step.eliminations.clone() })
    }
}
