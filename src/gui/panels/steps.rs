//! The whole solution as a list of steps to walk through.

use eframe::egui::{Align, Button, Context, Layout, RichText, ScrollArea, Ui};

use super::step;
use crate::document::{Edit, Motion, Progress};
use crate::explain::{self, Path, Position, Step, Stop};
use crate::format::Puzzle;
use crate::grid::{Candidates, Grid};
use crate::gui::board::Scene;
use crate::gui::command::Command;
use crate::gui::icon::Icon;
use crate::gui::job::Job;
use crate::gui::theme::{BODY_SIZE, Weight};
use crate::gui::view::View;
use crate::text::{Message, message};

pub(in crate::gui) struct Steps {
    start: Position,
    /// The user's own work has a mistake in it, so the path starts from the clues.
    ignores_user: bool,
    path: Job<Path>,
    /// The step on show. One past the last is the finished grid.
    current: usize,
    /// The step that the list was last scrolled to.
    scrolled_to: usize,
}

impl Steps {
    pub(in crate::gui) fn start(context: &Context, puzzle: &Puzzle, progress: &Progress) -> Self {
        let ignores_user = progress.has_mistake();
        let start = if ignores_user || progress.is_finished {
            Position::new(&puzzle.clues, &Grid::EMPTY)
        } else {
            step::position_of(puzzle, progress)
        };
        let theirs = start.clone();
        let path = Job::start(context, move |job| explain::path(&theirs, &job.until_cancelled()));
        Self { start, ignores_user, path, current: 0, scrolled_to: 0 }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.path.is_running()
    }

    pub(super) fn steer(&mut self, motion: Motion) {
        let end = self.path.result().map_or(0, |path| path.steps.len());
        self.current = match motion {
            Motion::Left | Motion::Up => self.current.saturating_sub(1),
            Motion::Right | Motion::Down | Motion::NextRow => (self.current + 1).min(end),
            Motion::RowStart => 0,
            Motion::RowEnd => end,
            Motion::To(_) => self.current,
        };
    }

    pub(super) fn show(&mut self, view: &mut View, ui: &mut Ui, scene: &mut Scene, puzzle: &Puzzle, height: f32) {
        let bottom = ui.cursor().top() + height - 20.0;
        self.path.poll();
        let Some(Path { steps, stop, .. }) = self.path.result() else {
            view.activity_title(ui, &message!("steps-title"));
            return view.send_if(view.progress(ui, &message!("thinking"), &self.path), Command::CloseActivity);
        };
        let mut current = self.current;
        let closed = view.closable(ui, |ui| {
            ui.horizontal(|ui| {
                current -= usize::from(view.arrow(ui, Icon::Previous, &message!("step-previous"), current > 0));
                current += usize::from(view.arrow(ui, Icon::Next, &message!("step-next"), current < steps.len()));
                let place = message!("step-place", number = current + 1, count = steps.len());
                view.strong(ui, &if current < steps.len() { place } else { message!("steps-end") });
            });
        });
        view.send_if(closed, Command::CloseActivity);
        if self.ignores_user {
            view.quiet(ui, &message!("steps-from-clues"));
        }
        let mut position = self.start.clone();
        steps[..current].iter().for_each(|step| position.apply(step));
        *scene = match steps.get(current) {
            Some(step) => step::scene(puzzle, &position, step),
            None => Scene::plain(puzzle, position.digits(), &Candidates::EMPTY),
        };

        let scroll = std::mem::replace(&mut self.scrolled_to, current) != current;
        let list =
            ScrollArea::vertical().id_salt("steps").min_scrolled_height(0.0).max_height(bottom - ui.cursor().top());
        let list = list.show(ui, |ui| {
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                let picked = show_list(view, ui, steps, current, scroll);
                if *stop != Stop::Solved {
                    view.body(ui, &stop.message());
                } else if current == steps.len() && view.button(ui, &message!("steps-keep")) {
                    view.commands.push(Command::Edit(Edit::ShowSolution(*position.digits())));
                }
                picked
            })
        });
        self.current = list.inner.inner.unwrap_or(current);
    }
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
