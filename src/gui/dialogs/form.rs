//! The rows and controls of a form.

use eframe::egui::{Button, ComboBox, Grid, Margin, Response, RichText, TextEdit, Ui, WidgetInfo, accesskit};

use super::parts::focused_layer;
use crate::gui::icon::Icon;
use crate::gui::theme::{BODY_SIZE, Weight};
use crate::gui::view::View;
use crate::text::Message;

pub(super) fn form(ui: &mut Ui, rows: impl FnOnce(&mut Ui)) {
    Grid::new("form").spacing([16.0, 8.0]).show(ui, rows);
}

/// A row of a form: its label, and one control.
pub(super) fn row(view: &View, ui: &mut Ui, label: &Message, add: impl FnOnce(&mut Ui) -> Response) {
    let label = ui.horizontal(|ui| ui.label(view.text(label))).inner;
    add(ui).labelled_by(label.id);
    ui.end_row();
}

/// A row of a form whose controls name themselves.
pub(super) fn plain_row(view: &View, ui: &mut Ui, label: Option<&Message>, add: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| label.map(|label| ui.label(view.text(label))));
    ui.horizontal(add);
    ui.end_row();
}

pub(super) fn field(text: &mut String) -> TextEdit<'_> {
    TextEdit::singleline(text).char_limit(80).margin(Margin::symmetric(8, 5))
}

/// A button of `width` that drops a list of `offers` down. `name` is for screen readers.
pub(super) fn drop_down<T: PartialEq>(
    view: &View,
    ui: &mut Ui,
    (name, width): (&Message, f32),
    chosen: &mut T,
    offers: impl IntoIterator<Item = (T, Message)>,
) -> Response {
    let offers = Vec::from_iter(offers);
    let shown = offers.iter().find(|(value, _)| value == chosen).map(|(_, text)| view.text(text)).unwrap_or_default();
    let (name, colour) = (view.text(name), view.palette.quiet);
    let list = ComboBox::from_id_salt(&name).selected_text(&shown).width(width).height(280.0).truncate();
    let list = list.icon(move |ui, rect, _, _| Icon::Down.paint(ui.painter(), rect.center(), 13.0, colour));
    let add = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let are_keys_outside = !ui.is_sizing_pass() && focused_layer(ui).is_some_and(|layer| layer != ui.layer_id());
        for (value, text) in offers {
            let offer = ui.selectable_label(value == *chosen, view.text(&text));
            if are_keys_outside && value == *chosen {
                offer.request_focus();
            }
            if offer.gained_focus() {
                offer.scroll_to_me(None);
            }
            if offer.clicked() {
                *chosen = value;
                ui.close();
            }
        }
    };
    let shown_list = ui.scope(|ui| {
        ui.set_max_width(width);
        list.show_ui(ui, add)
    });
    let (button, was_open) = (shown_list.inner.response, shown_list.inner.inner.is_some());
    // A key that closes the list leaves the keys on its button.
    if was_open && !ComboBox::is_open(ui.ctx(), button.id) && !ui.input(|input| input.pointer.any_click()) {
        button.request_focus();
    }
    let info = || WidgetInfo {
        current_text_value: Some(shown.clone()),
        ..WidgetInfo::labeled(accesskit::Role::ComboBox, true, &name)
    };
    button.widget_info(info);
    button
}

/// A row of a form: its label, and a button for each value.
pub(super) fn choice<T: PartialEq, N: Into<String>>(
    view: &View,
    ui: &mut Ui,
    label: &Message,
    chosen: &mut T,
    offers: impl IntoIterator<Item = (T, N)>,
) {
    plain_row(view, ui, Some(label), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (value, name) in offers {
            let weight = if value == *chosen { Weight::Bold } else { Weight::Regular };
            let name = RichText::new(name).font(weight.sized(BODY_SIZE));
            if ui.add(Button::new(name).selected(value == *chosen)).clicked() {
                *chosen = value;
            }
        }
    });
}
