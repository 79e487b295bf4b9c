//! What clicks and drags on the board ask for.

use eframe::egui::{Event, Modifiers, PointerButton, Pos2, Response};

use super::geometry::Geometry;
use crate::document::{Edit, Mode, Motion, Sheet};
use crate::grid::{Cell, Digit};
use crate::gui::view::{CellMenu, View};

/// The mark that a click at `pointer` would toggle. The first click on a cell only selects it.
pub(super) fn mark_under(pointer: Pos2, geometry: &Geometry, sheet: &Sheet) -> Option<(Cell, Digit)> {
    let (puzzle, cell) = (&sheet.puzzle, sheet.selected().single()?);
    let takes_marks = sheet.mode == Mode::Marks || (sheet.mode == Mode::Entries && !puzzle.marks[cell].is_empty());
    let is_open = puzzle.shown().get(cell).is_none();
    (takes_marks && is_open && geometry.cell(cell).contains(pointer)).then(|| (cell, geometry.mark_at(cell, pointer)))
}

pub(super) fn follow(view: &mut View, response: &Response, cell: Cell, geometry: &Geometry, sheet: &Sheet) {
    let pointer = response.interact_pointer_pos();
    if response.secondary_clicked() && sheet.mode.is_playing() {
        view.send_if(!sheet.selected().contains(cell), Edit::Move(Motion::To(cell)));
        view.send(Edit::Extend(Motion::To(cell)));
        view.cell_menu = Some(CellMenu { corner: pointer, mark: pointer.map(|at| geometry.mark_at(cell, at)) });
    } else if response.clicked() {
        let held = held_at_click(response);
        let mark = pointer
            .filter(|_| response.clicked_by(PointerButton::Primary))
            .and_then(|at| mark_under(at, geometry, sheet));
        view.send(match mark {
            _ if held.command => Edit::ToggleSelected(cell),
            _ if held.shift => Edit::Extend(Motion::To(cell)),
            Some((_, digit)) => Edit::Mark(digit),
            None => Edit::Move(Motion::To(cell)),
        });
        let is_marking =
            sheet.mode == Mode::MarkingClues && held.is_none() && sheet.puzzle.digits().get(cell).is_some();
        view.send_if(is_marking, Edit::ToggleClues);
    } else if let Some(to) = pointer.filter(|_| response.dragged_by(PointerButton::Primary)) {
        drag(view, response, cell, to, geometry, sheet);
    }
}

fn held_at_click(response: &Response) -> Modifiers {
    let of_click =
        |event: &Event| if let Event::PointerButton { modifiers, .. } = event { Some(*modifiers) } else { None };
    response.ctx.input(|input| input.events.iter().rev().find_map(of_click).unwrap_or(input.modifiers))
}

/// Selects every cell that the pointer has crossed since the last frame, on a drag from `first`.
fn drag(view: &mut View, response: &Response, first: Cell, to: Pos2, geometry: &Geometry, sheet: &Sheet) {
    let (held, origin, delta) =
        response.ctx.input(|input| (input.modifiers, input.pointer.press_origin(), input.pointer.delta()));
    let (mut from, mut last) = (to - delta, sheet.cursor.cell());
    if response.drag_started() {
        (from, last) = (origin.unwrap_or(to), first);
        view.send(if held.command || held.shift {
            Edit::Extend(Motion::To(first))
        } else {
            Edit::Move(Motion::To(first))
        });
    }
    let steps = (from.distance(to) / geometry.side * 4.0).clamp(1.0, 60.0) as u8;
    for at in (1..=steps).map(|step| from.lerp(to, f32::from(step) / f32::from(steps))) {
        // The rim does not count, so that a diagonal drag leaves the neighbours out.
        let is_inside = |&cell: &Cell| geometry.cell(cell).shrink(geometry.side * 0.12).contains(at);
        if let Some(cell) = Cell::all().find(is_inside).filter(|&cell| cell != last) {
            view.send(Edit::Extend(Motion::To(cell)));
            last = cell;
        }
    }
}
