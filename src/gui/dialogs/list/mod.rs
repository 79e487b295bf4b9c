//! The list of a collection's puzzles, with its filters and what can be done with a selection.

mod columns;
mod heading;
mod rows;

use eframe::egui::{Align, Button, Layout, RichText, Ui, vec2};

use self::columns::Columns;
use self::rows::Rows;
pub(in crate::gui) use self::rows::rows_id;
use super::form::drop_down;
use super::parts::title;
use crate::app::Answer;
use crate::app::list::{List, ListCommand, Query};
use crate::app::wording::grouped;
use crate::explain::Level;
use crate::gui::icon::Icon;
use crate::gui::view::View;
use crate::text::message;

/// The height of everything but the rows, with the dialog's margins.
const HEIGHT_AROUND_ROWS: f32 = 235.0;

pub(super) struct ListDialog {
    rows: Rows,
}

impl ListDialog {
    pub(super) fn new(list: &List) -> Self {
        Self { rows: Rows::starting_at(list.in_view().start) }
    }

    /// `open` is the place of the puzzle on the board.
    pub(super) fn show(&mut self, view: &mut View, ui: &mut Ui, list: &List, open: usize) {
        ui.spacing_mut().item_spacing.y = 6.0;
        let mut query = list.query().clone();
        top_row(view, ui, &mut query);
        let columns = Columns::across(ui.available_rect_before_wrap().x_range());
        heading::titles(view, ui, &columns, list, &mut query);
        heading::filters(view, ui, &columns, &mut query);
        ui.add_space(3.0);
        let height = ui.ctx().content_rect().height() - HEIGHT_AROUND_ROWS;
        self.rows.show(view, ui, &columns, (list, open), height);
        bottom_row(view, ui, list, &mut query);
        if query != *list.query() {
            self.rows = Rows::starting_at(0);
            view.send(ListCommand::Ask(Box::new(query)));
        }
    }
}

fn top_row(view: &mut View, ui: &mut Ui, query: &mut Query) {
    ui.horizontal(|ui| {
        title(view, ui, &message!("list-title"));
        ui.add_space(18.0);
        let levels = Level::ALL.map(|level| (Some(level), level.message()));
        let levels = [(None, message!("list-any-level"))].into_iter().chain(levels);
        drop_down(view, ui, (&message!("column-level"), 120.0), &mut query.level, levels);
        ui.add_space(8.0);
        let distinct = ui.scope(|ui| view.checkbox(ui, &mut query.is_distinct, &message!("list-distinct")));
        distinct.response.on_hover_text(view.text(&message!("list-distinct-help")));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let closed = view.icon_button(ui, Icon::Close, &message!("close"), vec2(26.0, 26.0), false).clicked();
            view.send_if(closed, Answer::Cancel);
        });
    });
}

/// How many are shown, the work that is under way, and the buttons.
fn bottom_row(view: &mut View, ui: &mut Ui, list: &List, query: &mut Query) {
    let (shown, all, selected) = (list.rows().len(), list.puzzles().len(), list.selected_count());
    let [shown_text, all_text, selected_text] = [shown, all, selected].map(|count| grouped(count as u64));
    ui.horizontal(|ui| {
        let count = if shown == all {
            message!("list-all", count = all_text)
        } else {
            message!("list-some", number = shown_text, count = all_text)
        };
        View::announce(&ui.label(view.text(&count)));
        if *query != query.unfiltered() && view.link(ui, &message!("list-unfilter")) {
            *query = query.unfiltered();
        }
        let work = list.comparing().map(|job| (job, message!("list-comparing")));
        if let Some((job, doing)) =
            work.or(list.surveying().map(|job| (job, message!("list-rating")))).filter(|(job, _)| job.is_slow())
        {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.allocate_ui(vec2(110.0, 5.0), |ui| view.progress_bar(ui, job.fraction()));
                ui.label(RichText::new(view.text(&doing)).color(view.palette.quiet));
            });
        }
    });
    ui.spacing_mut().interact_size.y = 30.0;
    ui.horizontal(|ui| {
        let is_ready = selected > 0 || (shown > 0 && list.is_complete());
        let subject =
            if selected > 0 { message!("list-selected", count = selected_text) } else { message!("list-select-help") };
        ui.label(RichText::new(view.text(&subject)).color(if selected > 0 {
            view.palette.text
        } else {
            view.palette.quiet
        }));
        view.send_if(selected > 0 && view.link(ui, &message!("list-select-none")), ListCommand::SelectNone);
        let answers = [
            (message!("list-booklet"), Answer::BookletOfChosen),
            (message!("list-solve"), Answer::SaveChosen { solve: true }),
            (message!("list-save"), Answer::SaveChosen { solve: false }),
        ];
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (name, answer) in answers {
                let button = ui.add_enabled(is_ready, Button::new(view.text(&name)));
                view.send_if(button.clicked(), answer);
            }
        });
    });
}
