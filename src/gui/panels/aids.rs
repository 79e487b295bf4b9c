//! The rows of colours and of commands, which come with solving by hand.

use eframe::egui::{Align2, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, accesskit, vec2};

use crate::app::{Action, App};
use crate::document::Edit;
use crate::gui::icon::Icon;
use crate::gui::theme::{RADIUS, Weight};
use crate::gui::view::View;
use crate::gui::{shortcuts, swatch};
use crate::puzzle::Colour;
use crate::text::message;

pub(super) const HEIGHT: f32 = 26.0;

pub(super) fn aids(view: &mut View, ui: &mut Ui, app: &App) {
    let gap = ui.spacing().item_spacing.x;
    let size = vec2((ui.available_width() + gap) / (Colour::ALL.len() + 2) as f32 - gap, HEIGHT);
    let (sheet, palette) = (app.sheet(), view.palette);
    let current = sheet.puzzle.colours.get(&(sheet.cursor.cell(), None));
    ui.horizontal(|ui| {
        for colour in Colour::ALL {
            let response = switch(view, ui, Action::Colour(colour), current == Some(&colour), size);
            swatch::paint(ui.painter(), palette, colour, response.rect.center(), 7.0);
            let is_for_marks = ui.input(|input| input.modifiers.shift);
            view.send_if(
                response.clicked(),
                if is_for_marks { Action::ColourLitMarks(colour) } else { Action::Colour(colour) },
            );
        }
        view.send_if(
            view.icon_button(ui, Icon::NoColour, &message!("colour-none"), size, true).clicked(),
            Edit::Uncolour,
        );
        let response = switch(view, ui, Action::LightPairs, app.highlight().lights_pairs(), size);
        ui.painter().text(response.rect.center(), Align2::CENTER_CENTER, "xy", Weight::Bold.sized(13.0), palette.entry);
        view.send_if(response.clicked(), Action::LightPairs);
    });
}

/// What a player reaches for most, each by a short word.
pub(super) fn commands(view: &mut View, ui: &mut Ui, app: &App) {
    let commands = [
        (Action::Undo, message!("action-undo"), false),
        (Action::AutomaticMarks, message!("short-automatic"), app.sheet().puzzle.pencil().is_automatic()),
        (Action::Check, message!("short-check"), false),
        (Action::Why, message!("action-why"), false),
    ];
    let gap = ui.spacing().item_spacing.x;
    let size = vec2((ui.available_width() + gap) / commands.len() as f32 - gap, HEIGHT);
    ui.horizontal(|ui| {
        for (action, word, is_on) in commands {
            ui.add_enabled_ui(app.can(action), |ui| {
                let response = switch(view, ui, action, is_on, size);
                ui.painter().text(
                    response.rect.center(),
                    Align2::CENTER_CENTER,
                    view.text(&word),
                    Weight::Regular.sized(13.0),
                    view.palette.text,
                );
                view.send_if(response.clicked(), action);
            });
        }
    });
}

/// An empty button that is on or off, and says its name and key on hover.
fn switch(view: &View, ui: &mut Ui, action: Action, is_on: bool, size: Vec2) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let name = view.text(&action.name());
    response.widget_info(|| WidgetInfo::selected(accesskit::Role::Button, ui.is_enabled(), is_on, &name));
    let edge = if is_on { Stroke::new(1.5, view.palette.accent) } else { Stroke::NONE };
    ui.painter().rect(rect, RADIUS, ui.style().interact(&response).weak_bg_fill, edge, StrokeKind::Inside);
    let key = shortcuts::names_for(action, view.size, ui.ctx()).next().unwrap_or_default();
    response.on_hover_text(if key.is_empty() { name } else { format!("{name}  ·  {key}") })
}
