//! Finding the ruled grids among the straight lines of a page.

use hayro::kurbo::{Point, Rect};

use super::pixels::Pixels;

/// Parallel lines that are no further apart are one, and so are pieces with no wider gap between them. In pixels.
const BESIDE: f64 = 4.0;
const GAP: f64 = 10.0;
const SMALLEST_CELL: f64 = 14.0;
/// Larger sides than any puzzle's are tried first, so that 25×25 cells do not pass for 5×5.
const SIDES: std::ops::RangeInclusive<usize> = 4..=40;
/// The most long lines in each direction that are looked at.
const MOST_LINES: usize = 2000;

/// As many rows as columns, about evenly spaced.
pub(super) struct Lattice {
    pub(super) area: Rect,
    pub(super) side: usize,
    /// Where its upright lines are, and its level ones.
    places: [Vec<f64>; 2],
}

/// A line in one of the two directions.
#[derive(Clone, Copy)]
struct Line {
    at: f64,
    from: f64,
    to: f64,
}

impl Lattice {
    /// The place that is so many cells from the top left corner.
    pub(super) fn at(&self, column: f64, row: f64) -> Point {
        let between = |places: &[f64], at: f64| {
            let before = (at as usize).min(self.side - 1);
            places[before] + (at - before as f64) * (places[before + 1] - places[before])
        };
        Point::new(between(&self.places[0], column), between(&self.places[1], row))
    }

    /// Whether many cells are black all over, and most are not.
    pub(super) fn is_crossword(&self, pixels: &Pixels) -> bool {
        let is_black = |at: &usize| {
            let (x, y) = ((at % self.side) as f64, (at / self.side) as f64);
            pixels
                .greys(Rect::from_points(self.at(x + 0.2, y + 0.2), self.at(x + 0.8, y + 0.8)))
                .all(|(_, grey)| grey < 100)
        };
        let area = self.side * self.side;
        (self.side..area * 2 / 5).contains(&(0..area).filter(is_black).count())
    }

    pub(super) fn corners(&self) -> [Point; 4] {
        let Rect { x0, y0, x1, y1 } = self.area;
        [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from)
    }
}

pub(super) fn lattices(lines: &[Rect]) -> Vec<Lattice> {
    let level = joined(lines.iter().map(|line| Line { at: line.y0, from: line.x0, to: line.x1 }));
    let upright = joined(lines.iter().map(|line| Line { at: line.x0, from: line.y0, to: line.y1 }));
    let mut found: Vec<Lattice> = Vec::new();
    for top in &level {
        let is_left = |line: &&Line| (line.at - top.from).abs() < GAP && (line.from - top.at).abs() < GAP;
        for left in upright.iter().filter(is_left) {
            // The lines overshoot the corners by as much at either end.
            let area = Rect::new(left.at, top.at, top.to - (left.at - top.from), left.to - (top.at - left.from));
            let with_side = |side: usize| {
                let (across, down) = ([area.x0, area.x1], [area.y0, area.y1]);
                let places = [dividing(&upright, side, across, down)?, dividing(&level, side, down, across)?];
                Some(Lattice { area, side, places })
            };
            let is_new = found.iter().all(|other| !other.area.contains(area.center()));
            if is_new && area.size().max_side() < 2.0 * area.size().min_side() {
                found.extend(SIDES.rev().find_map(with_side));
            }
        }
    }
    found
}

/// Where `lines` cut the stretch from `first` to `last` into `side` equal parts, all the way from `from` to `to`.
fn dividing(lines: &[Line], side: usize, [first, last]: [f64; 2], [from, to]: [f64; 2]) -> Option<Vec<f64>> {
    let pitch = Some((last - first) / side as f64).filter(|&pitch| pitch >= SMALLEST_CELL)?;
    // A double line is at its middle.
    let place = |step: usize| {
        let is_there = |line: &&Line| {
            (line.at - first - step as f64 * pitch).abs() < 0.15 * pitch && line.from < from + GAP && line.to > to - GAP
        };
        lines.iter().filter(is_there).map(|line| line.at).reduce(f64::midpoint)
    };
    (0..=side).map(place).collect()
}

/// The long lines that the pieces make. A table draws each side of each cell by itself.
fn joined(pieces: impl Iterator<Item = Line>) -> Vec<Line> {
    let mut pieces = Vec::from_iter(pieces.filter(|piece| piece.to - piece.from > GAP));
    pieces.sort_by(|a, b| a.from.total_cmp(&b.from));
    let (mut lines, mut growing): (Vec<Line>, Vec<Line>) = Default::default();
    let is_long = |line: &Line| line.to - line.from >= SMALLEST_CELL * *SIDES.start() as f64;
    for piece in pieces {
        lines.extend(growing.extract_if(.., |line| line.to + GAP < piece.from).filter(is_long));
        match growing.iter_mut().find(|line| (line.at - piece.at).abs() <= BESIDE) {
            Some(line) => line.to = line.to.max(piece.to),
            None => growing.push(piece),
        }
    }
    lines.into_iter().chain(growing.into_iter().filter(is_long)).take(MOST_LINES).collect()
}
