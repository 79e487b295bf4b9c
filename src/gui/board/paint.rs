//! Drawing a scene: the grid, its tints and outlines, and the numbers around it.

use eframe::egui::{Color32, Stroke, StrokeKind, pos2};

use super::arrows;
use super::cell::Brush;
use super::scene::{Flag, Ink, Scene};
use crate::grid::{Cell, CellSet};
use crate::gui::swatch;
use crate::gui::theme::{Palette, Weight};
use crate::rules::{Decoration, Outside, Point};

/// Where the user is on the board.
pub(super) struct Focus {
    pub(super) cursor: Cell,
    pub(super) selected: CellSet,
    /// The place beside the grid that is selected.
    pub(super) place: Option<Outside>,
    pub(super) has_keyboard: bool,
    pub(super) hovered: Option<Cell>,
}

pub(super) fn board(brush: &Brush<'_>, scene: &Scene, focus: &Focus) {
    let (painter, geometry, palette) = (brush.painter, &brush.geometry, brush.palette);
    let (size, decorations) = (geometry.plan.size, scene.decorations());
    let paper = |cell: Cell| {
        let shade = decorations.iter().rev().find_map(|decoration| match decoration {
            Decoration::Shade { cells, tone } if cells.contains(cell) => Some(brush.shade(*tone)),
            _ => None,
        });
        shade.unwrap_or(palette.paper)
    };
    let tint = |cell: Cell| {
        let hover = palette.text.gamma_multiply(if focus.hovered == Some(cell) { 0.05 } else { 0.0 });
        tint_of(palette, scene, cell, focus).blend(hover)
    };
    let fill = |cell: Cell, colour: Color32| {
        painter.rect_filled(geometry.cell(cell), brush.corners(CellSet::only(cell)), colour);
    };
    let draw = |are_backgrounds: bool| {
        let layer = decorations.iter().filter(|decoration| decoration.is_background() == are_backgrounds);
        layer.for_each(|decoration| brush.decoration(decoration, |cell| paper(cell).blend(tint(cell))));
    };
    size.cells().for_each(|cell| fill(cell, paper(cell)));
    draw(true);
    size.cells().for_each(|cell| fill(cell, tint(cell)));
    thin_lines(brush);
    draw(false);

    scene.pairs.iter().for_each(|cell| brush.pair(cell));
    if geometry.plan.has_labels {
        // A frame inside each cell would cross the sums and hide the shapes of the cages.
        brush.border(size.cells().filter(|&cell| scene[cell].suspect).collect(), palette.warning);
    }
    let houses = scene.houses.iter().map(|house| (house.cells(), palette.accent));
    let broken = scene.broken_house.map(|house| house.cells()).into_iter().chain([scene.broken]);
    for (cells, colour) in houses.chain(broken.map(|cells| (cells, palette.error))) {
        brush.border(cells, colour);
    }
    if scene.cursor {
        selection(brush, focus);
    }
    scene.groups.iter().for_each(|&group| brush.group(group));
    scene.arrows.iter().for_each(|arrow| arrows::paint(brush, scene, arrow));
    size.cells().for_each(|cell| brush.cell(cell, &scene[cell], scene.lit));
    labels(brush, scene, scene.guides.then_some(focus.cursor));
}

/// The lines between cells, and the edge of the grid.
fn thin_lines(brush: &Brush<'_>) {
    let (geometry, side) = (&brush.geometry, brush.geometry.plan.size.side());
    for line in (1..side).map(|line| line as f32) {
        for ends in [[(line, 0.0), (line, side as f32)], [(0.0, line), (side as f32, line)]] {
            let [from, to] = ends.map(|(x, y)| geometry.point(Point::new(x, y)));
            brush.painter.rect_filled(geometry.bar(from, to, geometry.thin), 0, brush.palette.thin_line);
        }
    }
    let edge = Stroke::new(geometry.thick, brush.palette.thick_line);
    brush.painter.rect_stroke(geometry.frame, brush.corner() + geometry.thick, edge, StrokeKind::Inside);
}

