//! How heavily each inner side of a grid's cells is drawn.

use super::Point;
use super::geometry::{Axis, medians, quantile};
use super::mesh::Mesh;
use super::raster::{Colour, Pyramid, distance, grey};
use crate::grid::Cell;

/// How many colours are taken across a side, and how far to each side of it, in cells.
const ACROSS: usize = 17;
const REACH: f32 = 0.16;
/// Where along a side they are taken. Digits come nearest to its middle, and other lines cross its ends.
const ALONG: [f32; 5] = [-0.3, -0.2, 0.0, 0.2, 0.3];
/// Lines between boxes are at least this much heavier than the others, where they are heavier at all.
const HEAVIER: f32 = 1.25;

/// The side between two neighbouring cells.
#[derive(Clone, Copy)]
pub(super) struct Border {
    pub cells: [Cell; 2],
    /// The ink of its line, summed across it, for the brightness round it.
    pub line: f32,
    /// How much the grounds on its two sides differ, for their brightness.
    pub tint: f32,
}

/// All 144 of them.
pub(super) fn borders(pyramid: &Pyramid, mesh: &Mesh) -> Vec<Border> {
    let level = pyramid.level_for(mesh.pitch() * 2.0 * REACH / ACROSS as f32);
    let border = |cell: Cell, axis: Axis| {
        let next = if axis == Axis::X { cell.offset(0, 1) } else { cell.offset(1, 0) }?;
        let colour_at = |step: usize| -> Colour {
            let across = 0.5 + REACH * (2.0 * step as f32 / (ACROSS - 1) as f32 - 1.0);
            let place = |along: f32| -> Point { Mesh::middle_of(cell) + axis.point(across, along) };
            medians(ALONG.map(|along| level.colour(mesh.at(place(along)))).into_iter())
        };
        let profile: [Colour; ACROSS] = std::array::from_fn(colour_at);
        let (before, after) = (profile[0], profile[ACROSS - 1]);
        let line: f32 = profile.iter().map(|&colour| distance(colour, before).min(distance(colour, after))).sum();
        // A shadow dims a line with its paper. The floor is for dark screens.
        let brightness = grey(before).max(grey(after)).max(60.0);
        Some(Border { cells: [cell, next], line: line / brightness, tint: distance(before, after) / brightness })
    };
    Cell::all().flat_map(|cell| Axis::BOTH.map(|axis| border(cell, axis))).flatten().collect()
}

/// Whether the lines round the 3×3 boxes are the heaviest, both across and down.
pub(super) fn shows_boxes(borders: &[Border]) -> bool {
    [Cell::column, Cell::row].into_iter().all(|line_of| {
        let weight = |line: usize| {
            let sides = borders.iter().filter(|border| border.cells.map(line_of) == [line - 1, line]);
            quantile(sides.map(|border| border.line), 0.5).unwrap_or(0.0)
        };
        weight(3).min(weight(6)) > HEAVIER * [1, 2, 4, 5, 7, 8].map(weight).into_iter().fold(0.0, f32::max)
    })
}
