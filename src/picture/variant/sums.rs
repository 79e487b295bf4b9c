//! The small numbers in the corners of a killer's cells.

use crate::grid::Cell;
use crate::picture::Point;
use crate::picture::mesh::Mesh;
use crate::picture::model::{self, Number};
use crate::picture::patch::Patch;
use crate::picture::per_cell::PerCell;
use crate::picture::raster::Pyramid;

/// The first look at a cell: its middle, in cells from the cell's, and its size.
const CORNER: Point = Point::new(-0.25, -0.25);
const CORNER_SIZE: f32 = 0.64;
/// In each closer look, the sum is this share of the patch's height.
const CLOSE_HEIGHTS: [f32; 2] = [0.37, 0.43];
/// A corner gets those looks if it has this chance of a sum.
const WORTH_A_LOOK: f32 = 0.03;
/// The looks see the same pixels, so together they say less than as many witnesses would.
const WEIGHT_OF_LOOKS: f32 = 0.9;
const LARGEST: usize = 99;

/// What a cell's top left corner may hold.
#[derive(Clone)]
pub(in crate::picture) struct Sum {
    /// The chance that there is a sum.
    pub presence: f32,
    /// The chance of each value, if there is one.
    chances: Vec<f32>,
    /// How far down the cell it reaches.
    pub bottom: f32,
}

impl Sum {
    pub fn of(&self, value: usize) -> f32 {
        self.chances.get(value).copied().unwrap_or(0.0)
    }

    pub fn likeliest(&self) -> usize {
        (0..=LARGEST).max_by(|&a, &b| self.of(a).total_cmp(&self.of(b))).unwrap_or(0)
    }
}

fn corners(pyramid: &Pyramid, mesh: &Mesh, cells: impl Iterator<Item = Cell>) -> Vec<Number> {
    let cut = |cell| Patch::cut(pyramid, mesh, Mesh::middle_of(cell) + CORNER, Point::new(1.0, 1.0) * CORNER_SIZE);
    model::read_numbers(&cells.map(cut).collect::<Vec<_>>())
}

/// How many legible sums the first row and the first column hold. In a killer, about every second cell there has one.
pub(in crate::picture) fn count_along_edges(pyramid: &Pyramid, mesh: &Mesh) -> usize {
    let numbers = corners(pyramid, mesh, (mesh.size.row(0) | mesh.size.column(0)).iter());
    // A 1 there is more often a pencil mark.
    numbers.iter().filter(|number| (2..=LARGEST).any(|value| number.of(value) > 0.5)).count()
}

pub(super) fn read(pyramid: &Pyramid, mesh: &Mesh) -> PerCell<Sum> {
    let first = PerCell::new(mesh.size, corners(pyramid, mesh, mesh.size.cells()));
    let likely = first.cells_where(|number| number.presence() > WORTH_A_LOOK);
    let cut = |cell: Cell| {
        let Number { middle, height, .. } = first[cell];
        let middle = Mesh::middle_of(cell) + CORNER + middle * CORNER_SIZE;
        CLOSE_HEIGHTS
            .map(|share| Patch::cut(pyramid, mesh, middle, Point::new(1.0, 1.0) * (CORNER_SIZE * height / share)))
    };
    let mut close = model::read_numbers(&likely.iter().flat_map(cut).collect::<Vec<_>>()).into_iter();
    PerCell::from_fn(mesh.size, |cell| {
        let mut looks = vec![first[cell]];
        looks.extend(close.by_ref().take(if likely.contains(cell) { CLOSE_HEIGHTS.len() } else { 0 }));
        // Where no sum is seen, one that is there all the same may have any value.
        let power = if likely.contains(cell) { WEIGHT_OF_LOOKS / looks.len() as f32 } else { 0.0 };
        let weight = |value| looks.iter().map(|look| (look.of(value) + 1e-9).powf(power)).product();
        let weights: Vec<f32> = (0..=LARGEST).map(weight).collect();
        let total: f32 = weights.iter().sum();
        Sum {
            presence: first[cell].presence(),
            chances: weights.iter().map(|weight| weight / total).collect(),
            bottom: 0.5 + CORNER.y + (first[cell].middle.y + first[cell].height / 2.0) * CORNER_SIZE,
        }
    })
}
