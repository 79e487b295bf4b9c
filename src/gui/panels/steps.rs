//! The whole solution as a list of steps to walk through.

use eframe::egui::{Align, Button, Id, Layout, RichText, ScrollArea, Ui};

use super::step;
use crate::app::activity::{ActivityCommand, Steps};
use crate::document::Edit;
use crate::explain::{Path, Step, Stop};
use crate::grid::Candidates;
use crate::gui::board::Scene;
use crate::gui::icon::Icon;
use crate::gui::theme::{BODY_SIZE, Weight};
use crate::gui::view::View;
use crate::puzzle::Puzzle;
use crate::text::{Message, message};

pub(super) fn show(view: &mut View, ui: &mut Ui, scene: &mut Scene, walk: &Steps, puzzle: &Puzzle, height: f32) {
    let bottom = ui.cursor().top() + height - 20.0;
    let Some(Path { steps, stop, .. }) = walk.path() else {
        view.activity_title(ui, &message!("steps-title"));
        return view.progress(ui, &message!("thinking"), walk.job());
    };
    let current = walk.current();
    let mut wanted = current;
    let closed = view.closable(ui, |ui| {
        ui.horizontal(|ui| {
            wanted -= usize::from(view.arrow(ui, Icon::Previous, &message!("step-previous"), current > 0));
            wanted += usize::from(view.arrow(ui, Icon::Next, &message!("step-next"), current < steps.len()));
            let place = message!("step-place", number = current + 1, count = steps.len());
            view.strong(ui, &if current < steps.len() { place } else { message!("steps-end") });
        });
    });
    view.send_if(closed, ActivityCommand::Close);
    if walk.ignores_player() {
        view.quiet(ui, &message!("steps-from-clues"));
    }
    let position = walk.position();
    *scene = match steps.get(current) {
        Some(step) => step::scene(puzzle, &position, step),
        None => Scene::plain(puzzle, position.digits(), &Candidates::EMPTY),
    };

    let scrolled_to =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::unique("step in view"), 0), current));
    let list = ScrollArea::vertical().id_salt("steps").min_scrolled_height(0.0).max_height(bottom - ui.cursor().top());
    list.show(ui, |ui| {
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            wanted = show_list(view, ui, steps, current, scrolled_to != current).unwrap_or(wanted);
            if *stop != Stop::Solved {
                view.body(ui, &stop.message());
            } else if current == steps.len() && view.button(ui, &message!("steps-keep")) {
                view.send(Edit::ShowSolution(*position.digits()));
            }
        });
    });
    view.send_if(wanted != current, ActivityCommand::GoToStep(wanted));
}

/// One row a step, or a run of singles, with the current step told in full. Gives the step that was clicked.
fn show_list(view: &View, ui: &mut Ui, steps: &[Step], current: usize, scroll: bool) -> Option<usize> {
    let mut picked = None;
    let mut row = |ui: &mut Ui, index: usize, name: Message| {
        let weight = if index == current { Weight::Bold } else { Weight::Regular };
        let text = RichText::new(view.text(&name)).font(weight.sized(BODY_SIZE));
        let button = if index == current {
            Button::selectable(true, text).wrap()
        } else {
            Button::selectable(false, text).truncate()
        };
        let response = ui.push_id(index, |ui| ui.add(button)).inner;
        picked = picked.or(response.clicked().then_some(index));
        if (scroll && index == current) || response.gained_focus() {
            response.scroll_to_me(Some(Align::Min));
        }
    };
    ui.spacing_mut().button_padding.x = 6.0;
    let mut first = 0;
    for run in steps.chunk_by(|a, b| a.technique.is_single() && b.technique.is_single()) {
        let range = first..first + run.len();
        first = range.end;
        if run.len() > 1 && !range.contains(&current) {
            row(ui, range.start, message!("steps-singles", from = range.start + 1, to = range.end, count = run.len()));
            ui.add_space(-5.0);
            continue;
        }
        for (index, step) in range.zip(run) {
            row(ui, index, message!("steps-one", number = index + 1, technique = step.technique.message()));
            if index == current {
                ui.vertical(|ui| {
                    step::tell(view, ui, step);
                    step::justify(view, ui, step);
                });
            } else {
                ui.add_space(-5.0);
            }
        }
    }
    picked
}
