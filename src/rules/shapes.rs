//! The shapes that several rules are drawn with.

use super::decoration::Decoration;
use super::pen::{Ink, Pen, Point};
use crate::grid::Cell;

/// The radius of a circle that holds a digit.
pub(super) const RING: f32 = 0.4;
/// Signs on and near the edges of cells.
pub(super) const SIGN: Pen = Pen::new(Ink::Text, 0.03);

pub(super) fn centres(cells: &[Cell]) -> impl Iterator<Item = Point> {
    cells.iter().map(|&cell| Point::centre(cell))
}

pub(super) fn halfway([a, b]: [Cell; 2]) -> Point {
    let (a, b) = (Point::centre(a), Point::centre(b));
    Point::new((a.x() + b.x()) / 2.0, (a.y() + b.y()) / 2.0)
}

/// The point `ahead` cells from `from` on the way to `to`, and `aside` cells to the right of that way.
pub(super) fn towards(from: Point, to: Point, ahead: f32, aside: f32) -> Point {
    let (x, y) = (to.x() - from.x(), to.y() - from.y());
    let length = (x * x + y * y).sqrt().max(f32::MIN_POSITIVE);
    from.moved((ahead * x - aside * y) / length, (ahead * y + aside * x) / length)
}

/// An arrowhead with its tip `ahead` cells from `from` on the way to `to`.
pub(super) fn chevron(from: Point, to: Point, ahead: f32, depth: f32, pen: Pen) -> Decoration {
    let corners = [(ahead - depth, -depth), (ahead, 0.0), (ahead - depth, depth)];
    Decoration::line(corners.map(|(ahead, aside)| towards(from, to, ahead, aside)), pen)
}

pub(super) fn square(centre: Point, half: f32, pen: Option<Pen>, fill: Option<Ink>) -> Decoration {
    let corners = [(-half, -half), (half, -half), (half, half), (-half, half)];
    Decoration::polygon(corners.map(|(x, y)| centre.moved(x, y)), pen, fill)
}

pub(super) fn ring(centre: Point) -> Decoration {
    Decoration::disc(centre, RING, Some(Pen::THIN), None)
}

/// A line through the middles of the cells.
pub(super) fn stroke(cells: &[Cell], pen: Pen) -> Decoration {
    Decoration::line(centres(cells), pen)
}

/// A line between two marks. `mark` draws one round an end, given the next point, and says how far it reaches.
pub(super) fn between_marks(
    cells: &[Cell],
    pen: Pen,
    mark: impl Fn(Point, Point) -> (f32, Vec<Decoration>),
) -> Vec<Decoration> {
    let (centres, mut decorations) = (Vec::from_iter(centres(cells)), Vec::new());
    let Some(before_last) = centres.len().checked_sub(2) else { return decorations };
    let mut points = centres.clone();
    for (end, next) in [(0, 1), (before_last + 1, before_last)] {
        let (reach, shapes) = mark(centres[end], centres[next]);
        points[end] = towards(centres[end], centres[next], reach, 0.0);
        decorations.extend(shapes);
    }
    decorations.push(Decoration::line(points, pen));
    decorations
}

/// A small number in the corner of a line's first cell, unless it is the usual one.
pub(super) fn unusual(number: u16, usual: u16, cells: &[Cell]) -> Option<Decoration> {
    centres(cells).next().filter(|_| number != usual).map(|start| corner_note(start, number))
}

/// Small text in the top right corner of the cell with this centre.
pub(super) fn corner_note(centre: Point, text: impl ToString) -> Decoration {
    Decoration::text(centre.moved(0.34, -0.34), 0.22, text)
}
