//! Where the 81 cells lie in a picture.

use std::array;

use super::Point;
use crate::grid::Cell;

/// The 10×10 crossings of a grid's lines, by row and column. Unlike four corners, they follow curved paper.
#[derive(Clone, Debug)]
pub(super) struct Mesh([[Point; 10]; 10]);

impl Mesh {
    /// `crossing` takes a place in the grid, from (0, 0) to (9, 9), to the picture.
    pub fn new(crossing: impl Fn(Point) -> Point) -> Self {
        Self(array::from_fn(|row| array::from_fn(|column| crossing(Point::new(column as f32, row as f32)))))
    }

    /// The picture's point for a place in the grid, or a little outside it.
    #[inline]
    pub fn at(&self, place: Point) -> Point {
        let (column, row) = ((place.x as usize).min(8), (place.y as usize).min(8));
        let along = |row: usize| self.0[row][column].towards(self.0[row][column + 1], place.x - column as f32);
        along(row).towards(along(row + 1), place.y - row as f32)
    }

    /// The place of a cell's middle.
    pub fn middle_of(cell: Cell) -> Point {
        Point::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
    }

    pub fn middle(&self) -> Point {
        self.at(Point::new(4.5, 4.5))
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        [self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]]
    }

    /// The side of an average cell, in pixels.
    pub fn pitch(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        ((c - a).cross(d - b).abs() / 2.0).sqrt() / 9.0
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
        Cell::all().all(|cell| {
            let (row, column) = (cell.row(), cell.column());
            let corner = self.0[row][column];
            (self.0[row][column + 1] - corner).cross(self.0[row + 1][column] - corner) > least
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
        (self.middle() - other.middle()).length() < 3.5 * (self.pitch() + other.pitch())
            || self.contains(other.middle())
            || other.contains(self.middle())
    }

    /// How far, in cells, a corner of `other` lies from the nearest of these at most.
    pub fn distance(&self, other: &Self) -> f32 {
        let nearest =
            |point: Point| self.corners().map(|own| (own - point).length()).into_iter().fold(f32::MAX, f32::min);
        other.corners().map(nearest).into_iter().fold(0.0, f32::max) / self.pitch()
    }
}
