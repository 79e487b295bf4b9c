//! What every dialog is made of.

use eframe::egui::{Align, LayerId, Layout, Popup, Response, RichText, ScrollArea, Ui, vec2};

use crate::app::Answer;
use crate::gui::theme::Weight;
use crate::gui::view::View;
use crate::text::{Message, message};

pub(super) fn title(view: &View, ui: &mut Ui, title: &Message) {
    ui.label(RichText::new(view.text(title)).font(Weight::Bold.sized(17.0)));
}

/// Content that scrolls if the window is too low for it.
pub(super) fn scrolling(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    let most = ui.ctx().content_rect().height() - 150.0;
    ScrollArea::vertical().max_height(most).min_scrolled_height(most).auto_shrink([false, true]).show(ui, add);
}

/// The layer of the control that has the keyboard focus.
pub(super) fn focused_layer(ui: &Ui) -> Option<LayerId> {
    ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id)).map(|focused| focused.layer_id)
}

/// Gives `response` the focus unless something in the dialog has it, or a list has dropped down.
pub(super) fn focus_first(ui: &Ui, response: &Response) {
    if !ui.is_sizing_pass() && !Popup::is_any_open(ui.ctx()) && focused_layer(ui) != Some(ui.layer_id()) {
        response.request_focus();
    }
}

/// A dialog's button for going ahead, with its name.
pub(super) enum Offer {
    Nothing,
    Ready(Message),
    NotYet(Message),
    /// It destroys something, so Enter does not press it.
    Risky(Message),
}

impl Offer {
    pub(super) fn when(ready: bool, name: Message) -> Self {
        if ready { Self::Ready(name) } else { Self::NotYet(name) }
    }
}

/// The last row: the offer, and a button that cancels the dialog. True if the offer was taken.
pub(super) fn answers(view: &mut View, ui: &mut Ui, offer: Offer) -> bool {
    answers_and(view, ui, offer, |_, _| {})
}

/// The last row of a form whose `result` may be a reason why it cannot go ahead. Gives the result once it is accepted.
pub(super) fn answers_with<T>(view: &mut View, ui: &mut Ui, result: Result<T, Message>, accept: Message) -> Option<T> {
    if let Err(reason) = &result {
        View::announce(&View::paragraph(ui, RichText::new(view.text(reason)).color(view.palette.warning)));
    }
    let is_accepted = answers(view, ui, Offer::when(result.is_ok(), accept));
    result.ok().filter(|_| is_accepted)
}

/// The same as [`answers`], with `more` buttons between the two.
pub(super) fn answers_and(view: &mut View, ui: &mut Ui, offer: Offer, more: impl FnOnce(&mut View, &mut Ui)) -> bool {
    let row = ui.allocate_ui_with_layout(vec2(ui.available_width(), 36.0), Layout::right_to_left(Align::Max), |ui| {
        ui.spacing_mut().button_padding.x = 16.0;
        ui.spacing_mut().item_spacing.x = 10.0;
        ui.spacing_mut().interact_size.y = 30.0;
        let accept = match &offer {
            Offer::Nothing => None,
            Offer::NotYet(name) => Some(ui.add_enabled(false, view.accent_button(name))),
            Offer::Ready(name) => Some(ui.add(view.accent_button(name))),
            Offer::Risky(name) => Some(ui.button(RichText::new(view.text(name)).color(view.palette.error))),
        };
        more(view, ui);
        let close =
            ui.button(view.text(&if matches!(offer, Offer::Nothing) { message!("close") } else { message!("cancel") }));
        view.send_if(close.clicked(), Answer::Cancel);
        let is_ready = matches!(offer, Offer::Ready(_));
        focus_first(ui, accept.as_ref().filter(|_| is_ready).unwrap_or(&close));
        accept.is_some_and(|accept| accept.clicked()) || (is_ready && view.is_entered)
    });
    row.inner
}
