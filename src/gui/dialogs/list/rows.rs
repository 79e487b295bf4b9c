//! The rows that are in view.
//!
//! The position is counted in rows and not left to egui's scroll area, whose `f32` of pixels is too coarse for a million.

use eframe::egui::{
    Align2, Color32, CursorIcon, Event, EventFilter, Id, Key, Rect, Response, RichText, Sense, Stroke, StrokeKind,
    TextStyle, TextWrapMode, Ui, Vec2, WidgetInfo, WidgetText, accesskit, pos2, vec2,
};

use super::columns::{self, Columns};
use crate::app::Answer;
use crate::app::list::{Column, List, ListCommand};
use crate::gui::dialogs::parts::focus_first;
use crate::gui::icon::Icon;
use crate::gui::theme::{BODY_SIZE, RADIUS, Weight};
use crate::gui::view::View;
use crate::select::SortKey;
use crate::solver::Verdict;
use crate::text::message;

const ROW_HEIGHT: f32 = 26.0;
const SHORTEST_THUMB: f32 = 28.0;

/// What has the keyboard focus while the keys move among the rows.
pub(in crate::gui) fn rows_id() -> Id {
    Id::unique("list rows")
}

pub(super) struct Rows {
    /// The row at the top edge.
    top: f64,
    /// The row that the keys are on.
    cursor: usize,
    /// Where a selection with Shift starts.
    anchor: usize,
}

impl Rows {
    pub(super) fn starting_at(row: usize) -> Self {
        Self { top: row as f64, cursor: row, anchor: row }
    }

    /// `open` is the place of the puzzle on the board.
    pub(super) fn show(
        &mut self,
        view: &mut View,
        ui: &mut Ui,
        columns: &Columns,
        (list, open): (&List, usize),
        height: f32,
    ) {
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), height));
        let table = ui.interact(area, rows_id(), Sense::focusable_noninteractive());
        // The Enter with which a filter has just given up the focus is not for the rows.
        let has_keys = table.has_focus();
        focus_first(ui, &table);
        let (count, fitting) = (list.rows().len(), f64::from(height / ROW_HEIGHT));
        self.cursor = self.cursor.min(count.saturating_sub(1));
        if has_keys {
            self.take_keys(view, ui, &table, list, fitting);
        }
        if ui.rect_contains_pointer(area) {
            self.top -= f64::from(ui.input(|input| input.smooth_scroll_delta.y) / ROW_HEIGHT);
        }
        ui.painter().rect(
            area,
            RADIUS,
            view.palette.paper,
            Stroke::new(1.0, view.palette.thin_line),
            StrokeKind::Outside,
        );
        self.scroll_bar(
            view,
            ui,
            Rect::from_x_y_ranges(columns.bar, area.y_range()).shrink(3.0),
            count as f64,
            fitting,
        );

        let in_view = self.top as usize..count.min((self.top + fitting).ceil() as usize);
        view.send_if(in_view != list.in_view(), ListCommand::Show(in_view.clone()));
        let clip = ui.clip_rect();
        ui.set_clip_rect(area.intersect(clip));
        for row in in_view {
            let y = (area.top() + (row as f64 - self.top) as f32 * ROW_HEIGHT).round();
            let rect = Rect::from_x_y_ranges(area.left()..=columns.bar.min, y..=y + ROW_HEIGHT);
            self.row(view, ui, columns, (list, row), rect, list.rows()[row] == open);
            if row == self.cursor && table.has_focus() {
                ui.painter().rect_stroke(
                    rect.shrink(1.0),
                    5,
                    Stroke::new(1.5, view.palette.accent),
                    StrokeKind::Inside,
                );
            }
        }
        ui.set_clip_rect(clip);
        let label = match list.rows().get(self.cursor) {
            Some(&place) => description(view, columns, list, place),
            None if list.is_complete() => view.text(&message!("list-empty")),
            None => String::new(),
        };
        if count == 0 {
            let font = Weight::Regular.sized(BODY_SIZE);
            ui.painter().text(area.center(), Align2::CENTER_CENTER, &label, font, view.palette.quiet);
        }
        table.widget_info(|| WidgetInfo::labeled(accesskit::Role::ListBox, true, &label));
    }

    fn take_keys(&mut self, view: &mut View, ui: &Ui, table: &Response, list: &List, fitting: f64) {
        let arrows = EventFilter { vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(table.id, arrows));
        let (page, Some(last)) = (fitting as usize, list.rows().len().checked_sub(1)) else { return };
        for event in ui.input(|input| input.events.clone()) {
            let Event::Key { key, modifiers, pressed: true, .. } = event else { continue };
            let (row, place) = (self.cursor, list.rows()[self.cursor]);
            self.cursor = last.min(match key {
                Key::ArrowUp => row.saturating_sub(1),
                Key::ArrowDown => row + 1,
                Key::PageUp => row.saturating_sub(page),
                Key::PageDown => row + page,
                Key::Home => 0,
                Key::End => last,
                _ => row,
            });
            match key {
                Key::Enter => view.send(Answer::Place(place)),
                Key::Space => self.toggle(view, list, row, false),
                Key::A if modifiers.command => view.send(ListCommand::Select(0..last + 1, true)),
                _ if self.cursor == row => continue,
                _ if modifiers.shift => {
                    view.send(ListCommand::Select(row.min(self.cursor)..row.max(self.cursor) + 1, true))
                }
                _ => {}
            }
            self.top = self.top.max(self.cursor as f64 + 1.0 - fitting).min(self.cursor as f64);
        }
    }

    /// Selects `row` or takes it out. If it `extends`, it selects all from the row that was toggled before.
    fn toggle(&mut self, view: &mut View, list: &List, row: usize, extends: bool) {
        let from = if extends { self.anchor.min(list.rows().len() - 1) } else { row };
        view.send(ListCommand::Select(
            from.min(row)..from.max(row) + 1,
            extends || !list.is_selected(list.rows()[row]),
        ));
        (self.cursor, self.anchor) = (row, row);
    }

    /// Also keeps the position among the rows.
    fn scroll_bar(&mut self, view: &View, ui: &Ui, track: Rect, count: f64, fitting: f64) {
        let most = (count - fitting).max(0.0);
        let length = (track.height() * (fitting / count) as f32).max(SHORTEST_THUMB);
        let bar = ui.interact(track.expand(3.0), ui.scope_id().with("bar"), Sense::CLICK | Sense::DRAG);
        let travel = f64::from(track.height() - length);
        let thumb_at = |top: f64| {
            Rect::from_min_size(track.min + vec2(0.0, (top / most * travel) as f32), vec2(track.width(), length))
        };
        if let Some(pointer) = bar.interact_pointer_pos().filter(|_| most > 0.0) {
            let is_beside =
                ui.input(|input| input.pointer.primary_pressed()) && !thumb_at(self.top).y_range().contains(pointer.y);
            let moved = if is_beside { pointer.y - thumb_at(self.top).center().y } else { bar.drag_delta().y };
            self.top += f64::from(moved) / travel * most;
        }
        // While there are no rows yet, the position from the last time stays.
        if count > 0.0 {
            self.top = self.top.clamp(0.0, most);
        }
        if most > 0.0 {
            let strength = if bar.hovered() || bar.dragged() { 0.5 } else { 0.28 };
            ui.painter().rect_filled(thumb_at(self.top), 4, view.palette.wash(view.palette.text, strength));
        }
    }

    fn row(
        &mut self,
        view: &mut View,
        ui: &Ui,
        columns: &Columns,
        (list, row): (&List, usize),
        rect: Rect,
        is_open: bool,
    ) {
        let (place, palette) = (list.rows()[row], view.palette);
        let (tick_rect, is_selected) = (rect.with_max_x(columns.tick.max), list.is_selected(place));
        let whole =
            ui.interact(rect, ui.scope_id().with(("row", row)), Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
        let tick = ui.interact(tick_rect, ui.scope_id().with(("tick", row)), Sense::CLICK);
        whole.widget_info(|| {
            WidgetInfo::labeled(accesskit::Role::Button, true, description(view, columns, list, place))
        });
        let tick_name = || view.text(&message!("list-select-one", number = place + 1));
        tick.widget_info(|| WidgetInfo::selected(accesskit::Role::CheckBox, true, is_selected, tick_name()));

        let strength = if is_selected { 0.12 } else { 0.0 } + if whole.contains_pointer() { 0.07 } else { 0.0 };
        ui.painter().rect_filled(rect.shrink2(vec2(1.0, 0.0)), 0, palette.wash(palette.accent_fill, strength));
        paint_tick(view, ui, tick_rect, is_selected);
        let is_faulty = list.facts(place).verdict.is_some_and(|verdict| verdict != Verdict::Unique);
        for &(column, across) in &columns.each {
            let colour = match column {
                Column::Fact(SortKey::Verdict) if is_faulty => palette.error,
                Column::Number | Column::Fact(SortKey::Verdict) if !is_open => palette.quiet,
                Column::Stage => palette.entry,
                _ => palette.text,
            };
            let (cell, weight) =
                (Rect::from_x_y_ranges(across, rect.y_range()), if is_open { Weight::Bold } else { Weight::Regular });
            paint_text(ui, cell, columns::text(view, column, list, place), weight, colour);
        }

        let held = ui.input(|input| input.modifiers);
        if tick.clicked() || (whole.clicked() && (held.command || held.shift)) {
            self.toggle(view, list, row, held.shift);
        } else {
            view.send_if(whole.clicked(), Answer::Place(place));
        }
    }
}

