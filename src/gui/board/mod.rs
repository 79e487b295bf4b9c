//! The board: drawn from a [`Scene`], with a named, clickable widget for each cell.

mod arrows;
mod cell;
mod decorations;
mod geometry;
mod legend;
mod paint;
mod pointer;
mod scene;

use eframe::egui::{Context, Id, Rect, Response, Sense, Ui, WidgetInfo, accesskit};

use self::geometry::Geometry;
pub(super) use self::geometry::{ASPECT, Plan};
pub(super) use self::legend::legend;
pub(super) use self::scene::{Arrow, Emphasis, Flag, Ink, Prominence, Scene, Trial};
use super::view::View;
use crate::document::{Drawing, Sheet};
use crate::grid::{Cell, CellSet, Digit, Size};
use crate::rules::Outside;
use crate::text::message;

fn id(cell: Cell) -> Id {
    Id::unique(("cell", cell))
}

/// Whether `widget` is one of the cells.
fn owns(widget: Id) -> bool {
    Size::LARGEST.cells().any(|cell| id(cell) == widget)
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

/// Where the grid and whatever is drawn round it lie when the board fills `area`.
pub(super) fn frame(area: Rect, pixels_per_point: f32, plan: Plan) -> Rect {
    Geometry::fit(area, pixels_per_point, plan).whole()
}

/// The cells' widgets of one frame.
pub(super) struct CellWidgets {
    geometry: Geometry,
    focus: paint::Focus,
    /// The mark that a click would toggle.
    pointed_mark: Option<(Cell, Digit)>,
    /// In reading order.
    responses: Vec<Response>,
}

impl CellWidgets {
    pub(super) fn sense(view: &mut View, ui: &Ui, area: Rect, plan: Plan, sheet: &Sheet) -> Self {
        let (geometry, cursor) = (Geometry::fit(area, ui.pixels_per_point(), plan), sheet.cursor.cell());
        let responses = Vec::from_iter(plan.size.cells().map(|cell| {
            // Tab enters and leaves the grid as a whole, so only the cursor's cell takes the focus.
            let sense = if cell == cursor { Sense::click_and_drag() } else { Sense::CLICK | Sense::DRAG };
            let response = ui.interact(geometry.cell(cell).expand(geometry.thin / 2.0), id(cell), sense);
            pointer::follow(view, &response, cell, &geometry, sheet);
            response
        }));
        let hovered = responses.iter().position(Response::hovered).and_then(|at| plan.size.cell_at(at));
        let pointer = ui.input(|input| input.pointer.hover_pos()).filter(|_| hovered == Some(cursor));
        let pointed_mark = pointer.and_then(|at| pointer::mark_under(view, at, &geometry, sheet));
        let place = sheet.sketch.place.filter(|_| sheet.draws_outside());
        if sheet.draws_outside() {
            places_outside(view, ui, &geometry, place);
        }
        let selected = if place.is_some() && !sheet.sketch.has_cells() { CellSet::EMPTY } else { sheet.selected() };
        let focus = paint::Focus { cursor, selected, place, has_keyboard: false, hovered };
        Self { responses, geometry, focus, pointed_mark }
    }

    pub(super) fn paint(self, view: &View, ui: &Ui, scene: &Scene) {
        for (cell, response) in self.geometry.plan.size.cells().zip(&self.responses) {
            response.widget_info(|| WidgetInfo::labeled(accesskit::Role::Button, true, view.text(&scene.name(cell))));
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_selected(self.focus.selected.contains(cell));
                if let Some(lit) = scene.description(cell) {
                    node.set_description(view.text(&lit));
                }
            });
        }
        // A stray drawing must not run over the side panel.
        let painter = ui.painter_at(self.geometry.whole().expand(self.geometry.label_distance() * 2.4));
        let numerals = view.numerals.for_size(self.geometry.plan.size);
        let brush = cell::Brush {
            painter: &painter,
            geometry: self.geometry,
            palette: view.palette,
            numerals,
            gathers_marks: scene.gathers_marks,
        };
        paint::board(&brush, scene, &paint::Focus { has_keyboard: has_focus(ui.ctx()), ..self.focus });
        if let Some((cell, digit)) = self.pointed_mark.filter(|_| scene.cursor) {
            brush.pointed_mark(cell, digit, &scene[cell]);
        }
    }
}

/// A faint square to click at each place beside the grid.
fn places_outside(view: &mut View, ui: &Ui, geometry: &Geometry, selected: Option<Outside>) {
    let (size, lines) = (geometry.plan.size, || 0..=geometry.plan.size.side() as u8 + 1);
    let places = lines().flat_map(|row| lines().map(move |column| Outside { row, column }));
    for place in places.filter(|place| place.is_beside(size)) {
        let square = geometry.square(place.centre());
        let response = ui.interact(square, Id::unique(("outside", place)), Sense::CLICK);
        let name = view.text(&message!("place-outside", place = place.message(size)));
        response.widget_info(|| WidgetInfo::selected(accesskit::Role::Button, true, selected == Some(place), &name));
        let strength = if response.hovered() { 0.14 } else { 0.05 };
        ui.painter().rect_filled(square.shrink(geometry.thick * 1.5), 5, view.palette.text.gamma_multiply(strength));
        view.send_if(response.clicked(), Drawing::At(Vec::new(), Some(place)));
    }
}
