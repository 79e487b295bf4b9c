//! Choosing a game to play.

use eframe::egui::Ui;

use super::form::{choice, form, plain_row};
use super::kind::pickers;
use super::parts::{Offer, answers, title};
use crate::app::{Answer, wording};
use crate::explain::Level;
use crate::generate::Kind;
use crate::gui::view::View;
use crate::storage::Settings;
use crate::text::{Value, message};

pub(super) fn show(view: &mut View, ui: &mut Ui, (kind, level): &mut (Kind, Level), settings: &Settings) {
    title(view, ui, &message!("new-game-title"));
    form(ui, |ui| {
        plain_row(view, ui, Some(&message!("new-game-kind")), |ui| pickers(view, ui, kind));
        *level = kind.nearest_level(*level);
        let levels = kind.levels().iter().map(|&level| (level, view.text(&level.message())));
        choice(view, ui, &message!("new-game-level"), level, levels);
    });
    let best = |&level: &Level| {
        Some(message!("level-and-time", level = level.message(), time = wording::clock(settings.best_time(level)?)))
    };
    let times = Vec::from_iter(kind.levels().iter().filter_map(best));
    if *kind == Kind::CLASSIC && !times.is_empty() && !settings.hides_timer {
        view.quiet(ui, &message!("best-times", times = Value::all_of(times)));
    }
    if answers(view, ui, Offer::Ready(message!("answer-play"))) {
        view.send(Answer::Play(*kind, *level));
    }
}
