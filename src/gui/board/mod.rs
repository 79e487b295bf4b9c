//! The 9×9 board: drawn from a [`Scene`], with a named, clickable widget for each cell.

mod geometry;
mod paint;
mod scene;

use eframe::egui::{Context, Id, Rect, Response, Sense, Ui, WidgetInfo, accesskit};

pub(super) use self::geometry::ASPECT;
use self::geometry::Geometry;
pub(super) use self::scene::{Arrow, Emphasis, Flag, Ink, Scene};
use super::view::View;
use crate::document::{Edit, Motion};
use crate::grid::Cell;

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

/// Where the grid's outer line lies when the board fills `area`.
pub(super) fn frame(area: Rect, pixels_per_point: f32) -> Rect {
    Geometry::fit(area, pixels_per_point).frame
}

/// The 81 widgets of one frame.
pub(super) struct CellWidgets {
    geometry: Geometry,
    cursor: Cell,
    responses: Vec<Response>,
}

impl CellWidgets {
    pub(super) fn sense(view: &mut View, ui: &Ui, area: Rect, cursor: Cell) -> Self {
        let geometry = Geometry::fit(area, ui.pixels_per_point());
        let responses = Cell::all().map(|cell| {
            // Tab enters and leaves the grid as a whole, so only the selected cell takes the focus.
            let sense = if cell == cursor { Sense::click() } else { Sense::CLICK };
            let response = ui.interact(geometry.cell(cell), id(cell), sense);
            view.send_if(response.clicked(), Edit::Move(Motion::To(cell)));
            response
        });
        Self { responses: responses.collect(), geometry, cursor }
    }

    pub(super) fn paint(self, view: &View, ui: &Ui, scene: &Scene) {
        for (cell, response) in Cell::all().zip(&self.responses) {
            response.widget_info(|| WidgetInfo::labeled(accesskit::Role::Button, true, view.text(&scene.name(cell))));
        }
        let hovered = self.responses.iter().position(Response::hovered).and_then(Cell::from_index);
        let brush = paint::Brush { painter: ui.painter(), geometry: self.geometry, palette: view.palette };
        brush.scene(scene, self.cursor, has_focus(ui.ctx()), hovered);
    }
}
