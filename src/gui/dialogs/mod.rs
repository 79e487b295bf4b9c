//! The window's few modal dialogs.

mod help;
mod printing;
mod questions;

use std::path::PathBuf;

use eframe::egui::{Align, Button, Context, Frame, Id, Layout, Modal, Response, RichText, ScrollArea, Ui, vec2};

pub(super) use self::printing::{BookletForm, ExportForm};
use super::files::Purpose;
use super::theme::Weight;
use super::view::View;
use crate::text::{Message, message};

pub(super) enum Dialog {
    /// Stands in for the system's file dialog.
    PathField {
        purpose: Purpose,
        path: String,
    },
    Replace {
        purpose: Purpose,
        path: PathBuf,
    },
    GoTo {
        number: String,
        count: usize,
    },
    Export(ExportForm),
    Booklet(BookletForm),
    Keys,
    About,
}

pub(super) fn show(open: &mut Option<Dialog>, view: &mut View, context: &Context) {
    let Some(dialog) = open else { return };
    let frame = Frame::popup(&context.global_style()).inner_margin(18).corner_radius(12);
    let modal = Modal::new(Id::unique(std::mem::discriminant(dialog))).frame(frame).show(context, |ui| {
        ui.set_width(if matches!(dialog, Dialog::Keys) { 520.0 } else { 420.0 });
        ui.spacing_mut().item_spacing.y = 8.0;
        match dialog {
            Dialog::PathField { purpose, path } => questions::path_field(view, ui, purpose, path),
            Dialog::Replace { purpose, path } => questions::replace(view, ui, purpose, path),
            Dialog::GoTo { number, count } => questions::go_to(view, ui, number, *count),
            Dialog::Export(form) => form.show(view, ui),
            Dialog::Booklet(form) => form.show(view, ui),
            Dialog::Keys => help::keys(view, ui),
            Dialog::About => help::about(view, ui),
        }
    });
    if modal.should_close() {
        *open = None;
        context.request_repaint();
    }
}

fn title(view: &View, ui: &mut Ui, title: &Message) {
    ui.label(RichText::new(view.text(title)).font(Weight::Bold.sized(17.0)));
}

/// Content that scrolls if the window is too low for it.
fn scrolling(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let most = ui.ctx().content_rect().height() - 150.0;
    ScrollArea::vertical().max_height(most).min_scrolled_height(most).auto_shrink([false, true]).show(ui, add);
}

/// Gives `response` the focus unless something in the dialog has it.
fn focus_first(ui: &Ui, response: &Response) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    if !ui.is_sizing_pass() && focused.is_none_or(|focused| focused.layer_id != ui.layer_id()) {
        response.request_focus();
    }
}

/// A dialog's button for going ahead, with its name.
enum Offer {
    Nothing,
    Ready(Message),
    NotYet(Message),
    /// It destroys something, so Enter does not press it.
    Risky(Message),
}

impl Offer {
    fn when(ready: bool, name: Message) -> Self {
        if ready { Self::Ready(name) } else { Self::NotYet(name) }
    }
}

/// The last row: the offer, and a button that closes the dialog. True if the offer was taken.
fn answers(view: &View, ui: &mut Ui, offer: Offer) -> bool {
    let size = vec2(0.0, 30.0);
    let row = ui.allocate_ui_with_layout(vec2(ui.available_width(), 36.0), Layout::right_to_left(Align::Max), |ui| {
        ui.spacing_mut().button_padding.x = 16.0;
        ui.spacing_mut().item_spacing.x = 10.0;
        let accept = match &offer {
            Offer::Nothing => None,
            Offer::NotYet(name) => Some(ui.add_enabled(false, view.accent_button(name).min_size(size))),
            Offer::Ready(name) | Offer::Risky(name) => Some(ui.add(view.accent_button(name).min_size(size))),
        };
        let name = if accept.is_some() { message!("cancel") } else { message!("close") };
        let close = ui.add(Button::new(view.text(&name)).min_size(size));
        focus_first(ui, accept.as_ref().filter(|_| matches!(offer, Offer::Ready(_))).unwrap_or(&close));
        (accept.is_some_and(|accept| accept.clicked()), close.clicked())
    });
    let (accepted, closed) = row.inner;
    if accepted || closed {
        ui.close();
    }
    accepted
}
