//! A grid with several solutions: how many, each in turn, and what they all share.

use eframe::egui::Ui;

use crate::app::analysis::{Analysis, AnalysisCommand, Counting, Figure, SolutionsCommand};
use crate::app::wording::{grouped, in_words, rough_time};
use crate::diagnose::Possibilities;
use crate::gui::board::{Flag, Scene};
use crate::gui::icon::Icon;
use crate::gui::view::View;
use crate::puzzle::Puzzle;
use crate::text::message;

pub(in crate::gui) fn solutions(view: &mut View, ui: &mut Ui, scene: &mut Scene, analysis: &Analysis, puzzle: &Puzzle) {
    let Some((solutions, shown)) = analysis.solutions().zip(puzzle.solution) else { return };
    view.card(ui, None, |view, ui| {
        if let Some(counting) = analysis.counting() {
            show_count(view, ui, counting);
        }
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
            *scene = Scene::plain(&puzzle.as_set(), common, digits);
            view.quiet(ui, &message!("solutions-certain-help"));
        } else {
            scene.flag(common.blanks(), Flag::Varies);
            scene.flag(solutions.shown_before().unwrap_or(shown).differences(&shown), Flag::Changed);
            view.quiet(ui, &message!("solutions-help"));
        }
    });
}

fn show_count(view: &mut View, ui: &mut Ui, counting: &Counting) {
    let title = match counting.figure() {
        Some(Figure::Exactly(count)) => message!("solutions-exactly", count = grouped(count)),
        Some(Figure::About(count)) => message!("solutions-about", count = in_words(count)),
        None => message!("solutions-several"),
    };
    View::announce(&view.strong(ui, &title));
    if let Some((job, progress)) = counting.counting() {
        let left = progress.time_left().map(|time| message!("counting-left", time = rough_time(time)));
        let fraction = progress.fraction().map(|fraction| fraction as f32);
        view.progress_at(ui, &left.unwrap_or(message!("counting")), job, fraction);
    } else if counting.is_estimate_only() {
        view.quiet(ui, &message!("count-only-classics"));
    } else if counting.can_count_all() {
        view.send_if(view.link(ui, &message!("count-all")), AnalysisCommand::CountAll);
        if let Some(time) = counting.long_forecast() {
            view.quiet(ui, &message!("count-takes-long", time = rough_time(time)));
        }
    }
}
