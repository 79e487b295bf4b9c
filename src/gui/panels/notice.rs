//! Something that the user should read: a failure, or what had to be assumed.

use eframe::egui::Ui;

use crate::app::{Command, Notice};
use crate::gui::view::View;

pub(in crate::gui) fn notice(view: &mut View, ui: &mut Ui, notice: &Notice) {
    let colour = if notice.is_error() { view.palette.error } else { view.palette.warning };
    let closed = view.card(ui, Some(colour), |view, ui| {
        let closed =
            view.closable(ui, |ui| notice.lines().iter().for_each(|line| View::announce(&view.body(ui, line))));
        if let Some((name, edit)) = notice.offer()
            && view.button(ui, name)
        {
            view.send(edit.clone());
        }
        closed
    });
    view.send_if(closed, Command::CloseNotice);
}
