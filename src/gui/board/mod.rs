//! The 9×9 board: drawn from a [`Scene`], with a named, clickable widget for each cell.

mod arrows;
mod cell;
mod geometry;
mod legend;
mod paint;
mod pointer;
mod scene;

use eframe::egui::{Context, Id, Rect, Response, Sense, Ui, WidgetInfo, accesskit};

pub(super) use self::geometry::ASPECT;
use self::geometry::Geometry;
pub(super) use self::legend::legend;
pub(super) use self::scene::{Arrow, Emphasis, Flag, Ink, Prominence, Scene, Trial};
use super::view::View;
use crate::document::Sheet;
use crate::grid::{Cell, CellSet, Digit};

fn id(cell: Cell) -> Id {
    Id::unique(("cell", cell))
}

/// Whether `widget` is one of the cells.
fn owns(widget: Id) -> bool {
    Cell::all().any(|cell| id(cell) == widget)
}

/// Whether keys go to the grid: they do unless another control has the focus.
pub(super) fn has_focus(context: &Context) -> bool {
    context.memory(|memory| memory.focused()).is_none_or(owns)
}

/// Gives the keyboard focus to the selected cell.
pub(super) fn focus(context: &Context, cursor: Cell) {
    context.memory_mut(|memory| {
        if !memory.has_focus(id(cursor)) {
            memory.request_focus(id(cursor));
        }
    });
}

/// Where a cell was last drawn.
pub(super) fn place_of(context: &Context, cell: Cell) -> Option<Rect> {
    context.read_response(id(cell)).map(|response| response.rect)
}

/// Where the grid's outer line lies when the board fills `area`.
pub(super) fn frame(area: Rect, pixels_per_point: f32) -> Rect {
    Geometry::fit(area, pixels_per_point).frame
}

/// The 81 widgets of one frame.
pub(super) struct CellWidgets {
    geometry: Geometry,
    cursor: Cell,
    selected: CellSet,
    /// The mark that a click would toggle.
    pointed_mark: Option<(Cell, Digit)>,
    responses: Vec<Response>,
}

impl CellWidgets {
    pub(super) fn sense(view: &mut View, ui: &Ui, area: Rect, sheet: &Sheet) -> Self {
        let (geometry, cursor) = (Geometry::fit(area, ui.pixels_per_point()), sheet.cursor.cell());
        let responses = Vec::from_iter(Cell::all().map(|cell| {
            // Tab enters and leaves the grid as a whole, so only the cursor's cell takes the focus.
            let sense = if cell == cursor { Sense::click_and_drag() } else { Sense::CLICK | Sense::DRAG };
            let response = ui.interact(geometry.cell(cell), id(cell), sense);
            pointer::follow(view, &response, cell, &geometry, sheet);
            response
        }));
        let pointed_mark =
            responses[cursor.index()].hover_pos().and_then(|at| pointer::mark_under(at, &geometry, sheet));
        Self { responses, geometry, cursor, selected: sheet.selected(), pointed_mark }
    }

    pub(super) fn paint(self, view: &View, ui: &Ui, scene: &Scene) {
        for (cell, response) in Cell::all().zip(&self.responses) {
            response.widget_info(|| WidgetInfo::labeled(accesskit::Role::Button, true, view.text(&scene.name(cell))));
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_selected(self.selected.contains(cell));
                scene.description(cell).into_iter().for_each(|lit| node.set_description(view.text(&lit)));
            });
        }
        let hovered = self.responses.iter().position(Response::hovered).and_then(Cell::from_index);
        let brush = cell::Brush { painter: ui.painter(), geometry: self.geometry, palette: view.palette };
        let focus =
            paint::Focus { cursor: self.cursor, selected: self.selected, has_keyboard: has_focus(ui.ctx()), hovered };
        paint::board(&brush, scene, &focus);
        self.pointed_mark
            .filter(|_| scene.cursor)
            .into_iter()
            .for_each(|(cell, digit)| brush.pointed_mark(cell, digit, &scene[cell]));
    }
}
