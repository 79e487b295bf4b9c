//! The list of keys, and About.

use eframe::egui::{Grid, Key, RichText, Ui, vec2};

use super::parts::{Offer, answers, scrolling, title};
use crate::gui::shortcuts::SHORTCUTS;
use crate::gui::theme::{BODY_SIZE, Weight};
use crate::gui::view::View;
use crate::text::message;

pub(super) fn keys(view: &mut View, ui: &mut Ui) {
    title(view, ui, &message!("action-keys"));
    let typing = [
        ("1–9", message!("key-digit")),
        ("0  .  Space", message!("key-blank")),
        ("Enter", message!("key-enter")),
        ("Backspace", message!("key-backspace")),
        ("Delete", message!("key-delete")),
        ("← ↑ → ↓  Home  End", message!("key-arrows")),
        ("Tab", message!("key-tab")),
        ("F10", message!("key-menu")),
    ];
    let context = ui.ctx().clone();
    let actions = SHORTCUTS.chunk_by(|a, b| a.1 == b.1).map(|same| {
        let keys: Vec<String> = same.iter().map(|(shortcut, _)| context.format_shortcut(shortcut)).collect();
        (keys.join("  ·  "), same[0].1.name())
    });
    let rows = typing.map(|(keys, effect)| (keys.to_owned(), effect)).into_iter().chain(actions);
    scrolling(ui, |ui| {
        // The list has no control of its own, so these keys scroll it.
        let pressed = |key| ui.input(|input| input.num_presses(key)) as f32;
        let lines =
            pressed(Key::PageUp) * 8.0 - pressed(Key::PageDown) * 8.0 + pressed(Key::ArrowUp) - pressed(Key::ArrowDown);
        ui.scroll_with_delta(vec2(0.0, lines * 40.0));
        Grid::new("keys").spacing([20.0, 4.0]).min_row_height(18.0).show(ui, |ui| {
            for (keys, effect) in rows {
                ui.label(RichText::new(keys).font(Weight::Bold.sized(BODY_SIZE - 1.0)));
                ui.label(view.text(&effect).trim_end_matches('…'));
                ui.end_row();
            }
        });
    });
    answers(view, ui, Offer::Nothing);
}

pub(super) fn about(view: &mut View, ui: &mut Ui) {
    title(view, ui, &message!("about-title", version = env!("CARGO_PKG_VERSION")));
    view.body(ui, &message!("about-text"));
    view.quiet(ui, &message!("about-credits"));
    answers(view, ui, Offer::Nothing);
}
