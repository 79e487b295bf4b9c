//! A hint, as far as the player has asked to be told.

use eframe::egui::Ui;

use super::step::{self, Shown};
use crate::app::activity::{Hint, HintStage};
use crate::app::{Action, Command};
use crate::explain;
use crate::gui::board::Scene;
use crate::gui::view::View;
use crate::puzzle::Puzzle;
use crate::text::message;

pub(super) fn show(view: &mut View, ui: &mut Ui, scene: &mut Scene, hint: &Hint, puzzle: &Puzzle) {
    let stage = hint.stage();
    let named = hint.step().and_then(Result::ok).filter(|_| stage != HintStage::Where);
    view.activity_title(ui, &named.map_or(message!("hint-title"), |step| step.technique.message()));
    let step = match hint.step() {
        Some(Ok(step)) => step,
        Some(Err(stop)) => return drop(view.body(ui, &stop.message())),
        None => return view.progress(ui, &message!("thinking"), hint.job()),
    };
    let next = match stage {
        HintStage::Where => message!("hint-which-technique"),
        HintStage::Technique => message!("hint-show-step"),
        HintStage::Whole => message!("hint-apply"),
    };
    if stage == HintStage::Whole {
        step::tell(view, ui, step);
    } else {
        let (lit, pairs) = (scene.lit, scene.pairs);
        *scene = Scene::of(&Puzzle { solution: None, ..puzzle.clone() });
        (scene.lit, scene.pairs, scene.guides) = (lit, pairs, false);
        scene.look_at(step.region);
        View::announce(&view.body(ui, &step.look));
    }
    if stage == HintStage::Technique {
        view.body(ui, &step.technique.idea());
    }
    // One id for all three stages, so that Enter can be pressed again and again.
    view.steady(ui, "hint button", |view, ui| {
        ui.horizontal_wrapped(|ui| {
            view.send_if(view.button(ui, &next), Action::Hint);
            if stage != HintStage::Where {
                view.send_if(view.link(ui, &message!("hint-learn")), Command::Learn(step.technique));
            }
        });
    });
    if stage == HintStage::Whole {
        *scene = step::justify(view, ui, &Shown { puzzle, position: hint.position(), step, line: hint.line() });
    }
    if hint.explains_notation() {
        view.quiet(ui, &explain::notation());
    }
}
