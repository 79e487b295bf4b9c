//! Where the cells of a grid lie in a picture.

use super::Point;
use crate::grid::{Cell, Size};

/// The crossings of a grid's lines. Unlike four corners, they follow curved paper.
#[derive(Clone, Debug)]
pub(super) struct Mesh {
    pub size: Size,
    /// Row by row.
    crossings: Vec<Point>,
}

impl Mesh {
    /// `crossing` takes a place in the grid, counted in cells, to the picture.
    pub fn new(size: Size, crossing: impl Fn(Point) -> Point) -> Self {
        let lines = || (0..=size.side()).map(|line| line as f32);
        Self { size, crossings: lines().flat_map(|y| lines().map(move |x| Point::new(x, y))).map(crossing).collect() }
    }

    #[inline]
    fn crossing(&self, row: usize, column: usize) -> Point {
        self.crossings[row * (self.size.side() + 1) + column]
    }

    /// The number of cells along a side.
    pub fn side(&self) -> f32 {
        self.size.side() as f32
    }

    /// The picture's point for a place in the grid, or a little outside it.
    #[inline]
    pub fn at(&self, place: Point) -> Point {
        let last = self.size.side() - 1;
        let (column, row) = ((place.x as u8 as usize).min(last), (place.y as u8 as usize).min(last));
        let (right, down) = (place.x - column as f32, place.y - row as f32);
        let upper = self.crossing(row, column).towards(self.crossing(row, column + 1), right);
        upper.towards(self.crossing(row + 1, column).towards(self.crossing(row + 1, column + 1), right), down)
    }

    /// The place of a cell's middle.
    pub fn middle_of(cell: Cell) -> Point {
        Point::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
    }

    pub fn middle(&self) -> Point {
        self.at(Point::new(0.5, 0.5) * self.side())
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        let last = self.size.side();
        [(0, 0), (0, last), (last, last), (last, 0)].map(|(row, column)| self.crossing(row, column))
    }

    /// The side of a square as large as the grid, in pixels.
    pub fn width(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        ((c - a).cross(d - b).abs() / 2.0).sqrt()
    }

    /// The side of an average cell, in pixels.
    pub fn pitch(&self) -> f32 {
        self.width() / self.side()
    }

    /// The width and height, in cells, of the part of a cell that shows its digit in proportion.
    ///
    /// A tilted camera squeezes the digits with the cells, but a table on a screen has oblong cells round
    /// digits of the usual shape.
    pub fn digit_area(&self) -> Point {
        let [a, b, c, d] = self.corners();
        let (width, height) = ((b - a).length(), (d - a).length());
        let is_level = |side: Point| side.x.abs().min(side.y.abs()) < 0.015 * side.length();
        if [b - a, c - b, d - c, a - d].into_iter().all(is_level) {
            Point::new((1.15 * height / width).min(1.0), (1.15 * width / height).min(1.0))
        } else {
            Point::new(1.0, 1.0)
        }
    }

    /// Whether no cell is folded over or crushed.
    pub fn is_sound(&self) -> bool {
        let least = (self.pitch().powi(2) / 8.0).max(4.0);
        self.size.cells().all(|cell| {
            let (row, column) = (cell.row(), cell.column());
            let corner = self.crossing(row, column);
            (self.crossing(row, column + 1) - corner).cross(self.crossing(row + 1, column) - corner) > least
        })
    }

    /// Whether a point of the picture lies within the four corners.
    pub fn contains(&self, point: Point) -> bool {
        let corners = self.corners();
        let sides = [0, 1, 2, 3].map(|at| (corners[(at + 1) % 4] - corners[at]).cross(point - corners[at]) > 0.0);
        sides == [true; 4] || sides == [false; 4]
    }

    /// Whether the two lie over the same part of the picture.
    pub fn overlaps(&self, other: &Self) -> bool {
        (self.middle() - other.middle()).length() < 0.39 * (self.width() + other.width())
            || self.contains(other.middle())
            || other.contains(self.middle())
    }

    /// Whether the two have the same cells, to within `slack` of one.
    pub fn is_like(&self, other: &Self, slack: f32) -> bool {
        self.size == other.size && self.distance(other) <= slack
    }

    /// How far, in cells, a corner of `other` lies from the nearest of these at most.
    pub fn distance(&self, other: &Self) -> f32 {
        let nearest =
            |point: Point| self.corners().map(|own| (own - point).length()).into_iter().fold(f32::MAX, f32::min);
        other.corners().map(nearest).into_iter().fold(0.0, f32::max) / self.pitch()
    }
}
