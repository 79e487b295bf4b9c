//! The window's few modal dialogs.

mod help;
mod parts;
mod printing;
mod questions;

use eframe::egui::{Context, Frame, Id, Modal};

use self::printing::{BookletForm, ExportForm};
use super::view::View;
use crate::app::{Answer, App, Dialog};

/// What the user has filled in so far in the dialog on show.
#[derive(Default)]
pub(super) struct Dialogs {
    text: Option<String>,
    export: Option<ExportForm>,
    booklet: Option<BookletForm>,
}

impl Dialogs {
    pub(super) fn show(&mut self, app: &App, system_dialog_is_open: bool, view: &mut View, context: &Context) {
        let Some(dialog) = app.dialog() else { return *self = Self::default() };
        let sheet = app.sheet();
        let frame = Frame::popup(&context.global_style()).inner_margin(18).corner_radius(12);
        let id = Id::unique((std::mem::discriminant(dialog), system_dialog_is_open));
        let modal = Modal::new(id).frame(frame).show(context, |ui| {
            ui.set_width(if matches!(dialog, Dialog::Keys) { 520.0 } else { 420.0 });
            ui.spacing_mut().item_spacing.y = 8.0;
            match dialog {
                Dialog::ChooseFile(purpose) if system_dialog_is_open => questions::system_dialog(view, ui, purpose),
                Dialog::ChooseFile(purpose) => {
                    let path = self.text.get_or_insert_with(|| questions::offered_path(app, purpose));
                    questions::path_field(view, ui, purpose, path);
                }
                Dialog::Replace { path, .. } => questions::replace(view, ui, path),
                Dialog::ChangedOnDisk(sheet) => questions::changed_on_disk(view, ui, sheet),
                Dialog::Quitting => questions::quitting(view, ui, app),
                Dialog::GoTo => questions::go_to(view, ui, self.text.get_or_insert_default(), sheet.puzzles().len()),
                Dialog::Export => self.export.get_or_insert_with(|| ExportForm::new(sheet)).show(view, ui),
                Dialog::Booklet => self.booklet.get_or_insert_with(|| BookletForm::new(sheet)).show(view, ui),
                Dialog::Keys => help::keys(view, ui),
                Dialog::About => help::about(view, ui),
            }
        });
        view.send_if(!system_dialog_is_open && modal.should_close(), Answer::Cancel);
    }
}
