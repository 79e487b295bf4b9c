//! The start and the end of a game, and the verdict on an exercise.

use eframe::egui::Ui;

use crate::app::practice::{Judgement, Practice};
use crate::app::{Action, App, Command, wording};
use crate::document::Mode;
use crate::gui::view::View;
use crate::text::message;

pub(in crate::gui) fn game(view: &mut View, ui: &mut Ui, app: &App) {
    let sheet = app.sheet();
    if let Some(practice) = app.practice() {
        exercise(view, ui, app, practice);
    } else if sheet.is_blank() && sheet.mode == Mode::Clues && !sheet.is_in_collection() {
        view.send_if(view.link(ui, &message!("or-play")), Action::NewGame);
    } else if is_finished(app) {
        view.card(ui, None, |view, ui| {
            let seconds = sheet.puzzle.seconds;
            if seconds > 0 && !app.settings().hides_timer {
                view.strong(ui, &message!("timer", time = wording::clock(seconds)));
                if let Some((level, best)) =
                    app.analysis().classic_level().and_then(|level| Some((level, app.settings().best_time(level)?)))
                {
                    view.quiet(ui, &message!("best-time", level = level.message(), time = wording::clock(best)));
                }
            }
            view.send_if(ui.add(view.accent_button(&Action::NextGame.name())).clicked(), Action::NextGame);
        });
    }
}

/// Whether the player has filled the grid rightly. That may be one of several solutions.
pub(super) fn is_finished(app: &App) -> bool {
    let (puzzle, analysis) = (&app.sheet().puzzle, app.analysis());
    let is_right = match analysis.answer() {
        Some(answer) => puzzle.digits() == answer,
        None => analysis.verdict().is_some() && !analysis.lacks_a_rule() && puzzle.is_solved_by(&puzzle.digits()),
    };
    is_right && !puzzle.entries.is_empty() && puzzle.solution.is_none()
}

fn exercise(view: &mut View, ui: &mut Ui, app: &App, practice: &Practice) {
    let judgement = app.analysis().only_solution().and_then(|solution| practice.judge(&app.sheet().puzzle, &solution));
    let (palette, technique) = (view.palette, practice.technique.message());
    let (colour, text) = match judgement {
        None => (None, message!("practice-task", technique = technique)),
        Some(Judgement::Right) => (Some(palette.good), message!("practice-right", technique = technique)),
        Some(Judgement::Elsewhere) => (Some(palette.warning), message!("practice-elsewhere", technique = technique)),
        Some(Judgement::Wrong) => (Some(palette.error), message!("practice-wrong")),
    };
    view.card(ui, colour, |view, ui| {
        View::announce(&view.body(ui, &text));
        ui.horizontal_wrapped(|ui| {
            view.send_if(
                practice.count > 1 && view.button(ui, &message!("practice-another")),
                Command::Practise(practice.technique),
            );
            view.send_if(view.link(ui, &message!("hint-learn")), Command::Learn(practice.technique));
        });
    });
}