/// What a screen reader says of a row.
fn description(view: &View, columns: &Columns, list: &List, place: usize) -> String {
    let said = |&(column, _): &(Column, _)| {
        let text = Some(columns::text(view, column, list, place)).filter(|text| !text.is_empty())?;
        Some(format!("{} {text}", view.text(&columns::title(column))))
    };
    Vec::from_iter(columns.each.iter().filter_map(said)).join(", ")
}

/// One line in a cell of the table, cut short if it does not fit. Gives where it ends.
pub(super) fn paint_text(ui: &Ui, cell: Rect, text: String, weight: Weight, colour: Color32) -> f32 {
    let text = WidgetText::from(RichText::new(text).font(weight.sized(BODY_SIZE - 0.5)).color(colour));
    let line = text.into_galley(ui, Some(TextWrapMode::Truncate), cell.width() - 10.0, TextStyle::Body);
    let (corner, width) = (pos2(cell.left() + 8.0, cell.center().y - line.size().y / 2.0), line.size().x);
    ui.painter().galley(corner, line, colour);
    corner.x + width
}

pub(super) fn paint_tick(view: &View, ui: &Ui, cell: Rect, is_on: bool) {
    let (palette, square) = (view.palette, Rect::from_center_size(cell.center() + vec2(2.0, 0.0), Vec2::splat(15.0)));
    let (fill, edge) = if is_on { (palette.accent_fill, palette.accent_fill) } else { (palette.paper, palette.quiet) };
    ui.painter().rect(square, 3, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
    if is_on {
        Icon::Check.paint(ui.painter(), square.center(), 14.0, Color32::WHITE);
    }
}
