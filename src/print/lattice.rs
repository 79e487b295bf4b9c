//! A grid's place on the page, and its lines, decorations and digits there.

use super::drawing::{Anchor, BLACK, Bar, Colour, Drawing, Path, Place, Segment, Shape, Stroke, Text};
use super::fonts::Weight;
use super::line::Typesetter;
use crate::grid::{Cell, Size};
use crate::rules::{Decoration, Ends, Ink, Margin, Pen, Point};

/// The size of the digits' type, in cells, and that of a number with two figures.
const DIGIT_SIZE: f32 = 0.62;
const WIDE_DIGIT_SIZE: f32 = 0.52;
/// The height of a digit in our font, in ems.
const DIGIT_HEIGHT: f32 = 0.727;
/// No line is thinner than this, so that every printer shows it.
const HAIRLINE: f32 = 0.35;
/// They differ in lightness too, for a printer that has only black.
const SHADES: [Colour; 4] = [[224, 224, 224, 255], [252, 240, 200, 255], [186, 210, 240, 255], [206, 232, 206, 255]];

/// Draws one grid.
pub(super) struct Lattice<'a> {
    drawing: &'a mut Drawing,
    typesetter: &'a mut Typesetter,
    size: Size,
    corner: Place,
    /// The side of a cell.
    pitch: f32,
}

impl<'a> Lattice<'a> {
    /// The largest grid that fits into a square together with its `margin`.
    pub(super) fn within(
        ((left, top), side): (Place, f32),
        (size, margin): (Size, Margin),
        drawing: &'a mut Drawing,
        typesetter: &'a mut Typesetter,
    ) -> Self {
        let (across, down) = (margin.left + margin.right, margin.top + margin.bottom);
        let pitch = side / (size.side() as f32 + across.max(down));
        let corner = (left + (margin.left + (down - across).max(0.0) / 2.0) * pitch, top + margin.top * pitch);
        Self { drawing, typesetter, size, corner, pitch }
    }

    fn place(&self, point: Point) -> Place {
        (self.corner.0 + point.x() * self.pitch, self.corner.1 + point.y() * self.pitch)
    }

    /// Everything but the digits.
    pub(super) fn draw(&mut self, decorations: &[Decoration]) {
        decorations.iter().filter(|each| each.is_background()).for_each(|each| self.decorate(each));
        let (side, thin) = (self.size.side() as f32, (self.pitch / 60.0).max(HAIRLINE));
        for line in (1..self.size.side()).map(|line| line as f32) {
            self.bar(Point::new(line, 0.0), Point::new(line, side), thin);
            self.bar(Point::new(0.0, line), Point::new(side, line), thin);
        }
        decorations.iter().filter(|each| !each.is_background()).for_each(|each| self.decorate(each));
    }

    pub(super) fn digit(&mut self, cell: Cell, text: &str, weight: Weight) {
        let height = if text.len() > 1 { WIDE_DIGIT_SIZE } else { DIGIT_SIZE };
        self.centred(Point::centre(cell), text, weight, height, BLACK);
    }

    fn centred(&mut self, centre: Point, text: &str, weight: Weight, height: f32, colour: Colour) {
        let ((x, y), size) = (self.place(centre), height * self.pitch);
        let (line, baseline) = (self.typesetter.set(text, weight, f32::INFINITY), y + size * DIGIT_HEIGHT / 2.0);
        self.drawing.add_text(Text { line, size, anchor: Anchor::Middle, x, baseline, colour });
    }

    /// A level or upright line with square ends.
    fn bar(&mut self, from: Point, to: Point, width: f32) {
        let (from, to) = (self.place(from), self.place(to));
        self.drawing.shapes.push(Shape::Bar(Bar {
            x: from.0.min(to.0) - width / 2.0,
            y: from.1.min(to.1) - width / 2.0,
            width: (from.0 - to.0).abs() + width,
            height: (from.1 - to.1).abs() + width,
        }));
    }

