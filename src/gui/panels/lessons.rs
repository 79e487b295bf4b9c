//! The techniques from easy to hard. The open one has its explanation, its example, Practise and its switch.

use eframe::egui::{Align, Id, Layout, ScrollArea, Ui};

use super::step::{self, Shown};
use crate::app::activity::{Example, Lessons};
use crate::app::{Command, Setting};
use crate::explain::{self, Lesson, TechniqueSet};
use crate::grid::{Candidates, Grid};
use crate::gui::board::Scene;
use crate::gui::view::View;
use crate::text::message;

pub(super) fn show(
    view: &mut View,
    ui: &mut Ui,
    scene: &mut Scene,
    lessons: &Lessons,
    avoided: TechniqueSet,
    height: f32,
) {
    let bottom = ui.cursor().top() + height - 20.0;
    view.activity_title(ui, &message!("lessons-title"));
    if avoided != TechniqueSet::EMPTY {
        let name = message!("lessons-switch-on", count = avoided.iter().count());
        view.send_if(view.link(ui, &name), Command::Set(Setting::Avoided(TechniqueSet::EMPTY)));
    }
    // The player's own grid must not pass for the example, even for a frame.
    *scene = Scene::plain(&Grid::EMPTY.into(), &Grid::EMPTY, &Candidates::EMPTY);
    let page = (lessons.job().id(), lessons.example().is_some());
    let has_turned =
        ui.data_mut(|data| data.get_temp_mut_or(Id::unique("page in view"), None).replace(page)) != Some(page);
    let area =
        ScrollArea::vertical().id_salt("lessons").min_scrolled_height(0.0).max_height(bottom - ui.cursor().top());
    area.show(ui, |ui| {
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            let techniques = Lesson::techniques();
            let first_for_variants = techniques.iter().find(|technique| technique.is_for_variants());
            for &technique in &techniques {
                if first_for_variants == Some(&technique) {
                    ui.add_space(10.0);
                    view.strong(ui, &message!("lessons-for-variants"));
                }
                let is_open = technique == lessons.technique();
                let name = match avoided.contains(technique) {
                    true => message!("lesson-switched-off", technique = technique.message()),
                    false => technique.message(),
                };
                let clicked = view.steady(ui, technique, |view, ui| view.list_row(ui, &name, is_open, has_turned));
                ui.add_space(-5.0);
                view.send_if(clicked, Command::Learn(technique));
                if is_open {
                    ui.add_space(5.0);
                    ui.vertical(|ui| show_page(view, ui, scene, lessons, avoided));
                }
            }
        });
    });
}

fn show_page(view: &mut View, ui: &mut Ui, scene: &mut Scene, lessons: &Lessons, mut avoided: TechniqueSet) {
    let technique = lessons.technique();
    View::announce(&view.body(ui, &technique.idea()));
    view.body(ui, &technique.tip());
    ui.horizontal_wrapped(|ui| {
        view.send_if(
            lessons.has_practice() && view.button(ui, &message!("lesson-practise")),
            Command::Practise(technique),
        );
        let mut is_used = !avoided.contains(technique);
        if technique.is_optional() && view.checkbox(ui, &mut is_used, &message!("lesson-use")) {
            if is_used {
                avoided.remove(technique)
            } else {
                avoided.insert(technique)
            }
            view.send(Command::Set(Setting::Avoided(avoided)));
        }
    });
    let Some(Example { puzzle, position, step }) = lessons.example() else {
        return view.progress(ui, &message!("thinking"), lessons.job());
    };
    view.strong(ui, &message!("lesson-example"));
    view.body(ui, &step.text);
    *scene = step::justify(view, ui, &Shown { puzzle, position, step, line: lessons.line() });
    if !technique.is_single() {
        view.quiet(ui, &explain::notation());
    }
}
