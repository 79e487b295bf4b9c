//! The card of whatever the user has asked to see.

use eframe::egui::Ui;

use super::{check, compare, corners, hint, lessons, steps, watch};
use crate::app::App;
use crate::app::activity::Activity;
use crate::gui::board::Scene;
use crate::gui::view::View;

/// `height` is the room that the card has without scrolling.
pub(in crate::gui) fn activity(
    view: &mut View,
    ui: &mut Ui,
    scene: &mut Scene,
    activity: &Activity,
    app: &App,
    height: f32,
) {
    let (sheet, puzzle) = (app.sheet(), &app.sheet().puzzle);
    view.card(ui, None, |view, ui| match activity {
        Activity::Hint(hint) => hint::show(view, ui, scene, hint, puzzle, height),
        Activity::Steps(steps) => steps::show(view, ui, scene, steps, puzzle, height),
        Activity::Lessons(lessons) => lessons::show(view, ui, scene, lessons, app.settings().avoided, height),
        Activity::Check(check) => check::show(view, ui, scene, check, sheet.cursor.cell()),
        Activity::Compare(compare) => compare::show(view, ui, compare),
        Activity::Watch(watch) => watch::show(view, ui, scene, watch, puzzle),
        Activity::Corners(corners) => corners::show(view, ui, corners),
    });
    scene.cursor = !activity.hides_grid();
}

/// Whether the digit pad should make way.
pub(in crate::gui) fn needs_room(activity: &Activity) -> bool {
    !matches!(activity, Activity::Hint(_) | Activity::Check(_))
}
