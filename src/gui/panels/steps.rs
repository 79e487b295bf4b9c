//! A list of steps to walk through: the whole route, the answer to a question, or all that applies now.

use std::ops::Range;

use eframe::egui::{Align, Id, Layout, ScrollArea, Ui};

use super::step::{self, Shown};
use crate::app::activity::{ActivityCommand, Listing, Steps, Subject};
use crate::document::Edit;
use crate::explain::{self, Position, Step};
use crate::grid::{Candidates, CellSet};
use crate::gui::board::Scene;
use crate::gui::icon::Icon;
use crate::gui::view::View;
use crate::puzzle::Puzzle;
use crate::text::{Message, Value, message};

pub(super) fn show(view: &mut View, ui: &mut Ui, scene: &mut Scene, steps: &Steps, puzzle: &Puzzle, height: f32) {
    let bottom = ui.cursor().top() + height - 20.0;
    let Some((listing, position)) = steps.listing().zip(steps.position()) else {
        view.activity_title(ui, &title(steps.subject()));
        return view.progress(ui, &message!("thinking"), steps.job());
    };
    show_heading(view, ui, steps, listing);
    show_offers(view, ui, steps, listing, &position);
    if !listing.steps.is_empty() {
        *scene = Scene::plain(puzzle, position.digits(), &Candidates::EMPTY);
    }
    let current = steps.current();
    let was_in_view =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::unique("step in view"), 0), current));
    let mut list = List { view, steps, listing, scrolls: was_in_view != current };
    let area = ScrollArea::vertical()
        .id_salt(steps.job().id())
        .min_scrolled_height(0.0)
        .max_height(bottom - ui.cursor().top());
    area.show(ui, |ui| {
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            list.show(ui, |view, ui, step| {
                step::tell(view, ui, step);
                listing.outcomes.get(current).into_iter().flatten().for_each(|outcome| drop(view.body(ui, outcome)));
                *scene = step::justify(view, ui, &Shown { puzzle, position: &position, step, line: steps.line() });
            });
            if steps.explains_notation() {
                ui.add_space(6.0);
                list.view.quiet(ui, &explain::notation());
            }
        });
    });
}

fn title(subject: &Subject) -> Message {
    match subject {
        Subject::Route { .. } => message!("steps-title"),
        Subject::Why(_) | Subject::WrongDigit { .. } => message!("action-why"),
        Subject::Alternatives => message!("action-alternatives"),
    }
}

/// The buttons for the step before and after, and what the list comes to.
fn show_heading(view: &mut View, ui: &mut Ui, steps: &Steps, listing: &Listing) {
    let (current, count) = (steps.current(), listing.steps.len());
    if steps.last() == 0 {
        view.activity_title(ui, &title(steps.subject()));
    } else {
        let mut wanted = current;
        let closed = view.closable(ui, |ui| {
            ui.horizontal(|ui| {
                wanted -= usize::from(view.arrow(ui, Icon::Previous, &message!("step-previous"), current > 0));
                wanted += usize::from(view.arrow(ui, Icon::Next, &message!("step-next"), current < steps.last()));
                let place = match steps.subject() {
                    _ if current == count => message!("steps-end"),
                    Subject::Alternatives => message!("alternative-place", number = current + 1, count = count),
                    _ => message!("step-place", number = current + 1, count = count),
                };
                view.strong(ui, &place);
            });
        });
        view.send_if(closed, ActivityCommand::Close);
        view.send_if(wanted != current, ActivityCommand::GoToStep(wanted));
    }
    if matches!(steps.subject(), Subject::Route { ignores_player: true }) {
        view.quiet(ui, &message!("steps-from-clues"));
    }
    if listing.is_fallback {
        view.quiet(ui, &message!("steps-unplanned"));
    }
    listing.conclusion.iter().for_each(|conclusion| View::announce(&view.body(ui, conclusion)));
}

