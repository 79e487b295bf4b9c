//! Telling the clues from the player's own digits, in a game that came with both alike.

use eframe::egui::Ui;

use crate::document::Edit;
use crate::gui::view::View;
use crate::text::message;

pub(in crate::gui) fn marking(view: &mut View, ui: &mut Ui) {
    view.card(ui, None, |view, ui| {
        view.strong(ui, &message!("marking-title"));
        View::announce(&view.body(ui, &message!("marking-help")));
        view.quiet(ui, &message!("marking-swap-help"));
        ui.horizontal_wrapped(|ui| {
            view.send_if(ui.add(view.accent_button(&message!("marking-done"))).clicked(), Edit::StartSolving);
            view.send_if(view.button(ui, &message!("marking-swap")), Edit::SwapClues);
        });
    });
}
