//! The two rows above the list: the titles, which sort it, and the filters.

use eframe::egui::{Align, Layout, Rangef, Rect, Response, Sense, Ui, UiBuilder, WidgetInfo, accesskit, pos2, vec2};

use super::columns::{self, Columns};
use super::rows::{paint_text, paint_tick};
use crate::app::list::{Column, List, ListCommand, Query};
use crate::app::wording::{typed_numbers, typed_span};
use crate::document::Stage;
use crate::explain::{Rating, Technique};
use crate::generate::Aim;
use crate::gui::dialogs::form::{drop_down, field};
use crate::gui::icon::Icon;
use crate::gui::theme::{RADIUS, Weight};
use crate::gui::view::View;
use crate::select::{Filter, SortKey};
use crate::text::{Message, message};

const HEIGHT: f32 = 26.0;

fn next_row(ui: &mut Ui) -> Rangef {
    ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover()).0.y_range()
}

pub(super) fn titles(view: &mut View, ui: &mut Ui, columns: &Columns, list: &List, query: &mut Query) {
    let rows = next_row(ui);
    let all = ui.interact(Rect::from_x_y_ranges(columns.tick, rows), ui.scope_id().with("all"), Sense::click());
    let enough = list.selected_count() >= list.rows().len() && !list.rows().is_empty();
    let is_on = enough && list.rows().iter().all(|&place| list.is_selected(place));
    let name = view.text(&message!("list-select-all"));
    all.widget_info(|| WidgetInfo::selected(accesskit::Role::CheckBox, true, is_on, &name));
    paint_tick(view, ui, all.rect, is_on);
    view.send_if(all.on_hover_text(name).clicked(), ListCommand::Select(0..list.rows().len(), !is_on));

    for (index, &(column, across)) in columns.each.iter().enumerate() {
        let (rect, name) = (Rect::from_x_y_ranges(across, rows), view.text(&columns::title(column)));
        let title = ui.interact(rect, ui.scope_id().with(("title", index)), Sense::click());
        let label = view.text(&message!("list-sort-by", column = name.clone()));
        title.widget_info(|| WidgetInfo::labeled(accesskit::Role::Button, true, &label));
        if title.hovered() {
            ui.painter().rect_filled(rect, RADIUS, view.palette.button);
        }
        let room = rect.with_max_x(rect.right() - if query.order == column { 8.0 } else { -6.0 });
        let end = paint_text(ui, room, name, Weight::Bold, view.palette.text);
        if query.order == column {
            let arrow = if query.is_descending { Icon::Down } else { Icon::Up };
            arrow.paint(ui.painter(), pos2(end + 9.0, rect.center().y), 12.0, view.palette.accent);
        }
        if title.clicked() {
            (query.is_descending, query.order) = (query.order == column && !query.is_descending, column);
        }
    }
}

pub(super) fn filters(view: &View, ui: &mut Ui, columns: &Columns, query: &mut Query) {
    let rows = next_row(ui);
    for (index, &(column, across)) in columns.each.iter().enumerate() {
        let rect = Rect::from_x_y_ranges(across.min..=across.max - 4.0, rows);
        let builder =
            UiBuilder::new().id_salt(("filter", index)).max_rect(rect).layout(Layout::left_to_right(Align::Center));
        let (ui, name) = (&mut ui.new_child(builder), message!("list-filter-by", column = columns::title(column)));
        ui.spacing_mut().button_padding.x = 8.0;
        let control = (&name, rect.width());
        match column {
            Column::Number => {
                typed(view, ui, control, &mut query.numbers, "1-50", |text| typed_numbers(text).is_some())
            }
            Column::Name => typed(view, ui, control, &mut query.name, &view.text(&message!("list-search")), |_| true),
            Column::Fact(SortKey::Clues) => {
                typed(view, ui, control, &mut query.clues, "17-25", |text| typed_span::<u8>(text).is_some())
            }
            Column::Fact(SortKey::Rating) => {
                typed(view, ui, control, &mut query.rating, "2.5-4.9", |text| typed_span::<Rating>(text).is_some())
            }
            Column::Fact(SortKey::Verdict) => {
                drop_down(view, ui, control, &mut query.verdict, any_or(Filter::VERDICTS, columns::verdict))
            }
            Column::Fact(SortKey::Technique) => {
                let techniques =
                    Technique::ALL.iter().copied().filter(|technique| Aim::Technique(*technique).is_possible());
                let name = message!("list-filter-by-technique");
                drop_down(view, ui, (&name, rect.width()), &mut query.technique, any_or(techniques, Technique::message))
                    .on_hover_text(view.text(&name))
            }
            Column::Stage => {
                let stages = [Stage::New, Stage::Started, Stage::Finished];
                drop_down(view, ui, control, &mut query.stage, any_or(stages, columns::stage))
            }
        };
    }
}

fn any_or<T: Copy>(
    values: impl IntoIterator<Item = T>,
    name: fn(T) -> Message,
) -> impl Iterator<Item = (Option<T>, Message)> {
    [(None, message!("list-any"))].into_iter().chain(values.into_iter().map(move |value| (Some(value), name(value))))
}

/// A field whose text is red while it cannot be `understood`.
fn typed(
    view: &View,
    ui: &mut Ui,
    (name, width): (&Message, f32),
    text: &mut String,
    example: &str,
    understood: fn(&str) -> bool,
) -> Response {
    let colour = if understood(text) { view.palette.text } else { view.palette.error };
    let response = ui.add_sized([width, HEIGHT], field(text).hint_text(example).text_color(colour));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(view.text(name)));
    response
}