    fn path(&mut self, segments: Vec<Segment>, pen: Option<Pen>, fill: Option<Colour>) {
        let stroke = pen.map(|pen| Stroke {
            colour: pen.ink.on_white(),
            width: (pen.width.cells() * self.pitch).max(HAIRLINE),
            is_round: pen.ends == Ends::Round && pen.dashes_in_cells().is_none(),
        });
        if segments.len() > 1 && (stroke.is_some() || fill.is_some()) {
            self.drawing.shapes.push(Shape::Path(Path { segments, fill, stroke }));
        }
    }

    fn decorate(&mut self, decoration: &Decoration) {
        match decoration {
            Decoration::Shade { cells, tone } => {
                let square = |cell: Cell| {
                    let corner = self.place(Point::new(cell.column() as f32, cell.row() as f32));
                    rectangle(corner, self.pitch, self.pitch)
                };
                self.path(cells.iter().flat_map(square).collect(), None, Some(SHADES[tone % SHADES.len()]));
            }
            Decoration::Line { points, is_closed, pen, fill } => {
                let is_straight = |[from, to]: &[Point; 2]| from.x() == to.x() || from.y() == to.y();
                let stretches = Vec::from_iter(Decoration::stretches(points, *is_closed));
                if *pen == Some(Pen::WALL) && fill.is_none() && stretches.iter().all(is_straight) {
                    // A wall is two pixels or more on a screen, where a thin line cannot be less than one.
                    let width = (self.pitch / 15.0).max(1.5);
                    return stretches.into_iter().for_each(|[from, to]| self.bar(from, to, width));
                }
                let whole = self.through(points).chain(is_closed.then_some(Segment::Close)).collect();
                let dashes = pen.and_then(|pen| pen.dashes_along(&stretches));
                self.path(whole, pen.filter(|_| dashes.is_none()), fill.map(Ink::on_white));
                self.path(dashes.iter().flatten().flat_map(|dash| self.through(dash)).collect(), *pen, None);
            }
            Decoration::Disc { centre, radius, pen, fill } => {
                self.path(circle(self.place(*centre), radius.cells() * self.pitch), *pen, fill.map(Ink::on_white));
            }
            Decoration::Label { corner, height, text, .. } => {
                let ((x, y), size) = (self.place(*corner), height.cells() * self.pitch);
                let (line, clear) = (self.typesetter.set(text, Weight::Regular, f32::INFINITY), size * 0.1);
                let behind = rectangle((x, y), line.width() * size + 2.0 * clear, size * DIGIT_HEIGHT + 2.5 * clear);
                self.path(behind.into(), None, Some(Ink::Paper.on_white()));
                self.drawing.write(line, size, Anchor::Start, x + clear / 2.0, y + clear + size * DIGIT_HEIGHT);
            }
            Decoration::Text { centre, height, ink, text } => {
                self.centred(*centre, text, Weight::Regular, height.cells(), ink.on_white());
            }
        }
    }

    fn through(&self, points: &[Point]) -> impl Iterator<Item = Segment> {
        let segment = |(index, &point): (usize, &Point)| match index {
            0 => Segment::Move(self.place(point)),
            _ => Segment::Line(self.place(point)),
        };
        points.iter().enumerate().map(segment)
    }
}

pub(super) fn rectangle((x, y): Place, width: f32, height: f32) -> [Segment; 5] {
    let [second, third, fourth] = [(x + width, y), (x + width, y + height), (x, y + height)].map(Segment::Line);
    [Segment::Move((x, y)), second, third, fourth, Segment::Close]
}

fn circle((x, y): Place, radius: f32) -> Vec<Segment> {
    /// How far the control points of a quarter lie along its tangents.
    const PULL: f32 = 0.5523;
    let quarter = |(right, down): Place| {
        let at = |out: f32, on: f32| (x + (right * out - down * on) * radius, y + (down * out + right * on) * radius);
        Segment::Curve([at(1.0, PULL), at(PULL, 1.0), at(0.0, 1.0)])
    };
    let quarters = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(quarter);
    [Segment::Move((x + radius, y))].into_iter().chain(quarters).chain([Segment::Close]).collect()
}