fn selection(brush: &Brush<'_>, focus: &Focus) {
    let (geometry, palette) = (&brush.geometry, brush.palette);
    let colour = if focus.has_keyboard { palette.accent } else { palette.quiet };
    if let Some(place) = focus.place {
        let (square, edge) =
            (geometry.square(place.centre()).shrink(geometry.thick), Stroke::new(geometry.thick, colour));
        brush.painter.rect_stroke(square, brush.corner(), edge, StrokeKind::Inside);
    }
    for cell in focus.selected {
        let width = if cell == focus.cursor { geometry.thick } else { geometry.thick * 0.6 };
        // A cage leaves no room inside the cell.
        let kind = if geometry.plan.has_labels { StrokeKind::Middle } else { StrokeKind::Inside };
        brush.outline(CellSet::only(cell), Stroke::new(width, colour), kind);
    }
}

/// What lies over the cell's paper. It is translucent, so that shading shows through.
fn tint_of(palette: &Palette, scene: &Scene, cell: Cell, focus: &Focus) -> Color32 {
    let digit = |cell: Cell| scene[cell].digit.map(|(digit, _)| digit);
    let lit = scene.lit.or(digit(focus.cursor));
    let (colour, amount) = match (scene[cell].flag, scene[cell].colour) {
        (Some(Flag::Duplicate | Flag::Clash | Flag::Wrong | Flag::Contradiction), _) => (palette.error, 0.15),
        (Some(Flag::Doubtful | Flag::Changed | Flag::LackingNotes), _) => (palette.warning, 0.16),
        _ if scene[cell].suspect => (palette.warning, 0.16),
        (Some(Flag::Basis | Flag::Witness), _) => (palette.accent_fill, 0.24),
        (_, Some(colour)) => (swatch::tint(colour), palette.colour_strength),
        _ if scene.broken.contains(cell) => (palette.error, 0.09),
        _ if scene.broken_house.is_some_and(|house| house.cells().contains(cell)) => (palette.error, 0.09),
        _ if scene.houses.iter().any(|house| house.cells().contains(cell)) => (palette.accent_fill, 0.11),
        _ if scene.guides && focus.selected.contains(cell) => (palette.accent_fill, 0.24),
        _ if scene.region.contains(cell) => (palette.quiet, 0.16),
        _ if !scene.guides => return Color32::TRANSPARENT,
        _ if lit.is_some() && lit == digit(cell) => (palette.accent_fill, 0.2),
        _ if scene.pairs.contains(cell) => (palette.entry, 0.1),
        _ if scene.shows_peers && focus.selected.len() == 1 && scene.rules.peers(focus.cursor).contains(cell) => {
            (palette.accent_fill, 0.07)
        }
        _ => return Color32::TRANSPARENT,
    };
    colour.gamma_multiply(amount)
}

/// Row and column numbers, and each row's count of clues for proofreading.
fn labels(brush: &Brush<'_>, scene: &Scene, cursor: Option<Cell>) {
    let (geometry, palette) = (&brush.geometry, brush.palette);
    let (grid, distance) = (geometry.plan.size, geometry.label_distance());
    let (size, frame) = ((distance * 0.8).max(10.0), geometry.whole().expand(distance));
    for index in 0..grid.side() {
        let (row, column) = (grid.row(index), grid.column(index));
        let middle = pos2(geometry.around(column).center().x, geometry.around(row).center().y);
        for (line, place) in [(row, pos2(frame.left(), middle.y)), (column, pos2(middle.x, frame.top()))] {
            let current = cursor.is_some_and(|cursor| line.contains(cursor));
            let (weight, colour) =
                if current { (Weight::Bold, palette.accent) } else { (Weight::Regular, palette.quiet) };
            brush.centred(place, index + 1, weight.sized(size), colour);
        }
        let clues =
            row.iter().filter(|&cell| matches!(scene[cell].digit, Some((_, Ink::Clue | Ink::Proposed)))).count();
        if clues > 0 {
            let place = pos2(frame.right() + size * 0.3, middle.y);
            brush.centred(place, format!("({clues})"), Weight::Regular.sized(size), palette.quiet);
        }
    }
}
