//! Weighing what each cell holds, by closer looks and by comparison with the grid's other digits.

use std::array;

use super::Point;
use super::geometry::quantile;
use super::mesh::Mesh;
use super::model::{self, Answer};
use super::patch::{Framing, Patch};
use super::raster::Pyramid;
use super::sighting::Sighting;
use crate::grid::Cell;

/// The model reads best when a digit is at least this share of the patch's height.
const EASY_HEIGHT: f32 = 0.42;
const MOST_ZOOM: f32 = 1.7;
/// The further looks at a cell that may hold a digit.
const SECOND_LOOKS: [Framing; 2] =
    [Framing { zoom: 1.1, shift: Point::new(0.015, -0.015) }, Framing { zoom: 0.95, shift: Point::new(-0.015, 0.015) }];

/// What one cell may hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Belief {
    /// The chance of no clue, then of each digit as one.
    pub chances: [f32; 10],
    /// Whether a person should look whatever the chances: it holds handwriting, or lies outside the picture.
    pub needs_a_look: bool,
}

/// What the grid's clues have in common.
struct Print {
    height: f32,
    contrast: f32,
}

impl Print {
    fn of(answers: &[Answer]) -> Option<Self> {
        let printed = || answers.iter().filter(|answer| answer.printed() > 0.8);
        let height = quantile(printed().map(|answer| answer.height), 0.6)?;
        Some(Self { height, contrast: quantile(printed().map(|answer| answer.contrast), 0.5)? })
    }
}

/// A belief for each cell, in reading order.
pub(super) fn weigh(pyramid: &Pyramid, sighting: &Sighting) -> [Belief; 81] {
    let answers = look_again(pyramid, sighting);
    let print = Print::of(&answers);
    array::from_fn(|index| {
        let mut belief = belief(&answers[index], print.as_ref());
        belief.needs_a_look |= is_cut_off(pyramid, &sighting.mesh, Cell::at(index));
        belief
    })
}

/// Each cell's answer, averaged over several framings unless it is plainly blank.
fn look_again(pyramid: &Pyramid, sighting: &Sighting) -> Vec<Answer> {
    let mut answers = sighting.answers.clone();
    let zoom = Print::of(&answers).map_or(1.0, |print| (EASY_HEIGHT / print.height).clamp(1.0, MOST_ZOOM));
    let framings = SECOND_LOOKS.map(|framing| Framing { zoom: framing.zoom * zoom, ..framing });
    let inked: Vec<Cell> = Cell::all().filter(|cell| answers[cell.index()].chances[0] < 0.9995).collect();
    let cut = |&cell: &Cell| framings.map(|framing| Patch::cut(pyramid, &sighting.mesh, cell, framing));
    let looks = model::ask(&inked.iter().flat_map(cut).collect::<Vec<_>>());
    for (cell, &[near, far]) in inked.iter().zip(looks.as_chunks().0) {
        let first = &mut answers[cell.index()];
        first.chances = array::from_fn(|value| (first.chances[value] + near.chances[value] + far.chances[value]) / 3.0);
        first.handwritten = (first.handwritten + near.handwritten + far.handwritten) / 3.0;
        first.height = (first.height + near.height / framings[0].zoom + far.height / framings[1].zoom) / 3.0;
    }
    answers
}

fn belief(answer: &Answer, print: Option<&Print>) -> Belief {
    let mut is_a_clue = 1.0 - answer.handwritten;
    if let Some(print) = print {
        // A lone pencil mark is smaller than the clues, and the back of the page is fainter.
        is_a_clue *= ramp(answer.height / print.height, 0.76, 0.88);
        is_a_clue *= ramp(answer.contrast / print.contrast, 0.1, 0.25);
    }
    let mut chances = answer.chances.map(|chance| chance * is_a_clue);
    chances[0] += 1.0 - is_a_clue;
    Belief { chances, needs_a_look: (1.0 - answer.chances[0]) * answer.handwritten > 0.2 }
}

/// Rises from 0 at `low` to 1 at `high`.
fn ramp(value: f32, low: f32, high: f32) -> f32 {
    ((value - low) / (high - low)).clamp(0.0, 1.0)
}

fn is_cut_off(pyramid: &Pyramid, mesh: &Mesh, cell: Cell) -> bool {
    let reaches = [(-0.15, 0.0), (0.15, 0.0), (0.0, -0.2), (0.0, 0.2)];
    reaches.into_iter().any(|(x, y)| !pyramid.contains(mesh.at(Mesh::middle_of(cell) + Point::new(x, y))))
}
