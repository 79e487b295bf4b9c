//! An endless grid of cells, fitted to the parts of it that were seen.

use crate::picture::Point;
use crate::picture::geometry::{Axis, Perspective, Tie};

/// Holds back a fit to a few cells from finding perspective in their noise.
const STIFFNESS: f64 = 0.5;

/// A side of a cell: the piece of the line `axis = line` from `step` to `step + 1` on the other axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Side {
    pub axis: Axis,
    pub line: i32,
    pub step: i32,
}

impl Side {
    pub fn all_of((column, row): (i32, i32)) -> [Self; 4] {
        [(Axis::X, column, row), (Axis::X, column + 1, row), (Axis::Y, row, column), (Axis::Y, row + 1, column)]
            .map(|(axis, line, step)| Self { axis, line, step })
    }
}

/// A perspective, and the bends by which the paper departs from it.
#[derive(Clone)]
pub(super) struct Lattice {
    pub flat: Perspective,
    bends: Vec<Bend>,
}

/// A line was seen at `place`, `offset` cells along `axis` from where the perspective has it.
#[derive(Clone, Copy)]
struct Bend {
    place: Point,
    axis: Axis,
    offset: f32,
    weight: f32,
}

impl Lattice {
    pub fn flat(flat: Perspective) -> Self {
        Self { flat, bends: Vec::new() }
    }

    /// The lattice through `ties`. What they leave open stays as it is here, around the place `middle`.
    pub fn refitted(&self, ties: &[Tie], middle: Point, reach: f32) -> Option<Self> {
        let anchors =
            [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| middle + Point::new(x, y) * reach);
        let anchors = anchors.into_iter().flat_map(|place| Tie::pin(self.at(place), place, 0.02));
        let flat = Perspective::fit(&ties.iter().copied().chain(anchors).collect::<Vec<_>>(), STIFFNESS)?;
        let bend = |&Tie { point, axis, value, weight }: &Tie| {
            let place = flat.in_grid(point);
            Bend { place, axis, offset: axis.of(place) - value, weight }
        };
        Some(Self { flat, bends: ties.iter().map(bend).collect() })
    }

    /// The picture's point for a place in the lattice.
    pub fn at(&self, place: Point) -> Point {
        let (mut offsets, mut weights) = ([0.0; 2], [0.02; 2]);
        for bend in &self.bends {
            let apart = bend.place - place;
            let weight = bend.weight / (1.0 + 0.7 * apart.dot(apart)).powi(3);
            offsets[bend.axis as usize] += weight * bend.offset;
            weights[bend.axis as usize] += weight;
        }
        self.flat.in_picture(place + Point::new(offsets[0] / weights[0], offsets[1] / weights[1]))
    }

    /// The step in the picture that crosses one cell along `axis` at `place`.
    pub fn step(&self, place: Point, axis: Axis) -> Point {
        let half = axis.point(0.5, 0.0);
        self.flat.in_picture(place + half) - self.flat.in_picture(place - half)
    }
}
