//! Solve, Hint and Clear.

use eframe::egui::{Button, Ui, vec2};

use crate::app::{Action, App};
use crate::gui::shortcuts;
use crate::gui::view::View;

pub(in crate::gui) fn buttons(app: &App, view: &mut View, ui: &mut Ui, compact: bool) {
    let (width, gap) = (ui.available_width(), ui.spacing().item_spacing.x);
    let small = if compact { (width - 2.0 * gap) * 0.28 } else { (width - gap) / 2.0 };
    let mut add = |ui: &mut Ui, action: Action, width: f32, height: f32| {
        let name = action.name();
        let button = if action == Action::Solve { view.accent_button(&name) } else { Button::new(view.text(&name)) };
        let response = ui.add_enabled_ui(app.can(action), |ui| ui.add_sized(vec2(width, height), button)).inner;
        let response = match shortcuts::name_for(action, ui.ctx()) {
            Some(shortcut) => response.on_hover_text(shortcut),
            None => response,
        };
        view.send_if(response.clicked(), action);
    };
    if !compact {
        add(ui, Action::Solve, width, 42.0);
    }
    ui.horizontal(|ui| {
        if compact {
            add(ui, Action::Solve, width - 2.0 * (small + gap), 34.0);
        }
        add(ui, Action::Hint, small, 34.0);
        add(ui, Action::Clear, small, 34.0);
    });
}
