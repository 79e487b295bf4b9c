//! Where cells lie, on whole pixels so that every line is crisp and every cell the same size.

use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::grid::{Cell, CellSet, Digit};

/// The room for row numbers and clue counts on each side, and column numbers above, in cells.
const GUTTER: f32 = 0.42;
/// The board's width over its height.
pub(in crate::gui) const ASPECT: f32 = (9.0 + 2.0 * GUTTER) / (9.0 + GUTTER);

pub(super) struct Geometry {
    /// The grid, with its outer line.
    pub(super) frame: Rect,
    /// The side of a cell, without lines.
    pub(super) side: f32,
    pub(super) thick: f32,
    thin: f32,
}

impl Geometry {
    /// The largest board that fits in the middle of `area`.
    pub(super) fn fit(area: Rect, pixels_per_point: f32) -> Self {
        let snap = |points: f32| (points * pixels_per_point).floor() / pixels_per_point;
        let pixel = 1.0 / pixels_per_point;
        let pitch = (area.width() / (9.0 + 2.0 * GUTTER)).min(area.height() / (9.0 + GUTTER));
        let thin = snap(pitch / 70.0).max(pixel);
        let thick = snap(pitch / 23.0).max(2.0 * thin);
        let lines = 4.0 * thick + 6.0 * thin;
        let side = snap(pitch - lines / 9.0).max(8.0);
        let size = Vec2::splat(9.0 * side + lines);
        let corner = area.center() + vec2(0.0, pitch * GUTTER / 2.0) - size / 2.0;
        Self { frame: Rect::from_min_size(pos2(snap(corner.x), snap(corner.y)), size), side, thick, thin }
    }

    /// A board whose first cell has this centre and side, for a sample in a legend.
    pub(super) fn sample(centre: Pos2, side: f32) -> Self {
        let (thin, thick) = (1.0, 2.0);
        Self { frame: Rect::from_min_size(centre - Vec2::splat(side / 2.0 + thick), Vec2::ZERO), side, thick, thin }
    }

    pub(super) fn cell(&self, cell: Cell) -> Rect {
        let offset = |line: usize| {
            let boxes = line / 3;
            line as f32 * self.side + (boxes + 1) as f32 * self.thick + (line - boxes) as f32 * self.thin
        };
        Rect::from_min_size(self.frame.min + vec2(offset(cell.column()), offset(cell.row())), Vec2::splat(self.side))
    }

    /// The smallest rectangle around `cells`.
    pub(super) fn around(&self, cells: CellSet) -> Rect {
        cells.iter().fold(Rect::NOTHING, |rect, cell| rect.union(self.cell(cell)))
    }

    /// The centre of a pencil mark: the digits stand as on a telephone.
    pub(super) fn mark(&self, cell: Cell, digit: Digit) -> Pos2 {
        let step = |place: usize| (place as f32 - 1.0) * self.side * 0.31;
        self.cell(cell).center() + vec2(step(digit.index() % 3), step(digit.index() / 3))
    }

    /// The digit whose mark's place in `cell` is nearest to `point`.
    pub(super) fn mark_at(&self, cell: Cell, point: Pos2) -> Digit {
        let distance = |digit: &Digit| self.mark(cell, *digit).distance(point);
        Digit::all().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(Digit::at(0))
    }

    pub(super) fn mark_radius(&self) -> f32 {
        self.side * 0.16
    }

    /// How far from the frame the numbers around it are centred.
    pub(super) fn label_distance(&self) -> f32 {
        self.side * GUTTER * 0.6
    }
}
