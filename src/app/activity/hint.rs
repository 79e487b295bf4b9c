//! A hint in three stages: where to look, which technique, then the whole step.

use super::proof::ProofLine;
use crate::app::feedback::Feedback;
use crate::app::job::{Job, Runner};
use crate::document::{Edit, Motion};
use crate::explain::{self, Position, Route, Step, Stop, Technique};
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
    line: ProofLine,
    explains_notation: bool,
}

impl Hint {
    /// It is a step of the technique that is being `practised`, else of the `route`, else the simplest. The job gives
    /// the route back as it then stands.
    pub(super) fn start(
        position: Position,
        practised: Option<Technique>,
        mut route: Option<Route>,
        explains_notation: bool,
        runner: &Runner<(Result<Step, Stop>, Option<Route>)>,
    ) -> Self {
        let theirs = position.clone();
        let job = runner.start(move |job| {
            let deadline = job.within(DEFAULT_TIMEOUT);
            let exercise =
                practised.and_then(|technique| explain::hint_using(technique, &theirs, &deadline).transpose());
            let step = exercise.unwrap_or_else(|| match &mut route {
                Some(route) => route.hint(&theirs, &deadline),
                None => explain::hint(&theirs, &deadline),
            });
            (step, route)
        });
        Self { position, job, step: None, stage: HintStage::Where, line: ProofLine::default(), explains_notation }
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

    /// The line of the proof that is picked out.
    pub(crate) fn line(&self) -> Option<usize> {
        self.line.get()
    }

    /// Whether to say what the short names of cells mean.
    pub(crate) fn explains_notation(&self) -> bool {
        self.explains_notation && self.whole_step().is_some_and(|step| !step.technique.is_single())
    }

    pub(super) fn whole_step(&self) -> Option<&Step> {
        self.step()?.ok().filter(|_| self.stage == HintStage::Whole)
    }

    /// The step, if it is on show with a proof.
    pub(crate) fn proof(&self) -> Option<&Step> {
        self.whole_step().filter(|step| !step.reasons.is_empty())
    }

    pub(super) fn pick_line(&mut self, line: Option<usize>) {
        if let Some(Ok(step)) = &self.step {
            self.line.pick(line, step);
        }
    }

    /// Takes an arrow key, if a proof is on show. True if it did.
    pub(super) fn steer(&mut self, motion: Motion) -> bool {
        let mut line = self.line;
        let Some(step) = self.proof() else { return false };
        match motion {
            Motion::Right | Motion::Down => line.forward(step),
            Motion::Left | Motion::Up => line.back(),
            _ => return false,
        };
        self.line = line;
        true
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
        let marks = puzzle.marks();
        let is_unseen = step.eliminations.iter().any(|struck| !marks[struck.cell].contains(struck.digit));
        if is_unseen && marks != Candidates::EMPTY {
            feedback.say(message!("hint-remembered"));
        }
        Some(Edit::Advance { place: step.placements.clone(), strike: step.eliminations.clone() })
    }
}
