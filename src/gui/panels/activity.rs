//! The card of whatever the user has asked to see.

use eframe::egui::Ui;

use super::{check, compare, corners, hint, steps, watch};
use crate::app::activity::{Activity, HintStage};
use crate::gui::board::Scene;
use crate::gui::view::View;
use crate::puzzle::Puzzle;

/// `height` is the room that the card has without scrolling.
pub(in crate::gui) fn activity(
    view: &mut View,
    ui: &mut Ui,
    scene: &mut Scene,
    activity: &Activity,
    puzzle: &Puzzle,
    height: f32,
) {
    view.card(ui, None, |view, ui| match activity {
        Activity::Hint(hint) => hint::show(view, ui, scene, hint, puzzle),
        Activity::Steps(steps) => steps::show(view, ui, scene, steps, puzzle, height),
        Activity::Check(check) => check::show(view, ui, scene, check),
        Activity::Compare(compare) => compare::show(view, ui, compare),
        Activity::Watch(watch) => watch::show(view, ui, scene, watch, puzzle),
        Activity::Corners(corners) => corners::show(view, ui, corners),
    });
    scene.cursor = !activity.hides_grid();
}

/// Whether the digit pad should make way.
pub(in crate::gui) fn needs_room(activity: &Activity) -> bool {
    match activity {
        Activity::Hint(hint) => hint.stage() == HintStage::Whole,
        Activity::Check(_) => false,
        _ => true,
    }
}
