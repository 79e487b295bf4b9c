//! Weighing what each cell holds, by closer looks and by comparison with the grid's other digits.
//!
//! The thresholds are empirical: after changing one, run `cargo bench --bench picture`.

use std::array;

use super::Point;
use super::candidate::GridCandidate;
use super::geometry::{best_by, quantile};
use super::handwriting;
use super::mesh::Mesh;
use super::model::{self, Answer};
use super::patch::Patch;
use super::raster::Pyramid;
use crate::grid::{Cell, Digit};

/// The model reads best when a digit is at least this share of the patch's height.
const EASY_HEIGHT: f32 = 0.42;
const MOST_ZOOM: f32 = 1.7;
/// Beyond this zoom, the pencil marks round one in the middle of a cell are out of sight.
const CLOSE_ZOOM: f32 = 1.25;
/// The further looks at a cell that may hold a digit: their zoom, and their middle in cells from the cell's.
const FURTHER_LOOKS: [(f32, Point); 2] = [(1.1, Point::new(0.015, -0.015)), (0.93, Point::new(-0.015, 0.015))];
/// Fewer digits than this set no standard for others.
const FEWEST_ALIKE: usize = 3;

/// What one cell may hold.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CellChances {
    /// The chance of no large digit, then of each digit as one.
    pub chances: [f32; 10],
    /// The chance that its digit, or else its notes, were written by hand.
    pub handwritten: f32,
    /// The digit's height, in cells.
    pub height: f32,
    /// The chance of pencil marks, if it has no large digit.
    pub notes: f32,
    /// Whether a person should look whatever the chances: its ink is too faint to judge, or it cannot be seen.
    pub is_doubtful: bool,
}

impl CellChances {
    pub fn of(&self, value: Option<Digit>) -> f32 {
        self.chances[value.map_or(0, |digit| usize::from(digit.get()))]
    }

    /// A blank and every digit.
    pub fn values() -> impl Iterator<Item = Option<Digit>> + Clone {
        (0..10).map(Digit::new)
    }

    pub fn likeliest(&self) -> Option<Digit> {
        best_by(Self::values(), |&value| self.of(value)).flatten()
    }
}

/// What the grid's printed digits have in common, or its handwritten ones.
#[derive(Clone, Copy)]
struct Usual {
    height: f32,
    contrast: f32,
    weight: f32,
}

impl Usual {
    fn among<'a>(answers: impl Iterator<Item = &'a Answer> + Clone) -> Option<Self> {
        let usual = |measure: fn(&Answer) -> f32| quantile(answers.clone().map(measure), 0.6);
        Some(Self {
            height: usual(|answer| answer.height)?,
            contrast: usual(|answer| answer.tone.contrast)?,
            weight: usual(|answer| answer.tone.weight)?,
        })
    }

    fn of_print(answers: &[Answer]) -> Option<Self> {
        Self::among(answers.iter().filter(|answer| answer.printed() > 0.8))
    }

    fn of_handwriting(answers: &[Answer]) -> Option<Self> {
        let written = answers.iter().filter(|answer| answer.legibility() * answer.handwritten > 0.7);
        Self::among(written.clone()).filter(|_| written.count() >= FEWEST_ALIKE)
    }

    /// The height and the strength of a cell's ink, as shares of the usual. A shadow does not make ink weak.
    fn compare(&self, answer: &Answer) -> (f32, f32) {
        (answer.height / self.height, (answer.tone.contrast / self.contrast).max(answer.tone.weight / self.weight))
    }
}

/// The chances of each cell, in reading order.
pub(super) fn weigh(pyramid: &Pyramid, candidate: &GridCandidate) -> [CellChances; 81] {
    let mut answers = averaged_answers(pyramid, candidate);
    handwriting::compare_inks(&mut answers);
    let (print, hand) = (Usual::of_print(&answers), Usual::of_handwriting(&answers));
    array::from_fn(|index| {
        let mut weighed = weigh_cell(&answers[index], print.or(hand), hand);
        let cell = Cell::at(index);
        weighed.is_doubtful |= candidate.cut_off.contains(cell);
        weighed.is_doubtful |= candidate.hidden.contains(cell) && weighed.chances[0] > 0.5;
        weighed
    })
}

