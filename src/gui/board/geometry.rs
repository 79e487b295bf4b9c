//! Where cells lie, on whole pixels so that every line is crisp and every cell the same size.

use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::grid::{Cell, CellSet, Digit, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Decoration, Margin, Point, Regions};

/// The room for row numbers and clue counts on each side, and column numbers above, as a share of the grid's side.
const GUTTER: f32 = 0.047;
/// The board's width over its height.
pub(in crate::gui) const ASPECT: f32 = (1.0 + 2.0 * GUTTER) / (1.0 + GUTTER);

/// What a puzzle needs room for.
#[derive(Clone, Copy, Default)]
pub(in crate::gui) struct Plan {
    pub(super) size: Size,
    margin: Margin,
    /// Cells have sums in their corners and cages round their edges, which marks keep clear of.
    pub(super) has_labels: bool,
    is_jigsaw: bool,
}

impl Plan {
    /// `has_ring` leaves a cell's width all round, for clues that are yet to be put outside the grid.
    pub(in crate::gui) fn of(puzzle: &Puzzle, has_ring: bool) -> Self {
        let (size, decorations) = (puzzle.rules.size(), puzzle.decorations());
        let Margin { left, top, right, bottom } = Margin::around(size, &decorations);
        let [left, top, right, bottom] = [left, top, right, bottom].map(|room| room.max(has_ring.into()));
        let has_labels = decorations.iter().any(|decoration| matches!(decoration, Decoration::Label { .. }));
        let is_jigsaw = matches!(puzzle.rules.draft().regions, Regions::Jigsaw(_));
        Self { size, margin: Margin { left, top, right, bottom }, has_labels, is_jigsaw }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Geometry {
    pub(super) plan: Plan,
    /// The grid, with its outer line.
    pub(super) frame: Rect,
    /// The side of a cell, without lines.
    pub(super) side: f32,
    pub(super) thick: f32,
    pub(super) thin: f32,
    pixel: f32,
}

impl Geometry {
    /// The largest board that fits in the middle of `area`.
    pub(super) fn fit(area: Rect, pixels_per_point: f32, plan: Plan) -> Self {
        let snap = |points: f32| (points * pixels_per_point).floor() / pixels_per_point;
        let (pixel, count, margin) = (1.0 / pixels_per_point, plan.size.side() as f32, plan.margin);
        let room = (area.width() / (1.0 + 2.0 * GUTTER)).min(area.height() / (1.0 + GUTTER));
        let cells = count + (margin.left + margin.right).max(margin.top + margin.bottom);
        // The lines of a small grid are no thicker than a classic's.
        let thin = snap(room / cells.max(9.0) / 70.0).max(pixel);
        // Walls that wind must stand out more than those of boxes, which the eye expects.
        let thick = snap(room / cells.max(9.0) / 23.0).max(2.0 * thin) + if plan.is_jigsaw { thin } else { 0.0 };
        let pitch = snap((room - 2.0 * thick + thin) / cells).max(9.0);
        let size = Vec2::splat(count * pitch - thin + 2.0 * thick);
        let aside = vec2(margin.left - margin.right, margin.top - margin.bottom) * pitch + vec2(0.0, room * GUTTER);
        let corner = area.center() + (aside - size) / 2.0;
        let frame = Rect::from_min_size(pos2(snap(corner.x), snap(corner.y)), size);
        Self { plan, frame, side: pitch - thin, thick, thin, pixel }
    }

    /// A board whose first cell has this centre and side, for a sample in a legend.
    pub(super) fn sample(centre: Pos2, side: f32) -> Self {
        let (thin, thick) = (1.0, 2.0);
        let frame = Rect::from_min_size(centre - Vec2::splat(side / 2.0 + thick), Vec2::ZERO);
        Self { plan: Plan::default(), frame, side, thick, thin, pixel: 1.0 }
    }

    /// The distance from one cell to the next.
    pub(super) fn pitch(&self) -> f32 {
        self.side + self.thin
    }

    pub(super) fn point(&self, point: Point) -> Pos2 {
        self.frame.min + Vec2::splat(self.thick - self.thin / 2.0) + vec2(point.x(), point.y()) * self.pitch()
    }

    /// The square of a cell's size round `centre`.
    pub(super) fn square(&self, centre: Point) -> Rect {
        Rect::from_center_size(self.point(centre), Vec2::splat(self.side))
    }

    pub(super) fn cell(&self, cell: Cell) -> Rect {
        self.square(Point::centre(cell))
    }

    /// A level or upright line with square ends, on whole pixels.
    pub(super) fn bar(&self, from: Pos2, to: Pos2, width: f32) -> Rect {
        // The nudge settles ties the same way everywhere.
        let snap = |points: f32| (points / self.pixel + 0.01).round() * self.pixel;
        let (spine, width) = (Rect::from_two_pos(from, to), snap(width).max(self.pixel));
        let [min, max] = [spine.min, spine.max].map(|at| pos2(snap(at.x - width / 2.0), snap(at.y - width / 2.0)));
        Rect::from_min_max(min, max + Vec2::splat(width))
    }

    /// The smallest rectangle around `cells`.
    pub(super) fn around(&self, cells: CellSet) -> Rect {
        cells.iter().fold(Rect::NOTHING, |rect, cell| rect.union(self.cell(cell)))
    }

    /// The grid with whatever is drawn outside it.
    pub(super) fn whole(&self) -> Rect {
        let Margin { left, top, right, bottom } = self.plan.margin;
        Rect::from_min_max(
            self.frame.min - vec2(left, top) * self.pitch(),
            self.frame.max + vec2(right, bottom) * self.pitch(),
        )
    }

    /// The centre of a pencil mark that has its fixed place.
    pub(super) fn mark(&self, cell: Cell, digit: Digit) -> Pos2 {
        self.cell(cell).center() + Vec2::from(self.plan.size.mark_place(digit, self.plan.has_labels).0) * self.side
    }

    /// The centres of `count` notes in the middle of `cell`, and the size of their type. Many take more than one line.
    pub(super) fn centre_marks(&self, cell: Cell, count: usize, figures: usize) -> (Vec<Pos2>, f32) {
        let rows = (count * figures).div_ceil(6).max(1);
        let (columns, room) = (count.div_ceil(rows).max(1), if self.plan.has_labels { 0.78 } else { 0.9 });
        let width = (room / columns as f32).min(0.1 + 0.08 * figures as f32) * self.side;
        let size = (width * 1.5 / figures as f32).min(self.side * 0.27).min(self.side * 0.75 / rows as f32);
        let place = |index: usize| {
            let (row, in_row) = (index / columns, columns.min(count - index / columns * columns));
            let across = (index % columns) as f32 - (in_row - 1) as f32 / 2.0;
            self.cell(cell).center() + vec2(across * width, (row as f32 - (rows - 1) as f32 / 2.0) * size)
        };
        ((0..count).map(place).collect(), size)
    }

    /// The centre of the corner mark that comes at `index`. The corners fill first, and then the edges between them.
    pub(super) fn corner_mark(&self, cell: Cell, index: usize) -> Pos2 {
        const PLACES: [(f32, f32); 12] = [
            (-1.0, -1.0),
            (1.0, -1.0),
            (-1.0, 1.0),
            (1.0, 1.0),
            (0.0, -1.0),
            (0.0, 1.0),
            (-1.0, 0.0),
            (1.0, 0.0),
            (-0.5, -1.0),
            (0.5, -1.0),
            (-0.5, 1.0),
            (0.5, 1.0),
        ];
        // A sum has the first corner.
        let (first, reach) = if self.plan.has_labels { (1, 0.28) } else { (0, 0.33) };
        let (across, down) = PLACES[first + index % (PLACES.len() - first)];
        self.cell(cell).center() + vec2(across, down) * reach * self.side
    }

    /// The digit whose mark's place in `cell` is nearest to `point`.
    pub(super) fn mark_at(&self, cell: Cell, point: Pos2) -> Digit {
        let distance = |digit: &Digit| self.mark(cell, *digit).distance(point);
        self.plan.size.digits().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(Digit::at(0))
    }

    pub(super) fn mark_radius(&self) -> f32 {
        self.mark_size() * if self.plan.has_labels || self.plan.size > Size::CLASSIC { 0.5 } else { 0.615 }
    }

    /// The size of a pencil mark's type.
    pub(super) fn mark_size(&self) -> f32 {
        self.plan.size.mark_place(Digit::at(0), self.plan.has_labels).1 * self.side
    }

    /// How far from the board the numbers around it are centred.
    pub(super) fn label_distance(&self) -> f32 {
        self.whole().size().max_elem() * GUTTER * 0.58
    }
}
