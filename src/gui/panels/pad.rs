//! The digit pad, and the switch that says what its digits are.

use eframe::egui::{Align2, Button, Color32, RichText, Stroke, StrokeKind, Ui, Vec2, accesskit, vec2};

use super::aids::{self, aids};
use crate::app::{Action, App, Command};
use crate::document::{Drawing, Edit, Mode, Sheet};
use crate::grid::Digit;
use crate::gui::icon::Icon;
use crate::gui::theme::{RADIUS, Weight};
use crate::gui::view::View;
use crate::rules::Numbers;
use crate::text::{Message, message};

const GAP: f32 = 5.0;
const SWITCH_HEIGHT: f32 = 30.0;

#[derive(Clone, Copy)]
enum Key {
    Digit(Digit),
    Blank,
    /// A figure of a rule's number.
    Figure(u8),
    Backspace,
    Finish,
}

fn keys(sheet: &Sheet) -> Vec<Key> {
    let digits = sheet.puzzle.rules.size().digits().map(Key::Digit);
    match sheet.sketch.tool().numbers() {
        _ if sheet.mode != Mode::Rules => digits.chain([Key::Blank]).collect(),
        Numbers::None => Vec::new(),
        Numbers::Digits => digits.chain([Key::Backspace, Key::Finish]).collect(),
        Numbers::Optional | Numbers::Needed => {
            (1..=9).chain([0]).map(Key::Figure).chain([Key::Backspace, Key::Finish]).collect()
        }
    }
}

/// How many keys stand in a row, and how high they are.
fn shape(count: usize, compact: bool) -> (usize, f32) {
    let rows = count.div_ceil(if compact { 12 } else { 6 }).max(1);
    (count.div_ceil(rows).max(1), if compact { [34.0, 30.0][rows - 1] } else { [46.0, 46.0, 38.0][rows - 1] })
}

/// The first screen has no switch: there is nothing to answer yet.
fn has_switch(sheet: &Sheet) -> bool {
    !sheet.is_blank() || sheet.mode != Mode::Clues || sheet.has_drawn_rules()
}

pub(in crate::gui) fn pad_height(sheet: &Sheet, compact: bool) -> f32 {
    let count = keys(sheet).len();
    let (columns, height) = shape(count, compact);
    count.div_ceil(columns) as f32 * (height + GAP) - GAP
        + if has_switch(sheet) { SWITCH_HEIGHT + GAP } else { 0.0 }
        + if sheet.mode.is_playing() { 2.0 * (aids::HEIGHT + GAP) } else { 0.0 }
}

pub(in crate::gui) fn pad(view: &mut View, ui: &mut Ui, app: &App, compact: bool) {
    let sheet = app.sheet();
    ui.spacing_mut().item_spacing = vec2(if compact { 2.0 } else { GAP }, GAP);
    ui.spacing_mut().button_padding = Vec2::ZERO;
    ui.spacing_mut().interact_size = Vec2::ZERO;
    if has_switch(sheet) {
        switch(view, ui, sheet, !app.settings().fixed_marks);
    }
    let keys = keys(sheet);
    let (columns, height) = shape(keys.len(), compact);
    let gap = ui.spacing().item_spacing.x;
    let size = vec2((ui.available_width() + gap) / columns as f32 - gap, height);
    for (number, row) in keys.chunks(columns).enumerate() {
        view.steady(ui, ("pad row", number), |view, ui| {
            ui.horizontal(|ui| row.iter().for_each(|&each| key(view, ui, each, app, size)));
        });
    }
    if sheet.mode.is_playing() {
        view.steady(ui, "aids", |view, ui| aids(view, ui, app));
        view.steady(ui, "commands", |view, ui| aids::commands(view, ui, app));
    }
}

fn key(view: &mut View, ui: &mut Ui, key: Key, app: &App, size: Vec2) {
    let is_playing = app.sheet().mode.is_playing();
    let plain = |text: String| Button::new(RichText::new(text).font(Weight::Bold.sized(size.y * 0.45)));
    let (response, edit) = match key {
        Key::Digit(digit) if is_playing => return playing_key(view, ui, digit, app, size),
        Key::Digit(digit) => (ui.add_sized(size, plain(view.numerals.text(digit))), Edit::Type(Some(digit))),
        Key::Figure(figure) => (ui.add_sized(size, plain(figure.to_string())), Edit::Figure(figure)),
        Key::Blank if is_playing => {
            (view.icon_button(ui, Icon::Erase, &message!("pad-erase"), size, true), Edit::Delete)
        }
        Key::Blank => (view.icon_button(ui, Icon::Blank, &message!("pad-blank"), size, true), Edit::Type(None)),
        Key::Finish => {
            (view.icon_button(ui, Icon::Check, &message!("key-finish"), size, true), Edit::Draw(Drawing::Finish))
        }
        Key::Backspace => {
            (view.icon_button(ui, Icon::Erase, &message!("key-take-back"), size, true), Edit::Draw(Drawing::Backspace))
        }
    };
    view.send_if(response.clicked(), edit);
}

