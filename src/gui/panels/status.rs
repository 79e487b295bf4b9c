//! The status bar: the file, the place in a collection, and the last thing that happened.

use eframe::egui::{Align, Button, Label, Layout, RichText, Ui, vec2};

use crate::app::{Action, App, wording};
use crate::gui::icon::Icon;
use crate::gui::view::View;
use crate::text::{message, one_line};

pub(in crate::gui) fn status_bar(app: &App, view: &mut View, ui: &mut Ui) {
    let sheet = app.sheet();
    let colour = view.palette.quiet;
    let label = |text: String| Label::new(RichText::new(text).size(13.0).color(colour)).truncate();
    ui.horizontal_centered(|ui| {
        let third = ui.available_width() / 3.0;
        if let Some(path) = sheet.path() {
            ui.scope(|ui| {
                ui.set_max_width(third);
                ui.add(label(wording::file_name(path)));
            });
        }
        if let Some(browsing) = sheet.browsing() {
            let back = view.arrow(ui, Icon::Previous, &Action::Previous.name(), app.can(Action::Previous));
            view.send_if(back, Action::Previous);
            let [number, count] = [browsing.index() + 1, browsing.len()].map(|number| wording::grouped(number as u64));
            let place = RichText::new(view.text(&message!("place", number = number, count = count))).size(13.0);
            let go_to = ui.add(Button::new(place).frame_when_inactive(false));
            view.send_if(go_to.on_hover_text(view.text(&Action::GoTo.name())).clicked(), Action::GoTo);
            let on = view.arrow(ui, Icon::Next, &Action::Next.name(), app.can(Action::Next));
            view.send_if(on, Action::Next);
            let list = view.icon_button(ui, Icon::List, &Action::List.name(), vec2(30.0, 26.0), true);
            view.send_if(list.clicked(), Action::List);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !app.settings().hides_timer && (app.is_timing() || sheet.puzzle.seconds > 0) {
                let time = wording::clock(sheet.puzzle.seconds);
                let name = view.text(&message!("timer", time = time.clone()));
                ui.add_sized(vec2(46.0, 20.0), label(time)).accessible_name(name);
            }
            if let Some(status) = app.status() {
                View::announce(&ui.add(label(view.text(status))));
            }
            if !sheet.puzzle.name.is_empty() && ui.available_width() > 40.0 {
                let name = label(one_line(&sheet.puzzle.name, wording::LONGEST_LABEL));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(name));
            }
        });
    });
}
