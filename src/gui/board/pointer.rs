//! What clicks and drags on the board ask for.

use eframe::egui::{Event, Modifiers, PointerButton, Pos2, Response};

use super::geometry::Geometry;
use crate::document::{Drawing, Edit, Mode, Motion, Sheet};
use crate::grid::{Cell, Digit};
use crate::gui::view::{CellMenu, View};
use crate::rules::Gesture;

/// The mark that a click at `pointer` would toggle. That takes the pencil, the selected cell, and the mark's very place.
pub(super) fn mark_under(view: &View, pointer: Pos2, geometry: &Geometry, sheet: &Sheet) -> Option<(Cell, Digit)> {
    let cell = sheet.selected().single().filter(|&cell| sheet.puzzle.shown().get(cell).is_none())?;
    let digit = geometry.mark_at(cell, pointer);
    let takes_marks = sheet.mode == Mode::Marks && view.has_fixed_marks && view.held_digit.is_none();
    (takes_marks && geometry.mark(cell, digit).distance(pointer) <= geometry.mark_radius()).then_some((cell, digit))
}

pub(super) fn follow(view: &mut View, response: &Response, cell: Cell, geometry: &Geometry, sheet: &Sheet) {
    let pointer = response.interact_pointer_pos();
    if response.secondary_clicked() && sheet.mode.is_playing() {
        view.send_if(!sheet.selected().contains(cell), Edit::Move(Motion::To(cell)));
        view.send(Edit::Extend(Motion::To(cell)));
        view.cell_menu = Some(CellMenu {
            corner: pointer,
            mark: pointer.filter(|_| view.has_fixed_marks).map(|at| geometry.mark_at(cell, at)),
        });
    } else if response.clicked() && sheet.mode == Mode::Rules && held_at_click(response).is_none() {
        draw_at(view, cell, pointer.unwrap_or(response.rect.center()), geometry, sheet);
    } else if response.clicked() {
        let held = held_at_click(response);
        // A double click does what its first click did, and no more.
        let is_repeat = (response.double_clicked() || response.triple_clicked()) && sheet.cursor.cell() == cell;
        let is_plain = response.clicked_by(PointerButton::Primary) && !is_repeat;
        let mark = pointer.filter(|_| is_plain).and_then(|at| mark_under(view, at, geometry, sheet));
        view.send(match mark {
            _ if held.command => Edit::ToggleSelected(cell),
            _ if held.shift => Edit::Extend(Motion::To(cell)),
            Some((_, digit)) => Edit::Mark(digit),
            None => Edit::Move(Motion::To(cell)),
        });
        if let Some(digit) =
            view.held_digit.filter(|_| !is_repeat && held.is_none() && sheet.puzzle.clues.get(cell).is_none())
        {
            let is_there = sheet.mode == Mode::Entries && sheet.puzzle.entries.get(cell) == Some(digit);
            view.send(Edit::Type(Some(digit).filter(|_| !is_there)));
        }
        let is_marking =
            sheet.mode == Mode::MarkingClues && held.is_none() && sheet.puzzle.digits().get(cell).is_some();
        view.send_if(is_marking, Edit::ToggleClues);
    } else if let Some(to) = pointer.filter(|_| response.dragged_by(PointerButton::Primary)) {
        drag(view, response, cell, to, geometry, sheet);
    } else if response.drag_stopped() && sheet.mode == Mode::Rules {
        // With Ctrl held, more cells are to come.
        view.send_if(!held_at_click(response).command, Drawing::Release);
    }
}

/// A click while rules are drawn means the nearest edge or corner of `cell`, if the tool goes on those.
fn draw_at(view: &mut View, cell: Cell, pointer: Pos2, geometry: &Geometry, sheet: &Sheet) {
    let (size, off) = (geometry.plan.size, pointer - geometry.cell(cell).center());
    let (down, right) = (off.y.signum() as isize, off.x.signum() as isize);
    let cells = match sheet.sketch.tool().gesture() {
        Gesture::Edge if off.abs().max_elem() > geometry.side * 0.15 => {
            let (down, right) = if off.x.abs() > off.y.abs() { (0, right) } else { (down, 0) };
            size.offset(cell, down, right).map(|other| vec![cell, other])
        }
        Gesture::Corner => {
            let around = [(0, 0), (0, right), (down, 0), (down, right)];
            around.into_iter().map(|(down, right)| size.offset(cell, down, right)).collect()
        }
        _ => None,
    };
    match cells {
        Some(cells) => view.send(Drawing::At(cells, None)),
        None => {
            view.send(Edit::Move(Motion::To(cell)));
            view.send(Drawing::Release);
        }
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
        view.send(match () {
            () if held.command && sheet.mode == Mode::Rules && !sheet.sketch.has_cells() => {
                Edit::Move(Motion::To(first))
            }
            () if held.command || held.shift => Edit::Extend(Motion::To(first)),
            () => Edit::Move(Motion::To(first)),
        });
    }
    let steps = (from.distance(to) / geometry.side * 4.0).clamp(1.0, 60.0) as u8;
    for at in (1..=steps).map(|step| from.lerp(to, f32::from(step) / f32::from(steps))) {
        // The rim does not count, so that a diagonal drag leaves the neighbours out.
        let rim = if sheet.mode == Mode::Rules && sheet.sketch.tool().gesture() == Gesture::Path { 0.2 } else { 0.12 };
        let is_inside = |&cell: &Cell| geometry.cell(cell).shrink(geometry.side * rim).contains(at);
        if let Some(cell) = geometry.plan.size.cells().find(is_inside).filter(|&cell| cell != last) {
            view.send(Edit::Extend(Motion::To(cell)));
            last = cell;
        }
    }
}
