//! A hint, as far as the player has asked to be told.

use eframe::egui::{Button, Ui, vec2};

use super::step::{self, Shown};
use crate::app::activity::{ActivityCommand, Hint, HintStage};
use crate::app::{Action, Command};
use crate::explain::{self, Stop};
use crate::gui::board::Scene;
use crate::gui::view::View;
use crate::puzzle::Puzzle;
use crate::text::message;

/// The width of the button that goes on. It is the same at every stage, and so is its place.
const BUTTON_WIDTH: f32 = 150.0;

/// `height` is the room that the card has without scrolling.
pub(super) fn show(view: &mut View, ui: &mut Ui, scene: &mut Scene, hint: &Hint, puzzle: &Puzzle, height: f32) {
    let (stage, bottom) = (hint.stage(), ui.cursor().top() + height - 20.0);
    let step = match hint.step() {
        Some(Ok(step)) => step,
        other => {
            view.activity_title(ui, &message!("hint-title"));
            return match other {
                Some(Err(Stop::Timeout)) => {
                    view.body(ui, &message!("hint-too-slow"));
                    view.send_if(view.button(ui, &Action::Reveal.name()), Action::Reveal);
                }
                Some(Err(stop)) => drop(view.body(ui, &stop.message())),
                _ => view.progress(ui, &message!("thinking"), hint.job()),
            };
        }
    };
    let next = match stage {
        HintStage::Where => message!("hint-which-technique"),
        HintStage::Technique => message!("hint-show-step"),
        HintStage::Whole => message!("hint-apply"),
    };
    // One id for all three stages, so that Enter can be pressed again and again.
    view.steady(ui, "hint button", |view, ui| {
        let (button, mut goes_on) = (Button::new(view.text(&next)), false);
        let closed = view.closable(ui, |ui| goes_on = ui.add_sized(vec2(BUTTON_WIDTH, 28.0), button).clicked());
        view.send_if(goes_on, Action::Hint);
        view.send_if(closed, ActivityCommand::Close);
    });
    if stage != HintStage::Where {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            view.strong(ui, &step.technique.message());
            view.send_if(view.link(ui, &message!("hint-learn")), Command::Learn(step.technique));
        });
    }
    if stage == HintStage::Whole {
        step::tell(view, ui, step);
        let shown = Shown { puzzle, position: hint.position(), step, line: hint.line() };
        *scene = step::justify_above(view, ui, &shown, Some(bottom));
    } else {
        let (lit, pairs, gathers_marks) = (scene.lit, scene.pairs, scene.gathers_marks);
        *scene = Scene::of(&Puzzle { solution: None, ..puzzle.clone() });
        (scene.lit, scene.pairs, scene.gathers_marks, scene.guides) = (lit, pairs, gathers_marks, false);
        scene.look_at(step.region);
        View::announce(&view.body(ui, &step.look));
    }
    if stage == HintStage::Technique {
        view.body(ui, &step.technique.idea());
    }
    if hint.explains_notation() {
        view.quiet(ui, &explain::notation());
    }
}
