//! Drawing a scene.

use eframe::egui::epaint::QuadraticBezierShape;
use eframe::egui::{Color32, CornerRadius, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::geometry::Geometry;
use super::scene::{Arrow, CellContent, Emphasis, Flag, Ink, Scene};
use crate::grid::{Cell, CellSet, Digit, House, HouseKind};
use crate::gui::theme::{Palette, Weight};

pub(super) struct Brush<'a> {
    pub(super) painter: &'a Painter,
    pub(super) geometry: Geometry,
    pub(super) palette: &'a Palette,
}

impl Brush<'_> {
    pub(super) fn scene(&self, scene: &Scene, cursor: Cell, focused: bool, hovered: Option<Cell>) {
        let (geometry, palette) = (&self.geometry, self.palette);
        self.painter.rect_filled(geometry.frame, self.corner() + geometry.thick, palette.thick_line);
        for block in House::all().filter(|house| house.kind() == HouseKind::Box) {
            self.painter.rect_filled(geometry.around(block.cells()), self.corners(block.cells()), palette.thin_line);
        }
        for cell in Cell::all() {
            let fill = self.background(scene, cell, cursor);
            let fill = if hovered == Some(cell) { fill.lerp_to_gamma(palette.text, 0.05) } else { fill };
            self.painter.rect_filled(geometry.cell(cell), self.corners(CellSet::only(cell)), fill);
        }
        for house in &scene.houses {
            self.outline(house.cells(), Stroke::new(geometry.thick, palette.accent), StrokeKind::Outside);
        }
        if scene.cursor {
            let colour = if focused { palette.accent } else { palette.quiet };
            self.outline(CellSet::only(cursor), Stroke::new(geometry.thick, colour), StrokeKind::Inside);
        }
        for arrow in &scene.arrows {
            self.arrow(arrow);
        }
        for cell in Cell::all() {
            self.content(cell, &scene[cell]);
            if let Some(flag) = scene[cell].flag {
                self.flag(cell, flag);
            }
            if scene[cell].suspect {
                let (rect, side) = (geometry.cell(cell), geometry.side);
                let stroke = Stroke::new(geometry.thick * 0.8, palette.warning);
                self.painter.rect_stroke(rect.shrink(side * 0.03), side * 0.12, stroke, StrokeKind::Inside);
            }
            if let Some(rank) = scene[cell].rank {
                self.badge(cell, rank);
            }
        }
        self.labels(scene, scene.guides.then_some(cursor));
    }

    fn corner(&self) -> f32 {
        self.geometry.side * 0.12
    }

    /// Round where `cells` reach a corner of the grid.
    fn corners(&self, cells: CellSet) -> CornerRadius {
        let at = |row, column| match Cell::new(row, column) {
            Some(corner) if cells.contains(corner) => self.corner() as u8,
            _ => 0,
        };
        CornerRadius { nw: at(0, 0), ne: at(0, 8), sw: at(8, 0), se: at(8, 8) }
    }

    fn outline(&self, cells: CellSet, stroke: Stroke, kind: StrokeKind) {
        self.painter.rect_stroke(self.geometry.around(cells), self.corners(cells), stroke, kind);
    }

    fn background(&self, scene: &Scene, cell: Cell, cursor: Cell) -> Color32 {
        let palette = self.palette;
        let digit = |cell: Cell| scene[cell].digit.map(|(digit, _)| digit);
        let (colour, amount) = match scene[cell].flag {
            Some(Flag::Duplicate | Flag::Clash | Flag::Wrong) => (palette.error, 0.15),
            Some(Flag::Doubtful | Flag::Changed | Flag::LackingNotes) => (palette.warning, 0.16),
            _ if scene[cell].suspect => (palette.warning, 0.16),
            Some(Flag::Basis | Flag::Witness) => (palette.accent_fill, 0.24),
            _ if scene.houses.iter().any(|house| house.cells().contains(cell)) => (palette.accent_fill, 0.11),
            _ if scene.region.contains(cell) => (palette.quiet, 0.16),
            _ if !scene.guides => return palette.paper,
            _ if cell == cursor => (palette.accent_fill, 0.24),
            _ if digit(cursor).is_some() && digit(cursor) == digit(cell) => (palette.accent_fill, 0.2),
            _ if cursor.peers().contains(cell) => (palette.accent_fill, 0.07),
            _ => return palette.paper,
        };
        palette.wash(colour, amount)
    }

    /// Draws `text` with its ink, not its line box, centred on `centre`.
    fn centred(&self, centre: Pos2, text: impl ToString, font: FontId, colour: Color32) {
        let galley = self.painter.layout_no_wrap(text.to_string(), font, colour);
        let middle = vec2(galley.rect.center().x, galley.mesh_bounds.center().y);
        self.painter.galley(centre - middle, galley, colour);
    }

    fn content(&self, cell: Cell, shown: &CellContent) {
        let (palette, side, rect) = (self.palette, self.geometry.side, self.geometry.cell(cell));
        if let Some(old) = shown.replaced {
            let centre = rect.min + vec2(0.16, 0.2) * side;
            self.centred(centre, old, Weight::Medium.sized(side * 0.28), palette.error);
            self.slash(centre, side * 0.12);
        }
        let Some((digit, ink)) = shown.digit else {
            for digit in shown.marks {
                self.mark(cell, digit, shown.emphasis[digit.index()]);
            }
            return;
        };
        let (weight, colour) = match ink {
            Ink::Clue => (Weight::Bold, palette.text),
            Ink::Entry => (Weight::Medium, palette.entry),
            Ink::Solved => (Weight::Light, palette.accent),
            Ink::Proposed => (Weight::Bold, palette.warning),
            Ink::Found => (Weight::Medium, palette.paper),
        };
        let colour = if matches!(shown.flag, Some(Flag::Duplicate | Flag::Wrong)) { palette.error } else { colour };
        if ink == Ink::Found {
            self.painter.rect_filled(rect.shrink(side * 0.13), side * 0.12, palette.good);
        }
        self.centred(rect.center(), digit, weight.sized(side * 0.6), colour);
    }

    fn mark(&self, cell: Cell, digit: Digit, emphasis: Option<Emphasis>) {
        let (painter, palette) = (self.painter, self.palette);
        let (centre, radius) = (self.geometry.mark(cell, digit), self.geometry.mark_radius());
        let size = self.geometry.side * 0.26;
        let square = Rect::from_center_size(centre, Vec2::splat(radius * 1.9));
        let line = |colour| Stroke::new(self.geometry.thick * 0.6, colour);
        let (_, colour) = match emphasis {
            None => return self.centred(centre, digit, Weight::Regular.sized(size), palette.quiet),
            Some(Emphasis::Held) => (painter.circle_filled(centre, radius, palette.accent), palette.paper),
            Some(Emphasis::False) => {
                (painter.circle(centre, radius, palette.paper, line(palette.accent)), palette.accent)
            }
            Some(Emphasis::Fin) => {
                (painter.rect(square, 2, palette.paper, line(palette.warning), StrokeKind::Inside), palette.warning)
            }
            Some(Emphasis::Placed) => {
                (painter.rect_filled(square.expand(radius * 0.1), 3, palette.good), palette.paper)
            }
            Some(Emphasis::Eliminated) => {
                (painter.circle_filled(centre, radius, palette.wash(palette.error, 0.2)), palette.error)
            }
        };
        self.centred(centre, digit, Weight::Bold.sized(size), colour);
        if emphasis == Some(Emphasis::Eliminated) {
            self.slash(centre, radius * 0.8);
        }
    }

    fn slash(&self, centre: Pos2, reach: f32) {
        let stroke = Stroke::new((reach * 0.11).max(1.0), self.palette.error);
        self.painter.line_segment([centre + vec2(-reach, reach), centre + vec2(reach, -reach)], stroke);
    }

    fn flag(&self, cell: Cell, flag: Flag) {
        let (painter, palette, side) = (self.painter, self.palette, self.geometry.side);
        let rect = self.geometry.cell(cell);
        let ring = |colour| Stroke::new(self.geometry.thick * 0.8, colour);
        let under = rect.center() + vec2(0.0, side * 0.35);
        let underline = [under - vec2(side * 0.2, 0.0), under + vec2(side * 0.2, 0.0)];
        match flag {
            Flag::Duplicate => drop(painter.line_segment(underline, ring(palette.error))),
            Flag::Clash => drop(painter.circle_stroke(rect.center(), side * 0.4, ring(palette.error))),
            Flag::Witness => drop(painter.circle_stroke(rect.center(), side * 0.4, ring(palette.accent))),
            Flag::Wrong => self.slash(rect.center(), side * 0.3),
            Flag::Doubtful => self.badge(cell, '?'),
            Flag::Varies => painter.extend(Shape::dotted_line(&underline, palette.quiet, side * 0.133, side * 0.02)),
            Flag::Changed => drop(painter.line_segment(underline, ring(palette.warning))),
            Flag::LackingNotes => self.outline(CellSet::only(cell), ring(palette.warning), StrokeKind::Inside),
            Flag::Basis => {}
        }
    }

    fn badge(&self, cell: Cell, text: impl ToString) {
        let radius = (self.geometry.side * 0.16).max(7.0);
        let centre = self.geometry.cell(cell).right_top() + vec2(-radius, radius);
        self.painter.circle_filled(centre, radius, self.palette.warning);
        self.centred(centre, text, Weight::Bold.sized(radius * 1.5), self.palette.paper);
    }

    fn arrow(&self, arrow: &Arrow) {
        let radius = self.geometry.mark_radius();
        let [from, to] = [arrow.from, arrow.to].map(|(cell, digit)| self.geometry.mark(cell, digit));
        let length = from.distance(to);
        if length < radius * 2.6 {
            // Neighbours in one cell touch, and their filled and hollow circles already tell the link.
            return;
        }
        // A slight bow keeps the arrow off the marks that lie between its ends.
        let bow = from.lerp(to, 0.5) + (to - from).rot90() / length * (length * 0.2).min(radius * 2.6);
        let [start, tip] = [from, to].map(|end| end + (bow - end).normalized() * radius * 1.05);
        let head = (tip - bow).normalized() * radius * 0.85;
        let stroke = Stroke::new(self.geometry.thick * 0.75, self.palette.accent.gamma_multiply(0.85));
        let curve =
            QuadraticBezierShape::from_points_stroke([start, bow, tip - head], false, Color32::TRANSPARENT, stroke);
        let points: Vec<Pos2> = (0..=16_u8).map(|step| curve.sample(f32::from(step) / 16.0)).collect();
        if arrow.strong {
            self.painter.line(points, stroke);
        } else {
            self.painter.extend(Shape::dashed_line(&points, stroke, radius * 0.55, radius * 0.45));
        }
        let barbs = vec![tip, tip - head - head.rot90() * 0.45, tip - head + head.rot90() * 0.45];
        self.painter.add(Shape::convex_polygon(barbs, stroke.color, Stroke::NONE));
    }

    /// Row and column numbers, and each row's count of clues for proofreading.
    fn labels(&self, scene: &Scene, cursor: Option<Cell>) {
        let (geometry, palette) = (&self.geometry, self.palette);
        let size = (geometry.side * 0.2).max(10.0);
        let frame = geometry.frame.expand(geometry.label_distance());
        for house in House::all().filter(|house| house.kind() != HouseKind::Box) {
            let middle = geometry.around(house.cells()).center();
            let is_row = house.kind() == HouseKind::Row;
            let place = if is_row { pos2(frame.left(), middle.y) } else { pos2(middle.x, frame.top()) };
            let current = cursor.is_some_and(|cursor| house.cells().contains(cursor));
            let (weight, colour) =
                if current { (Weight::Bold, palette.accent) } else { (Weight::Regular, palette.quiet) };
            self.centred(place, house.position() + 1, weight.sized(size), colour);
            let clues = house
                .cells()
                .iter()
                .filter(|&cell| matches!(scene[cell].digit, Some((_, Ink::Clue | Ink::Proposed))))
                .count();
            if is_row && clues > 0 {
                let place = pos2(frame.right() + size * 0.3, middle.y);
                self.centred(place, format!("({clues})"), Weight::Regular.sized(size), palette.quiet);
            }
        }
    }
}
