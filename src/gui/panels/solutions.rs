//! A grid with several solutions: how many, each in turn, and what they all share.

use eframe::egui::Ui;

use crate::app::analysis::{Solutions, SolutionsCommand};
use crate::app::wording::grouped;
use crate::diagnose::Possibilities;
use crate::gui::board::{Flag, Scene};
use crate::gui::icon::Icon;
use crate::gui::view::View;
use crate::puzzle::Puzzle;
use crate::text::message;

pub(in crate::gui) fn solutions(
    view: &mut View,
    ui: &mut Ui,
    scene: &mut Scene,
    solutions: &Solutions,
    puzzle: &Puzzle,
) {
    let Some(shown) = puzzle.solution else { return };
    view.card(ui, None, |view, ui| {
        show_count(view, ui, solutions);
        if !solutions.is_listed() {
            return;
        }
        ui.horizontal(|ui| {
            let back =
                view.arrow(ui, Icon::Previous, &message!("solution-previous"), solutions.before(&shown).is_some());
            view.send_if(back, SolutionsCommand::Previous);
            let on = view.arrow(ui, Icon::Next, &message!("solution-next"), solutions.after(&shown).is_some());
            view.send_if(on, SolutionsCommand::Next);
            if let Some(index) = solutions.index_of(&shown) {
                view.body(ui, &message!("solution-number", number = index + 1));
            }
        });
        let Some(Possibilities { digits, common, .. }) = solutions.possibilities() else { return };
        let mut certain = solutions.shows_certain();
        let toggled = view.checkbox(ui, &mut certain, &message!("solutions-certain"));
        view.send_if(toggled, SolutionsCommand::ShowCertain(certain));
        if solutions.shows_certain() {
            *scene = Scene::plain(&puzzle.clues.into(), common, digits);
            view.quiet(ui, &message!("solutions-certain-help"));
        } else {
            scene.flag(!common.filled(), Flag::Varies);
            scene.flag(solutions.shown_before().unwrap_or(shown).differences(&shown), Flag::Changed);
            view.quiet(ui, &message!("solutions-help"));
        }
    });
}

fn show_count(view: &mut View, ui: &mut Ui, solutions: &Solutions) {
    let count = grouped(solutions.found());
    if solutions.is_exact() {
        view.strong(ui, &message!("solutions-exactly", count = count));
        return;
    }
    view.strong(ui, &message!("solutions-at-least", count = count));
    match solutions.counting() {
        Some(job) => view.progress(ui, &message!("counting"), job),
        None => view.send_if(view.link(ui, &message!("count-all")), SolutionsCommand::CountAll),
    }
}
