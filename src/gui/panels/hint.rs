//! A hint in three stages: where to look, which technique, then the whole step.

use eframe::egui::{Context, Ui};

use super::step;
use crate::document::{Edit, Progress};
use crate::explain::{self, Position, Step, Stop};
use crate::format::Puzzle;
use crate::gui::board::Scene;
use crate::gui::command::{Action, Command};
use crate::gui::job::Job;
use crate::gui::view::View;
use crate::solver::DEFAULT_TIMEOUT;
use crate::text::message;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Where,
    Technique,
    Whole,
}

pub(in crate::gui) struct Hint {
    position: Position,
    step: Job<Result<Step, Stop>>,
    stage: Stage,
}

impl Hint {
    pub(in crate::gui) fn start(context: &Context, puzzle: &Puzzle, progress: &Progress) -> Self {
        let position = step::position_of(puzzle, progress);
        let theirs = position.clone();
        let step = Job::start(context, move |job| explain::hint(&theirs, &job.within(DEFAULT_TIMEOUT)));
        Self { position, step, stage: Stage::Where }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.step.is_running()
    }

    pub(super) fn is_whole(&self) -> bool {
        self.stage == Stage::Whole
    }

    /// Tells more. Once all is told, it gives the edit that takes the step.
    pub(in crate::gui) fn go_on(&mut self) -> Option<Edit> {
        if !self.is_whole() {
            self.stage = if self.stage == Stage::Where { Stage::Technique } else { Stage::Whole };
            return None;
        }
        let step = self.step.result()?.as_ref().ok()?;
        let mut after = self.position.clone();
        after.apply(step);
        let place = step.placements.iter().map(|placed| (placed.cell, placed.digit)).collect();
        // What the step strikes out is kept in the pencil marks, so that the next hint can build on it.
        Some(Edit::Advance { place, marks: (!step.eliminations.is_empty()).then(|| Box::new(after.candidates())) })
    }

    pub(super) fn show(&mut self, view: &mut View, ui: &mut Ui, scene: &mut Scene, puzzle: &Puzzle) {
        self.step.poll();
        let found = self.step.result().map(Result::as_ref);
        let named = found.and_then(Result::ok).filter(|_| self.stage != Stage::Where);
        view.activity_title(ui, &named.map_or(message!("hint-title"), |step| step.technique.message()));
        let step = match found {
            Some(Ok(step)) => step,
            Some(Err(stop)) => return drop(view.body(ui, &stop.message())),
            None => return view.send_if(view.progress(ui, &message!("thinking"), &self.step), Command::CloseActivity),
        };
        let next = match self.stage {
            Stage::Where => message!("hint-which-technique"),
            Stage::Technique => message!("hint-show-step"),
            Stage::Whole => message!("hint-apply"),
        };
        if self.is_whole() {
            *scene = step::scene(puzzle, &self.position, step);
            step::tell(view, ui, step);
        } else {
            *scene = Scene::plain(puzzle, self.position.digits(), &puzzle.marks);
            scene.look_at(step.region);
            View::announce(&view.body(ui, &step.look));
        }
        if self.stage == Stage::Technique {
            view.body(ui, &step.technique.idea());
        }
        // One id for all three stages, so that Enter can be pressed again and again.
        let pressed = view.steady(ui, "hint button", |view, ui| view.button(ui, &next));
        view.send_if(pressed, Command::Do(Action::Hint));
        if self.is_whole() {
            step::justify(view, ui, step);
        }
    }
}
