//! The digit pad, and the switch that says what its digits are.

use eframe::egui::{Button, Color32, RichText, Ui, Vec2, accesskit, vec2};

use crate::app::Action;
use crate::document::{Edit, Mode, Sheet};
use crate::grid::Digit;
use crate::gui::icon::Icon;
use crate::gui::theme::{RADIUS, Weight};
use crate::gui::view::View;
use crate::text::message;

const GAP: f32 = 5.0;
const SWITCH_HEIGHT: f32 = 30.0;

/// Rows of keys, and the height of each.
const fn shape(compact: bool) -> (usize, f32) {
    if compact { (1, 32.0) } else { (2, 46.0) }
}

/// The first screen has no switch: there is nothing to answer yet.
fn has_switch(sheet: &Sheet) -> bool {
    !sheet.is_blank() || sheet.mode != Mode::Clues
}

pub(in crate::gui) fn pad_height(sheet: &Sheet, compact: bool) -> f32 {
    let (rows, height) = shape(compact);
    rows as f32 * (height + GAP) - GAP + if has_switch(sheet) { SWITCH_HEIGHT + GAP } else { 0.0 }
}

pub(in crate::gui) fn pad(view: &mut View, ui: &mut Ui, sheet: &Sheet, compact: bool) {
    ui.spacing_mut().item_spacing = vec2(if compact { 2.0 } else { GAP }, GAP);
    ui.spacing_mut().button_padding = Vec2::ZERO;
    ui.spacing_mut().interact_size = Vec2::ZERO;
    if has_switch(sheet) {
        switch(view, ui, sheet.mode);
    }
    let (rows, height) = shape(compact);
    let keys: Vec<Option<Digit>> = Digit::all().map(Some).chain([None]).collect();
    let columns = keys.len() / rows;
    let gap = ui.spacing().item_spacing.x;
    let size = vec2((ui.available_width() + gap) / columns as f32 - gap, height);
    for (number, row) in keys.chunks(columns).enumerate() {
        view.steady(ui, ("pad row", number), |view, ui| {
            ui.horizontal(|ui| row.iter().for_each(|&digit| key(view, ui, digit, sheet.mode, size)));
        });
    }
}

fn key(view: &mut View, ui: &mut Ui, digit: Option<Digit>, mode: Mode, size: Vec2) {
    let (weight, scale, colour) = match mode {
        Mode::Clues => (Weight::Bold, 0.45, view.palette.text),
        Mode::Entries => (Weight::Medium, 0.45, view.palette.entry),
        Mode::Marks => (Weight::Regular, 0.3, view.palette.text),
    };
    let response = match digit {
        Some(digit) => {
            let text = RichText::new(digit.to_string()).font(weight.sized((size.y * scale).max(13.0))).color(colour);
            ui.add_sized(size, Button::new(text))
        }
        None if mode == Mode::Clues => view.icon_button(ui, Icon::Blank, &message!("pad-blank"), size, true),
        None => view.icon_button(ui, Icon::Erase, &message!("pad-erase"), size, true),
    };
    view.send_if(response.clicked(), Edit::Type(digit));
}

fn switch(view: &mut View, ui: &mut Ui, current: Mode) {
    let track = ui.available_rect_before_wrap();
    let track = track.with_max_y(track.top() + SWITCH_HEIGHT);
    ui.painter().rect_filled(track, RADIUS + 1, view.palette.button);
    let modes = [
        (Mode::Clues, message!("mode-clues")),
        (Mode::Entries, message!("mode-entries")),
        (Mode::Marks, message!("mode-marks")),
    ];
    let inner = track.shrink(2.0);
    for (place, (mode, name)) in modes.into_iter().enumerate() {
        let x = |place: usize| inner.left() + inner.width() * place as f32 / 3.0;
        let chosen = mode == current;
        let (weight, colour) =
            if chosen { (Weight::Bold, view.palette.text) } else { (Weight::Regular, view.palette.quiet) };
        let raised = if ui.visuals().dark_mode { view.palette.wash(Color32::WHITE, 0.2) } else { view.palette.paper };
        let text = RichText::new(view.text(&name)).font(weight.sized(13.0)).color(colour);
        let button = if chosen { Button::new(text).fill(raised) } else { Button::new(text) };
        let response = ui.place(inner.with_min_x(x(place)).with_max_x(x(place + 1)), button);
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_role(accesskit::Role::RadioButton);
            node.set_toggled(chosen.into());
        });
        view.send_if(response.clicked(), Action::Mode(mode));
    }
    ui.advance_cursor_after_rect(track);
}
