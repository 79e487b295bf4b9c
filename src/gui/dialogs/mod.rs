//! The window's few modal dialogs.

mod form;
mod help;
mod kind;
mod list;
mod new_game;
mod order;
mod parts;
mod printing;
mod questions;

use eframe::egui::{Context, Frame, Id, Key, Modal};

use self::list::ListDialog;
pub(super) use self::list::rows_id;
use self::order::{MOST_NEW_PUZZLES, OrderForm};
use self::printing::{BookletForm, ExportForm};
use super::view::View;
use crate::app::{Answer, App, Dialog};
use crate::explain::Level;
use crate::generate::Kind;
use crate::text::message;

/// What the user has filled in so far in the dialog on show.
#[derive(Default)]
pub(super) struct Dialogs {
    text: Option<String>,
    export: Option<ExportForm>,
    booklet: Option<BookletForm>,
    order: Option<OrderForm>,
    game: Option<(Kind, Level)>,
    list: Option<ListDialog>,
}

impl Dialogs {
    pub(super) fn show(&mut self, app: &App, system_dialog_is_open: bool, view: &mut View, context: &Context) {
        let Some(dialog) = app.dialog() else { return *self = Self::default() };
        view.is_entered = context.text_edit_focused() && context.input(|input| input.key_pressed(Key::Enter));
        let sheet = app.sheet();
        let (place, count) = sheet.browsing().map_or((0, 1), |browsing| (browsing.index(), browsing.len()));
        let frame = Frame::popup(&context.global_style()).inner_margin(18).corner_radius(12);
        let id = Id::unique((std::mem::discriminant(dialog), system_dialog_is_open));
        let modal = Modal::new(id).frame(frame).show(context, |ui| {
            ui.set_width(match dialog {
                Dialog::List => (context.content_rect().width() - 64.0).min(980.0),
                Dialog::Keys => 520.0,
                Dialog::Generate | Dialog::Export | Dialog::Booklet(_) => 480.0,
                _ => 420.0,
            });
            ui.spacing_mut().item_spacing.y = 8.0;
            match dialog {
                Dialog::ChooseFile(purpose) if system_dialog_is_open => questions::system_dialog(view, ui, purpose),
                Dialog::ChooseFile(purpose) | Dialog::TypePath { purpose, .. } => {
                    let why = match dialog {
                        Dialog::TypePath { has_dialog_failed, .. } => {
                            has_dialog_failed.then(|| message!("dialog-failed"))
                        }
                        _ => Some(message!("no-dialog")),
                    };
                    let path = self.text.get_or_insert_with(|| questions::offered_path(app, purpose));
                    questions::path_field(view, ui, purpose, why, path);
                }
                Dialog::Replace { path, .. } => questions::replace(view, ui, path),
                Dialog::ChangedOnDisk(sheet) => questions::changed_on_disk(view, ui, sheet),
                Dialog::Quitting => questions::quitting(view, ui, app),
                Dialog::GoTo => questions::go_to(view, ui, self.text.get_or_insert_default(), count),
                Dialog::List => {
                    let Some(list) = app.list() else { return };
                    self.list.get_or_insert_with(|| ListDialog::new(list)).show(view, ui, list, place);
                }
                Dialog::NewGame => new_game::show(view, ui, self.game.get_or_insert(app.last_game()), app.settings()),
                Dialog::Generate => {
                    self.order.get_or_insert_with(|| OrderForm::new(sheet, 1, MOST_NEW_PUZZLES)).show(view, ui)
                }
                Dialog::Export => self.export.get_or_insert_with(|| ExportForm::new(app)).show(view, ui),
                Dialog::Booklet(open) => {
                    self.booklet.get_or_insert_with(|| BookletForm::new(sheet, open)).show(view, ui, open)
                }
                Dialog::Keys => help::keys(view, ui),
                Dialog::About => help::about(view, ui),
            }
        });
        view.send_if(!system_dialog_is_open && modal.should_close(), Answer::Cancel);
    }
}
