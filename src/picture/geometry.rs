//! Points, and the perspective between a picture and a grid.

use std::ops::{Add, Mul, Sub};

/// A place in a picture, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// The distance from the left edge.
    pub x: f32,
    /// The distance from the top edge.
    pub y: f32,
}

impl Point {
    /// The place `x` pixels right of the top left corner and `y` below it.
    #[inline]
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub(super) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` points clockwise of this, as seen on a screen.
    #[inline]
    pub(super) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    #[inline]
    pub(super) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// A quarter turn clockwise, as seen on a screen.
    #[inline]
    pub(super) fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    #[inline]
    pub(super) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// One of a grid's two coordinates, which count cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Axis {
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    pub fn of(self, point: Point) -> f32 {
        if self == Self::X { point.x } else { point.y }
    }

    /// The point with `value` on this axis and `other` on the other.
    pub fn point(self, value: f32, other: f32) -> Point {
        if self == Self::X { Point::new(value, other) } else { Point::new(other, value) }
    }
}

/// The observation that a point of the picture has this value on one of the grid's axes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tie {
    pub point: Point,
    pub axis: Axis,
    pub value: f32,
    pub weight: f32,
}

impl Tie {
    /// The two ties that fix `point` of the picture at `place` of the grid.
    pub fn pin(point: Point, place: Point, weight: f32) -> [Self; 2] {
        Axis::BOTH.map(|axis| Self { point, axis, value: axis.of(place), weight })
    }
}

type Matrix = [[f64; 3]; 3];

/// A flat grid seen from some angle: a homography.
#[derive(Clone, Copy, Debug)]
pub(super) struct Perspective {
    /// The matrices take the picture's points relative to this one, which keeps the fit well conditioned.
    origin: Point,
    to_grid: Matrix,
    to_picture: Matrix,
}

impl Perspective {
    /// The least-squares fit. `stiffness` holds it back from converging lines, which few ties cannot show.
    pub fn fit(ties: &[Tie], stiffness: f64) -> Option<Self> {
        let count = ties.len() as f32;
        let origin = ties.iter().fold(Point::default(), |sum, tie| sum + tie.point) * count.recip();
        let spread = f64::from(ties.iter().map(|tie| (tie.point - origin).length()).sum::<f32>() / count);
        let mut system = [[0.0; 9]; 8];
        for tie in ties {
            let Point { x, y } = tie.point - origin;
            let (x, y, value) = (f64::from(x), f64::from(y), f64::from(tie.value));
            let mut equation = [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, -value * x, -value * y, value];
            equation[tie.axis as usize * 3..][..3].copy_from_slice(&[x, y, 1.0]);
            for (row, factor) in system.iter_mut().zip(equation) {
                for (sum, term) in row.iter_mut().zip(equation) {
                    *sum += f64::from(tie.weight) * factor * term;
                }
            }
        }
        system[6][6] += stiffness * spread * spread;
        system[7][7] += stiffness * spread * spread;
        let [a, b, c, d, e, f, g, h] = solve(system)?;
        let to_grid = [[a, b, c], [d, e, f], [g, h, 1.0]];
        Some(Self { origin, to_grid, to_picture: adjugate(&to_grid) })
    }

    /// The view of a square of `side` cells with these corners, clockwise from its top left.
    pub fn of_square(corners: [Point; 4], side: f32) -> Option<Self> {
        let places = [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)];
        let ties = corners.into_iter().zip(places).flat_map(|(point, (x, y))| Tie::pin(point, Point::new(x, y), 1.0));
        Self::fit(&ties.collect::<Vec<_>>(), 0.0)
    }

    /// The view in which the first cell has a corner at `origin` and these two sides, and every cell is alike.
    pub fn of_cell(origin: Point, right: Point, down: Point) -> Option<Self> {
        Self::of_square([origin, origin + right, origin + right + down, origin + down], 1.0)
    }

    pub fn in_grid(&self, point: Point) -> Point {
        project(&self.to_grid, point - self.origin)
    }

    pub fn in_picture(&self, place: Point) -> Point {
        project(&self.to_picture, place) + self.origin
    }
}

fn project(matrix: &Matrix, point: Point) -> Point {
    let [x, y, depth] = matrix.map(|[a, b, c]| a * f64::from(point.x) + b * f64::from(point.y) + c);
    Point::new((x / depth) as f32, (y / depth) as f32)
}

/// The inverse, but for a factor that projection cancels.
fn adjugate(matrix: &Matrix) -> Matrix {
    let at = |row: usize, column: usize| matrix[row % 3][column % 3];
    [0, 1, 2].map(|i| [0, 1, 2].map(|j| at(j + 1, i + 1) * at(j + 2, i + 2) - at(j + 1, i + 2) * at(j + 2, i + 1)))
}

/// Gauss–Jordan elimination. Normal equations are positive definite, so no rows need swapping.
fn solve(mut system: [[f64; 9]; 8]) -> Option<[f64; 8]> {
    for step in 0..8 {
        let pivot = system[step][step];
        if pivot.is_nan() || pivot < 1e-9 {
            return None;
        }
        let scaled = system[step].map(|term| term / pivot);
        for row in &mut system {
            let factor = row[step];
            row.iter_mut().zip(scaled).for_each(|(term, other)| *term -= factor * other);
        }
        system[step] = scaled;
    }
    Some(system.map(|row| row[8]))
}

/// The value that `share` of the values lie below.
pub(super) fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> Option<f32> {
    let mut values: Vec<f32> = values.into_iter().collect();
    let rank = ((values.len() as f32 * share) as usize).min(values.len().checked_sub(1)?);
    Some(*values.select_nth_unstable_by(rank, f32::total_cmp).1)
}

/// The median of each of three measures, such as the channels of colours. Zeros if there are no values.
pub(super) fn medians(values: impl Iterator<Item = [f32; 3]> + Clone) -> [f32; 3] {
    [0, 1, 2].map(|measure| quantile(values.clone().map(|value| value[measure]), 0.5).unwrap_or(0.0))
}

/// The item with the highest score.
pub(super) fn best_by<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    items.into_iter().map(|item| (score(&item), item)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}