/// What the player can do with what they have read.
fn show_offers(view: &mut View, ui: &mut Ui, steps: &Steps, listing: &Listing, position: &Position) {
    let is_at_step = steps.current() < listing.steps.len();
    view.steady(ui, "step offers", |view, ui| match steps.subject() {
        Subject::Route { .. } if is_at_step => {
            view.send_if(view.button(ui, &message!("steps-play")), ActivityCommand::PlayOn)
        }
        Subject::Route { .. } if listing.conclusion.is_none() => {
            view.send_if(view.button(ui, &message!("steps-keep")), Edit::ShowSolution(*position.digits()));
        }
        Subject::Alternatives if is_at_step => {
            view.send_if(view.button(ui, &message!("hint-apply")), ActivityCommand::PlayOn)
        }
        Subject::Why(_) if is_at_step => {
            view.send_if(
                view.button(ui, &message!("answer-take", count = listing.steps.len())),
                ActivityCommand::PlayOn,
            );
        }
        Subject::WrongDigit { cell, wrong, last_right } => {
            ui.horizontal_wrapped(|ui| {
                view.send_if(view.button(ui, &message!("wrong-remove")), Edit::RemoveEntries(CellSet::only(*cell)));
                match last_right {
                    Some(game) => {
                        view.send_if(view.button(ui, &message!("wrong-go-back")), Edit::GoBackTo(game.clone()))
                    }
                    None if wrong.len() > 1 => {
                        let name = message!("wrong-remove-all", count = wrong.len());
                        view.send_if(view.button(ui, &name), Edit::RemoveEntries(*wrong));
                    }
                    None => {}
                }
            });
        }
        _ => {}
    });
}

struct List<'a> {
    view: &'a mut View,
    steps: &'a Steps,
    listing: &'a Listing,
    /// The current step has just changed.
    scrolls: bool,
}

impl List<'_> {
    /// One row for each step, or for each run of like steps away from the current one, which `tell` tells in full.
    fn show(&mut self, ui: &mut Ui, mut tell: impl FnMut(&mut View, &mut Ui, &Step)) {
        let are_alternatives = matches!(self.steps.subject(), Subject::Alternatives);
        let are_alike = |a: &Step, b: &Step| match are_alternatives {
            true => a.technique == b.technique,
            false => a.technique.is_easy() && b.technique.is_easy(),
        };
        let mut first = 0;
        for run in self.listing.steps.chunk_by(are_alike) {
            let places = first..first + run.len();
            first = places.end;
            let is_open = places.contains(&self.steps.current());
            let mut heading = None;
            if are_alternatives || (run.len() > 1 && !is_open) {
                let name = if are_alternatives { group_name(run) } else { easy_name(run, &places) };
                if !is_open {
                    self.row(ui, places.start, &name);
                    continue;
                }
                ui.add_space(5.0);
                heading = Some(self.view.strong(ui, &name).rect).filter(|_| places.start == self.steps.current());
            }
            for (index, step) in places.zip(run) {
                let name = match are_alternatives {
                    true => effect_of(step, self.listing.outcomes.get(index).is_some_and(Option::is_some)),
                    false => message!("steps-one", number = index + 1, technique = step.technique.message()),
                };
                self.row(ui, index, &name);
                if index == self.steps.current() {
                    ui.add_space(5.0);
                    ui.vertical(|ui| tell(self.view, ui, step));
                }
            }
            if let Some(rect) = heading.filter(|_| self.scrolls) {
                ui.scroll_to_rect(rect, Some(Align::Min));
            }
        }
    }

    fn row(&mut self, ui: &mut Ui, index: usize, name: &Message) {
        let is_current = index == self.steps.current();
        let clicked = ui.push_id(index, |ui| self.view.list_row(ui, name, is_current, self.scrolls)).inner;
        ui.add_space(-5.0);
        self.view.send_if(clicked, ActivityCommand::GoToStep(index));
    }
}

fn easy_name(run: &[Step], places: &Range<usize>) -> Message {
    if run.iter().all(|step| step.technique.is_single()) {
        return message!("steps-singles", from = places.start + 1, to = places.end, count = places.len());
    }
    message!("steps-easy", from = places.start + 1, to = places.end, count = places.len())
}

fn group_name(run: &[Step]) -> Message {
    message!(
        "alternative-group",
        technique = Value::all_of(run.first().map(|step| step.technique.message())),
        count = run.len()
    )
}

/// "r1c2 = 5" or "r1c2 ≠ 5, r1c3 ≠ 5", and whether it opens up any single.
fn effect_of(step: &Step, unlocks: bool) -> Message {
    let (sign, candidates) =
        if step.placements.is_empty() { ('≠', &step.eliminations) } else { ('=', &step.placements) };
    let mut parts =
        Vec::from_iter(candidates.iter().take(2).map(|each| format!("{} {sign} {}", each.cell, each.digit)));
    parts.extend((candidates.len() > 2).then(|| "…".to_owned()));
    match unlocks {
        true => message!("alternative-unlocking", effect = parts.join(", ")),
        false => message!("alternative-plain", effect = parts.join(", ")),
    }
}
