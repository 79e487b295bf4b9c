//! Drawing a scene: the grid, its tints and outlines, and the numbers around it.

use eframe::egui::{Color32, Stroke, StrokeKind, pos2};

use super::arrows;
use super::cell::Brush;
use super::scene::{Flag, Ink, Scene};
use crate::grid::{Cell, CellSet, House, HouseKind};
use crate::gui::swatch;
use crate::gui::theme::{Palette, Weight};

/// Where the user is on the board.
pub(super) struct Focus {
    pub(super) cursor: Cell,
    pub(super) selected: CellSet,
    pub(super) has_keyboard: bool,
    pub(super) hovered: Option<Cell>,
}

pub(super) fn board(brush: &Brush<'_>, scene: &Scene, focus: &Focus) {
    let (painter, geometry, palette) = (brush.painter, &brush.geometry, brush.palette);
    painter.rect_filled(geometry.frame, brush.corner() + geometry.thick, palette.thick_line);
    for block in House::all().filter(|house| house.kind() == HouseKind::Box) {
        painter.rect_filled(geometry.around(block.cells()), brush.corners(block.cells()), palette.thin_line);
    }
    for cell in Cell::all() {
        let fill = background(palette, scene, cell, focus);
        let fill = if focus.hovered == Some(cell) { fill.lerp_to_gamma(palette.text, 0.05) } else { fill };
        painter.rect_filled(geometry.cell(cell), brush.corners(CellSet::only(cell)), fill);
    }
    scene.pairs.iter().for_each(|cell| brush.pair(cell));
    let houses = scene.houses.iter().map(|house| (house, palette.accent));
    for (house, colour) in houses.chain(scene.broken_house.iter().map(|house| (house, palette.error))) {
        brush.outline(house.cells(), Stroke::new(geometry.thick, colour), StrokeKind::Outside);
    }
    for cell in focus.selected.iter().filter(|_| scene.cursor) {
        let colour = if focus.has_keyboard { palette.accent } else { palette.quiet };
        let width = if cell == focus.cursor { geometry.thick } else { geometry.thick * 0.6 };
        brush.outline(CellSet::only(cell), Stroke::new(width, colour), StrokeKind::Inside);
    }
    scene.groups.iter().for_each(|&group| brush.group(group));
    scene.arrows.iter().for_each(|arrow| arrows::paint(brush, scene, arrow));
    Cell::all().for_each(|cell| brush.cell(cell, &scene[cell], scene.lit));
    labels(brush, scene, scene.guides.then_some(focus.cursor));
}

fn background(palette: &Palette, scene: &Scene, cell: Cell, focus: &Focus) -> Color32 {
    let digit = |cell: Cell| scene[cell].digit.map(|(digit, _)| digit);
    let lit = scene.lit.or(digit(focus.cursor));
    let (colour, amount) = match (scene[cell].flag, scene[cell].colour) {
        (Some(Flag::Duplicate | Flag::Clash | Flag::Wrong | Flag::Contradiction), _) => (palette.error, 0.15),
        (Some(Flag::Doubtful | Flag::Changed | Flag::LackingNotes), _) => (palette.warning, 0.16),
        _ if scene[cell].suspect => (palette.warning, 0.16),
        (Some(Flag::Basis | Flag::Witness), _) => (palette.accent_fill, 0.24),
        (_, Some(colour)) => (swatch::tint(colour), palette.colour_strength),
        _ if scene.broken_house.is_some_and(|house| house.cells().contains(cell)) => (palette.error, 0.09),
        _ if scene.houses.iter().any(|house| house.cells().contains(cell)) => (palette.accent_fill, 0.11),
        _ if scene.region.contains(cell) => (palette.quiet, 0.16),
        _ if !scene.guides => return palette.paper,
        _ if focus.selected.contains(cell) => (palette.accent_fill, 0.24),
        _ if lit.is_some() && lit == digit(cell) => (palette.accent_fill, 0.2),
        _ if scene.pairs.contains(cell) => (palette.entry, 0.1),
        _ if focus.selected.len() == 1 && focus.cursor.peers().contains(cell) => (palette.accent_fill, 0.07),
        _ => return palette.paper,
    };
    palette.wash(colour, amount)
}

/// Row and column numbers, and each row's count of clues for proofreading.
fn labels(brush: &Brush<'_>, scene: &Scene, cursor: Option<Cell>) {
    let (geometry, palette) = (&brush.geometry, brush.palette);
    let size = (geometry.side * 0.2).max(10.0);
    let frame = geometry.frame.expand(geometry.label_distance());
    for house in House::all().filter(|house| house.kind() != HouseKind::Box) {
        let middle = geometry.around(house.cells()).center();
        let is_row = house.kind() == HouseKind::Row;
        let place = if is_row { pos2(frame.left(), middle.y) } else { pos2(middle.x, frame.top()) };
        let current = cursor.is_some_and(|cursor| house.cells().contains(cursor));
        let (weight, colour) = if current { (Weight::Bold, palette.accent) } else { (Weight::Regular, palette.quiet) };
        brush.centred(place, house.position() + 1, weight.sized(size), colour);
        let clues = house
            .cells()
            .iter()
            .filter(|&cell| matches!(scene[cell].digit, Some((_, Ink::Clue | Ink::Proposed))))
            .count();
        if is_row && clues > 0 {
            let place = pos2(frame.right() + size * 0.3, middle.y);
            brush.centred(place, format!("({clues})"), Weight::Regular.sized(size), palette.quiet);
        }
    }
}
