//! Something that the user should read: a failure, what had to be assumed, or what was done for them.

use eframe::egui::Ui;

use crate::app::{Command, Notice, Tone};
use crate::gui::view::View;

pub(in crate::gui) fn notice(view: &mut View, ui: &mut Ui, notice: &Notice) {
    let colour = match notice.tone() {
        Tone::Quiet => None,
        Tone::Warning => Some(view.palette.warning),
        Tone::Error => Some(view.palette.error),
    };
    let closed = view.card(ui, colour, |view, ui| {
        let closed =
            view.closable(ui, |ui| notice.lines().iter().for_each(|line| View::announce(&view.body(ui, line))));
        for (name, command) in notice.offers() {
            if view.button(ui, name) {
                view.send(command.clone());
            }
        }
        closed
    });
    view.send_if(closed, Command::CloseNotice);
}
