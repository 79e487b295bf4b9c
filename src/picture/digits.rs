//! Weighing what each cell holds, by closer looks and by comparison with the grid's other digits.
//!
//! The thresholds are empirical: after changing one, run `cargo bench --bench picture`.

use std::array;

use super::Point;
use super::candidate::GridCandidate;
use super::geometry::quantile;
use super::handwriting;
use super::mesh::Mesh;
use super::model::{self, Answer};
use super::patch::{Framing, Patch};
use super::raster::Pyramid;
use crate::grid::Cell;

/// The model reads best when a digit is at least this share of the patch's height.
const EASY_HEIGHT: f32 = 0.42;
const MOST_ZOOM: f32 = 1.7;
/// Beyond this zoom, the pencil marks round one in the middle of a cell are out of sight.
const CLOSE_ZOOM: f32 = 1.25;
/// The further looks at a cell that may hold a digit.
const FURTHER_FRAMINGS: [Framing; 2] =
    [Framing { zoom: 1.1, shift: Point::new(0.015, -0.015) }, Framing { zoom: 0.95, shift: Point::new(-0.015, 0.015) }];

/// What one cell may hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct CellChances {
    /// The chance of no clue, then of each digit as one.
    pub chances: [f32; 10],
    /// Whether a person should look whatever the chances: it holds handwriting, or cannot be seen.
    pub is_doubtful: bool,
}

/// What the grid's clues have in common.
struct ClueStyle {
    height: f32,
    contrast: f32,
    weight: f32,
}

impl ClueStyle {
    fn of(answers: &[Answer]) -> Option<Self> {
        let usual = |measure: fn(&Answer) -> f32| {
            quantile(answers.iter().filter(|answer| answer.printed() > 0.8).map(measure), 0.6)
        };
        Some(Self {
            height: usual(|answer| answer.height)?,
            contrast: usual(|answer| answer.tone.contrast)?,
            weight: usual(|answer| answer.tone.weight)?,
        })
    }

    /// The height and the strength of a cell's ink, as shares of the clues'. A shadow does not make ink weak.
    fn compare(&self, answer: &Answer) -> (f32, f32) {
        (answer.height / self.height, (answer.tone.contrast / self.contrast).max(answer.tone.weight / self.weight))
    }
}

/// The chances of each cell, in reading order.
pub(super) fn weigh(pyramid: &Pyramid, candidate: &GridCandidate) -> [CellChances; 81] {
    let mut answers = averaged_answers(pyramid, candidate);
    handwriting::compare_inks(&mut answers);
    let style = ClueStyle::of(&answers);
    array::from_fn(|index| {
        let mut weighed = weigh_cell(&answers[index], style.as_ref());
        let cell = Cell::at(index);
        weighed.is_doubtful |= is_cut_off(pyramid, &candidate.mesh, cell);
        weighed.is_doubtful |= candidate.hidden.contains(cell) && weighed.chances[0] > 0.5;
        weighed
    })
}

/// Each cell's answer, averaged over several framings unless it is plainly blank.
fn averaged_answers(pyramid: &Pyramid, candidate: &GridCandidate) -> Vec<Answer> {
    let mut answers = candidate.answers.clone();
    let zoom = ClueStyle::of(&answers).map_or(1.0, |style| (EASY_HEIGHT / style.height).clamp(1.0, MOST_ZOOM));
    let framings = FURTHER_FRAMINGS.map(|framing| Framing { zoom: framing.zoom * zoom, ..framing });
    let plainly_blank = if zoom > CLOSE_ZOOM { 0.9 } else { 0.998 };
    let inked: Vec<Cell> = Cell::all().filter(|cell| answers[cell.index()].chances[0] < plainly_blank).collect();
    let cut = |&cell: &Cell| framings.map(|framing| Patch::cut(pyramid, &candidate.mesh, cell, framing));
    let looks = model::ask(&inked.iter().flat_map(cut).collect::<Vec<_>>());
    for (cell, &[near, far]) in inked.iter().zip(looks.as_chunks().0) {
        let first = &mut answers[cell.index()];
        first.chances = array::from_fn(|value| (first.chances[value] + near.chances[value] + far.chances[value]) / 3.0);
        first.handwritten = (first.handwritten + near.handwritten + far.handwritten) / 3.0;
        first.height = (first.height + near.height / framings[0].zoom + far.height / framings[1].zoom) / 3.0;
    }
    answers
}

fn weigh_cell(answer: &Answer, style: Option<&ClueStyle>) -> CellChances {
    let (height, strength) = style.map_or((1.0, 1.0), |style| style.compare(answer));
    // A lone pencil mark is small in its cell, smaller than the clues, and mostly fainter.
    let is_like_the_clues = ramp(height * strength.min(1.0).powf(0.1), 0.74, 0.86);
    let is_too_tall_for_a_mark = ramp(answer.height, 0.28, 0.34) * ramp(height, 0.5, 0.7);
    // The back of the page shows through, fainter still.
    let is_on_this_side = ramp(strength, 0.08, 0.22);
    let is_a_clue = (1.0 - answer.handwritten) * is_like_the_clues.max(is_too_tall_for_a_mark) * is_on_this_side;
    let mut chances = answer.chances.map(|chance| chance * is_a_clue);
    chances[0] += 1.0 - is_a_clue;

    // Strong ink that is neither print nor pencil marks is worth a look even if it is hardly a digit.
    let is_strange = answer.chances[0] > 0.5 && strength > 0.5;
    let written = (1.0 - answer.chances[0]) * answer.handwritten;
    CellChances { chances, is_doubtful: strength > 0.1 && written > if is_strange { 0.04 } else { 0.2 } }
}

/// Rises from 0 at `low` to 1 at `high`.
fn ramp(value: f32, low: f32, high: f32) -> f32 {
    ((value - low) / (high - low)).clamp(0.0, 1.0)
}

fn is_cut_off(pyramid: &Pyramid, mesh: &Mesh, cell: Cell) -> bool {
    let reaches = [(-0.15, 0.0), (0.15, 0.0), (0.0, -0.2), (0.0, 0.2)];
    reaches.into_iter().any(|(x, y)| !pyramid.contains(mesh.at(Mesh::middle_of(cell) + Point::new(x, y))))
}