/// Each cell's answer, averaged over several looks unless it is plainly blank.
fn averaged_answers(pyramid: &Pyramid, candidate: &GridCandidate) -> Vec<Answer> {
    let (mut answers, mesh) = (candidate.answers.clone(), &candidate.mesh);
    let print_zoom = Usual::of_print(&answers).map_or(1.0, |print| (EASY_HEIGHT / print.height).clamp(1.0, MOST_ZOOM));
    // People write large and off the middle, however small the print is.
    let zoom_of = |answer: &Answer| if answer.handwritten > 0.5 && answer.height > 0.3 { 1.0 } else { print_zoom };
    let plainly_blank = if print_zoom > CLOSE_ZOOM { 0.9 } else { 0.998 };
    let inked: Vec<Cell> = Cell::all().filter(|cell| answers[cell.index()].chances[0] < plainly_blank).collect();
    let cut = |&cell: &Cell| {
        let size = mesh.digit_area() * zoom_of(&answers[cell.index()]).recip();
        FURTHER_LOOKS.map(|(zoom, shift)| Patch::cut(pyramid, mesh, Mesh::middle_of(cell) + shift, size * zoom.recip()))
    };
    let looks = model::ask(&inked.iter().flat_map(cut).collect::<Vec<_>>());
    for (cell, &[near, far]) in inked.iter().zip(looks.as_chunks().0) {
        let first = &mut answers[cell.index()];
        let [near_zoom, far_zoom] = FURTHER_LOOKS.map(|(zoom, _)| zoom * zoom_of(first));
        first.chances = array::from_fn(|value| (first.chances[value] + near.chances[value] + far.chances[value]) / 3.0);
        first.handwritten = (first.handwritten + near.handwritten + far.handwritten) / 3.0;
        first.height = (first.height + near.height / near_zoom + far.height / far_zoom) / 3.0;
    }
    answers
}

fn weigh_cell(answer: &Answer, print: Option<Usual>, hand: Option<Usual>) -> CellChances {
    let beside = |usual: Option<Usual>| usual.map_or((1.0, 1.0), |usual| usual.compare(answer));
    let (height, strength) = beside(print);
    // A lone pencil mark is small in its cell, smaller than the clues, and mostly fainter.
    let is_like_the_clues = ramp(height * strength.min(1.0).powf(0.1), 0.74, 0.86);
    let is_too_tall_for_a_mark = ramp(answer.height, 0.28, 0.34) * ramp(height, 0.5, 0.7);
    let is_large_print = is_like_the_clues.max(is_too_tall_for_a_mark);
    // The back of the page shows through, fainter still.
    let is_strong_print = ramp(strength, 0.08, 0.22);

    // A lone note is much smaller than the writer's digits, and an erased digit is much fainter.
    let (written_height, written_strength) = beside(hand);
    let is_large_writing = ramp(answer.height, 0.24, 0.32) * ramp(written_height, 0.45, 0.62);
    let is_strong_writing = ramp(written_strength, 0.18, 0.36) * ramp(strength, 0.08, 0.16);
    // On a page with no other handwriting, a scrawl is a stain unless it is legible.
    let is_writing = if hand.is_some() { 1.0 } else { ramp(answer.legibility(), 0.5, 0.9) };

    let either = |print: f32, writing: f32| print + (writing - print) * answer.handwritten;
    let is_a_digit = either(is_large_print * is_strong_print, is_large_writing * is_strong_writing * is_writing);
    let mut chances = answer.chances.map(|chance| chance * is_a_digit);
    chances[0] += 1.0 - is_a_digit;
    let is_a_lone_mark = answer.inked() * (1.0 - either(is_large_print, is_large_writing)) * ramp(strength, 0.1, 0.2);
    // It may be faint pencil beside a pen's digits, and not the rest of an erased one.
    let is_faint_writing = answer.inked() * answer.handwritten * is_large_writing > 0.4 && is_a_digit < 0.9;
    CellChances {
        chances,
        handwritten: answer.handwritten,
        height: answer.height,
        notes: answer.notes + is_a_lone_mark,
        is_doubtful: is_faint_writing && (strength > 0.04 || answer.legibility() > 0.9),
    }
}

/// Rises from 0 at `low` to 1 at `high`.
fn ramp(value: f32, low: f32, high: f32) -> f32 {
    ((value - low) / (high - low)).clamp(0.0, 1.0)
}
