//! Drawing what is in one cell.

use std::f32::consts::TAU;

use eframe::egui::{Color32, CornerRadius, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::geometry::Geometry;
use super::scene::{CellContent, Emphasis, Flag, Ink, Prominence, Trial};
use crate::explain::Group;
use crate::grid::{Cell, CellSet, Digit, Numerals};
use crate::gui::swatch;
use crate::gui::theme::{Palette, Weight};
use crate::puzzle::Colour;

pub(super) struct Brush<'a> {
    pub(super) painter: &'a Painter,
    pub(super) geometry: Geometry,
    pub(super) palette: &'a Palette,
    pub(super) numerals: Numerals,
    /// Marks stand in the centre and the corners, and not each in its fixed place.
    pub(super) gathers_marks: bool,
}

impl Brush<'_> {
    /// Everything but the background. Marks of the `lit` digit stand out.
    pub(super) fn cell(&self, cell: Cell, shown: &CellContent, lit: Option<Digit>) {
        let (rect, side) = (self.geometry.cell(cell), self.geometry.side);
        if let Some(colour) = shown.colour {
            // There is room for the colour's shape between the first two marks' places, or to the right of a sum.
            let centre =
                rect.min + if self.geometry.plan.has_labels { vec2(0.8, 0.2) } else { vec2(0.345, 0.09) } * side;
            self.painter.add(swatch::shape(colour, centre, (side * 0.058).max(2.6), self.palette.text, Stroke::NONE));
        }
        self.content(cell, shown, lit);
        if let Some(flag) = shown.flag {
            self.flag(cell, flag);
        }
        if shown.suspect && !self.geometry.plan.has_labels {
            let stroke = Stroke::new(self.geometry.thick * 0.8, self.palette.warning);
            self.painter.rect_stroke(rect.shrink(side * 0.03), side * 0.12, stroke, StrokeKind::Inside);
        }
        if let Some(rank) = shown.rank {
            self.badge(cell, rank);
        }
    }

    /// The dashed frame of a cell with two candidates.
    pub(super) fn pair(&self, cell: Cell) {
        let (rect, dash) = (self.geometry.cell(cell).shrink(self.geometry.thick * 0.5), self.geometry.side * 0.08);
        let around = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
        self.painter.extend(Shape::dashed_line(
            &around,
            Stroke::new(self.geometry.thick * 0.6, self.palette.entry),
            dash,
            dash,
        ));
    }

    /// The band behind marks that count as one.
    pub(super) fn group(&self, Group { digit, cells }: Group) {
        let centres = Vec::from_iter(cells.iter().map(|cell| self.geometry.mark(cell, digit)));
        self.band(Rect::from_points(&centres));
    }

    /// A band whose round ends are centred on the corners of `spine`.
    pub(super) fn band(&self, spine: Rect) {
        let (radius, accent) = (self.geometry.mark_radius() * 1.15, self.palette.accent);
        let edge = Stroke::new(1.0, accent);
        self.painter.rect(spine.expand(radius), radius, accent.gamma_multiply(0.2), edge, StrokeKind::Inside);
    }

    pub(super) fn corner(&self) -> f32 {
        (self.geometry.side * 0.12).min(self.geometry.thick * 3.5)
    }

    /// Round where `cells` reach a corner of the grid.
    pub(super) fn corners(&self, cells: CellSet) -> CornerRadius {
        let (size, last) = (self.geometry.plan.size, self.geometry.plan.size.side() - 1);
        let at = |row, column| match size.cell(row, column) {
            Some(corner) if cells.contains(corner) => self.corner() as u8,
            _ => 0,
        };
        CornerRadius { nw: at(0, 0), ne: at(0, last), sw: at(last, 0), se: at(last, last) }
    }

    pub(super) fn outline(&self, cells: CellSet, stroke: Stroke, kind: StrokeKind) {
        self.painter.rect_stroke(self.geometry.around(cells), self.corners(cells), stroke, kind);
    }

    /// A thick line along the edge of `cells`, whatever their shape.
    pub(super) fn border(&self, cells: CellSet, colour: Color32) {
        let (geometry, size) = (&self.geometry, self.geometry.plan.size);
        let Some((first, last)) = cells.first().zip(cells.iter().last()) else { return };
        let (rows, columns) = (last.row() + 1 - first.row(), (last.column() + 1).saturating_sub(first.column()));
        if cells == size.block(first.row(), first.column(), rows, columns) {
            return self.outline(cells, Stroke::new(geometry.thick, colour), StrokeKind::Outside);
        }
        for (cell, (down, right)) in
            cells.iter().flat_map(|cell| [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|to| (cell, to)))
        {
            if size.offset(cell, down, right).is_none_or(|next| !cells.contains(next)) {
                let out = vec2(right as f32, down as f32) * geometry.pitch() / 2.0;
                let middle = geometry.cell(cell).center() + out;
                self.painter.rect_filled(
                    geometry.bar(middle - out.rot90(), middle + out.rot90(), geometry.thick),
                    0,
                    colour,
                );
            }
        }
    }

    /// Draws a digit in the user's numerals. Two figures are set smaller, to fit where one does.
    fn digit(&self, centre: Pos2, digit: Digit, mut font: FontId, colour: Color32) {
        let text = self.numerals.text(digit);
        font.size *= if text.len() > 1 { 0.82 } else { 1.0 };
        self.centred(centre, text, font, colour);
    }

    /// Draws `text` with its ink, not its line box, centred on `centre`.
    pub(super) fn centred(&self, centre: Pos2, text: impl ToString, font: FontId, colour: Color32) {
        let galley = self.painter.layout_no_wrap(text.to_string(), font, colour);
        let middle = vec2(galley.rect.center().x, galley.mesh_bounds.center().y);
        self.painter.galley(centre - middle, galley, colour);
    }

    fn content(&self, cell: Cell, shown: &CellContent, lit: Option<Digit>) {
        let (palette, side, rect) = (self.palette, self.geometry.side, self.geometry.cell(cell));
        if let Some(old) = shown.replaced {
            let centre = rect.min + vec2(0.16, 0.2) * side;
            self.digit(centre, old, Weight::Medium.sized(side * 0.28), palette.error);
            self.slash(centre, side * 0.12);
        }
        if let Some(trial) = shown.trial {
            return self.trial(cell, trial);
        }
        let Some((digit, ink)) = shown.digit else {
            return self.marks(cell, shown, lit);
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
        // Under a sum, a digit is a little smaller and lower.
        let (scale, lower) = if self.geometry.plan.has_labels { (0.54, 0.04) } else { (0.6, 0.0) };
        self.digit(rect.center() + vec2(0.0, lower * side), digit, weight.sized(side * scale), colour);
    }

    fn trial(&self, cell: Cell, Trial { digit, number, prominence }: Trial) {
        let (palette, side, rect) = (self.palette, self.geometry.side, self.geometry.cell(cell));
        let colour = if prominence == Prominence::Faint { palette.wash(palette.trial, 0.45) } else { palette.trial };
        let fill = match prominence {
            Prominence::Faint => Color32::TRANSPARENT,
            Prominence::Plain => palette.wash(palette.trial, 0.12),
            Prominence::Strong => palette.trial,
        };
        let edge = Stroke::new(if prominence == Prominence::Faint { 0.0 } else { self.geometry.thick * 0.6 }, colour);
        self.painter.rect(rect.shrink(side * 0.12), side * 0.12, fill, edge, StrokeKind::Inside);
        let ink = if prominence == Prominence::Strong { palette.paper } else { colour };
        self.digit(rect.center(), digit, Weight::Medium.sized(side * 0.54), ink);
        let radius = (side * 0.16).max(6.5);
        let centre = rect.min + Vec2::splat(radius);
        self.painter.circle(centre, radius, colour, Stroke::new(1.0, palette.paper));
        self.centred(centre, number, Weight::Bold.sized(radius * if number < 10 { 1.45 } else { 1.15 }), palette.paper);
    }

    fn marks(&self, cell: Cell, shown: &CellContent, lit: Option<Digit>) {
        let (geometry, palette) = (&self.geometry, self.palette);
        let plain = if shown.colour.is_some() { palette.text } else { palette.quiet };
        let mark = |digit: Digit, centre: Pos2, size: f32, ink: Color32| {
            self.mark(digit, (centre, size), ink, shown.mark_colours[digit.index()], lit == Some(digit));
        };
        if self.gathers_marks {
            let figures = shown.marks.iter().map(|digit| self.numerals.text(digit).len()).max().unwrap_or(1);
            let (centres, size) = geometry.centre_marks(cell, shown.marks.len(), figures);
            shown.marks.iter().zip(centres).for_each(|(digit, centre)| mark(digit, centre, size, plain));
            for (index, digit) in shown.corners.iter().enumerate() {
                mark(digit, geometry.corner_mark(cell, index), geometry.side * 0.24, palette.entry);
            }
            return;
        }
        for digit in shown.marks | shown.corners {
            let ink = match shown.emphasis[digit.index()] {
                Some(emphasis) => {
                    self.emphasized_mark(cell, digit, emphasis);
                    continue;
                }
                None if shown.dimmed.contains(digit) => plain.gamma_multiply(0.4),
                None if shown.corners.contains(digit) => palette.entry,
                None => plain,
            };
            mark(digit, geometry.mark(cell, digit), geometry.mark_size(), ink);
            if shown.corners.contains(digit) {
                // In its fixed place, a corner mark is told from a note by a line below it.
                let (under, half) =
                    (geometry.mark(cell, digit) + vec2(0.0, geometry.mark_size() * 0.5), geometry.mark_size() * 0.3);
                self.painter.hline(under.x - half..=under.x + half, under.y, Stroke::new(geometry.thin, ink));
            }
        }
    }

    fn mark(&self, digit: Digit, (centre, size): (Pos2, f32), ink: Color32, colour: Option<Colour>, is_lit: bool) {
        // Notes in the centre stand so close that only a narrow ground keeps clear of the next.
        let radius = if self.gathers_marks { size * 0.45 } else { self.geometry.mark_radius() };
        let ink = match colour {
            Some(colour) => {
                swatch::paint(self.painter, self.palette, colour, centre, radius * 0.92);
                swatch::INK
            }
            None if is_lit && self.gathers_marks => {
                self.painter.rect_filled(
                    Rect::from_center_size(centre, vec2(0.74, 1.05) * size),
                    2,
                    self.palette.accent,
                );
                self.palette.paper
            }
            None if is_lit => {
                self.painter.circle_filled(centre, radius * 0.95, self.palette.accent);
                self.palette.paper
            }
            None => ink,
        };
        let weight = if is_lit { Weight::Bold } else { Weight::Regular };
        self.digit(centre, digit, weight.sized(size * if colour.is_some() { 0.88 } else { 1.0 }), ink);
    }

    /// Shows which mark a click would toggle.
    pub(super) fn pointed_mark(&self, cell: Cell, digit: Digit, shown: &CellContent) {
        let (centre, colour) = (self.geometry.mark(cell, digit), self.palette.accent.gamma_multiply(0.6));
        self.painter.circle_stroke(centre, self.geometry.mark_radius(), Stroke::new(1.0, colour));
        if !shown.marks.contains(digit) {
            self.digit(centre, digit, Weight::Regular.sized(self.geometry.mark_size()), colour);
        }
    }

    fn emphasized_mark(&self, cell: Cell, digit: Digit, emphasis: Emphasis) {
        let (painter, palette) = (self.painter, self.palette);
        let (centre, radius) = (self.geometry.mark(cell, digit), self.geometry.mark_radius());
        let size = self.geometry.mark_size();
        let square = Rect::from_center_size(centre, Vec2::splat(radius * 1.9));
        let line = |colour| Stroke::new(self.geometry.thick * 0.6, colour);
        let (_, colour) = match emphasis {
            Emphasis::Held => (painter.circle_filled(centre, radius, palette.accent), palette.paper),
            Emphasis::False => (painter.circle(centre, radius, palette.paper, line(palette.accent)), palette.accent),
            Emphasis::Fin => {
                (painter.rect(square, 2, palette.paper, line(palette.warning), StrokeKind::Inside), palette.warning)
            }
            Emphasis::Placed => (painter.rect_filled(square.expand(radius * 0.1), 3, palette.good), palette.paper),
            Emphasis::Eliminated => {
                (painter.circle_filled(centre, radius, palette.wash(palette.error, 0.2)), palette.error)
            }
        };
        self.digit(centre, digit, Weight::Bold.sized(size), colour);
        if emphasis == Emphasis::Eliminated {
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
            Flag::Spare => {
                let around =
                    (0..=48_u8).map(|step| rect.center() + side * 0.4 * Vec2::angled(f32::from(step) * TAU / 48.0));
                let dash = side * 0.4 * TAU / 24.0;
                painter.extend(Shape::dashed_line(&Vec::from_iter(around), ring(palette.entry), dash, dash));
            }
            Flag::Wrong => self.slash(rect.center(), side * 0.3),
            Flag::Doubtful => self.badge(cell, '?'),
            Flag::Varies => painter.extend(Shape::dotted_line(&underline, palette.quiet, side * 0.133, side * 0.02)),
            Flag::Changed => drop(painter.line_segment(underline, ring(palette.warning))),
            Flag::LackingNotes => self.outline(CellSet::only(cell), ring(palette.warning), StrokeKind::Inside),
            Flag::Contradiction => {
                self.outline(CellSet::only(cell), Stroke::new(self.geometry.thick, palette.error), StrokeKind::Inside)
            }
            Flag::Basis => {}
        }
    }

    fn badge(&self, cell: Cell, text: impl ToString) {
        let radius = (self.geometry.side * 0.16).max(7.0);
        let centre = self.geometry.cell(cell).right_top() + vec2(-radius, radius);
        self.painter.circle_filled(centre, radius, self.palette.warning);
        self.centred(centre, text, Weight::Bold.sized(radius * 1.5), self.palette.paper);
    }
}
