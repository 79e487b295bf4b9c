//! A grid with several solutions: how many, each in turn, and what they all share.

use eframe::egui::Ui;

use crate::diagnose::Possibilities;
use crate::document::Edit;
use crate::format::Puzzle;
use crate::grid::Grid;
use crate::gui::analysis::{Analysis, Several};
use crate::gui::board::{Flag, Scene};
use crate::gui::command::Command;
use crate::gui::icon::Icon;
use crate::gui::view::View;
use crate::gui::wording::grouped;
use crate::text::message;

pub(in crate::gui) fn solutions(
    view: &mut View,
    ui: &mut Ui,
    scene: &mut Scene,
    puzzle: &Puzzle,
    analysis: &mut Analysis,
) {
    let (Some(several), Some(shown)) = (&mut analysis.several, puzzle.solution) else { return };
    view.card(ui, None, |view, ui| {
        show_count(view, ui, several, puzzle.clues);
        let Some((listed, possibilities)) = several.listed.result() else { return };
        // Another engine may have found a solution that is not among the first.
        let index = listed.iter().position(|solution| *solution == shown);
        let before = index.and_then(|index| listed.get(index.checked_sub(1)?));
        let after = listed.get(index.map_or(0, |index| index + 1));
        ui.horizontal(|ui| {
            let back = view.arrow(ui, Icon::Previous, &message!("solution-previous"), before.is_some());
            let on = view.arrow(ui, Icon::Next, &message!("solution-next"), after.is_some());
            if let Some(index) = index {
                view.body(ui, &message!("solution-number", number = index + 1));
            }
            if let Some(&other) = before.filter(|_| back).or(after.filter(|_| on)) {
                (several.before, several.shows_certain) = (Some(shown), false);
                view.commands.push(Command::Edit(Edit::ShowSolution(other)));
            }
        });
        let Some(Possibilities { digits, common, .. }) = possibilities else { return };
        ui.checkbox(&mut several.shows_certain, view.text(&message!("solutions-certain")));
        if several.shows_certain {
            *scene = Scene::plain(&puzzle.clues.into(), common, digits);
            view.quiet(ui, &message!("solutions-certain-help"));
        } else {
            scene.flag(!common.filled(), Flag::Varies);
            scene.flag(several.before.unwrap_or(shown).differences(&shown), Flag::Changed);
            view.quiet(ui, &message!("solutions-help"));
        }
    });
}

fn show_count(view: &View, ui: &mut Ui, several: &mut Several, clues: Grid) {
    let found = several.count.result().map_or(several.counted.found(), |count| count.count).max(2);
    if several.count.result().is_some_and(|count| count.complete) {
        view.strong(ui, &message!("solutions-exactly", count = grouped(found)));
        return;
    }
    view.strong(ui, &message!("solutions-at-least", count = grouped(found)));
    if view.progress(ui, &message!("counting"), &several.count) {
        several.count.cancel();
    }
    if !several.count.is_running() && view.link(ui, &message!("count-all")) {
        several.count_all(ui.ctx(), clues);
    }
}