/// A digit, with how many of it are left. Where it cannot be written, and on a right click, it is only lit.
fn playing_key(view: &mut View, ui: &mut Ui, digit: Digit, app: &App, size: Vec2) {
    let (sheet, palette) = (app.sheet(), view.palette);
    let left = view.size.side().saturating_sub(sheet.puzzle.digits().cells_with(digit).len());
    let (weight, scale, colour) = match sheet.mode {
        Mode::Marks | Mode::Corners => (Weight::Regular, 0.32, palette.text),
        _ => (Weight::Medium, 0.45, palette.entry),
    };
    let edge = if app.highlight().digit() == Some(digit) { Stroke::new(1.5, palette.accent) } else { Stroke::NONE };
    let response = ui.add_sized(size, Button::new("")).accessible_name(view.text(&message!(
        "pad-digit-left",
        digit = digit,
        count = left
    )));
    let (rect, painter) = (response.rect, ui.painter());
    painter.rect_stroke(rect, RADIUS, edge, StrokeKind::Inside);
    let colour = if left == 0 { palette.button.lerp_to_gamma(colour, 0.4) } else { colour };
    // A narrow key has its count below the digit, and a wide one in the corner.
    let is_narrow = size.x < 44.0;
    let centre = rect.center() - vec2(0.0, if is_narrow { 5.0 } else { 0.0 });
    painter.text(
        centre,
        Align2::CENTER_CENTER,
        view.numerals.text(digit),
        weight.sized((size.y * scale).max(13.0)),
        colour,
    );
    if left > 0 {
        let place =
            if is_narrow { rect.center_bottom() - vec2(0.0, 7.0) } else { rect.right_bottom() - vec2(9.0, 9.0) };
        painter.text(
            place,
            Align2::CENTER_CENTER,
            left,
            Weight::Regular.sized(if is_narrow { 9.5 } else { 11.0 }),
            palette.quiet,
        );
    }
    let taken = if sheet.mode == Mode::Entries { sheet.puzzle.clues } else { sheet.puzzle.digits() };
    let only_lights = app.settings().digit_first || sheet.selected().is_subset(taken.filled());
    view.send_if(response.secondary_clicked() || (response.clicked() && only_lights), Command::Light(digit));
    view.send_if(response.clicked() && !only_lights, Edit::Type(Some(digit)));
}

fn switch(view: &mut View, ui: &mut Ui, sheet: &Sheet, has_corners: bool) {
    let track = ui.available_rect_before_wrap();
    let track = track.with_max_y(track.top() + SWITCH_HEIGHT);
    ui.painter().rect_filled(track, RADIUS + 1, view.palette.button);
    let has_corners = sheet.mode == Mode::Corners || (has_corners && sheet.mode.is_playing());
    let modes = [
        Some((Mode::Clues, message!("mode-clues"))),
        (sheet.has_drawn_rules() && !has_corners).then(|| (Mode::Rules, message!("mode-rules"))),
        Some((Mode::Entries, message!("mode-entries"))),
        has_corners.then(|| (Mode::Corners, message!("mode-corners"))),
        Some((Mode::Marks, if has_corners { message!("mode-centre") } else { message!("mode-marks") })),
    ];
    let modes = Vec::from_iter(modes.into_iter().flatten());
    // Each gets the room that its name needs, and an equal share of the rest.
    let needed =
        |name: &Message| ui.painter().layout_no_wrap(view.text(name), Weight::Bold.sized(13.0), Color32::PLACEHOLDER);
    let (inner, widths) = (track.shrink(2.0), Vec::from_iter(modes.iter().map(|(_, name)| needed(name).size().x)));
    let spare = (inner.width() - widths.iter().sum::<f32>()) / modes.len() as f32;
    for (place, (mode, name)) in modes.into_iter().enumerate() {
        let x = |place: usize| inner.left() + widths[..place].iter().map(|width| width + spare).sum::<f32>();
        let chosen = mode == sheet.mode;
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
