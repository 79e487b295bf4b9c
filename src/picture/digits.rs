//! Weighing what each cell holds, by closer looks and by comparison with the grid's other digits.
//!
//! The thresholds are empirical: after changing one, run `cargo bench --bench picture`.

use std::array;

use super::Point;
use super::candidate::GridCandidate;
use super::geometry::{best_by, quantile};
use super::handwriting;
use super::mesh::Mesh;
use super::model::{self, Answer, Chances, Number};
use super::patch::{DIGIT_SIDE, Patch};
use super::per_cell::PerCell;
use super::raster::Pyramid;
use super::variant::DiagonalLine;
use crate::grid::{Cell, CellSet, Digit, Grid, Size, Union};

/// The model reads best when a digit is at least this share of the patch's height.
const EASY_HEIGHT: f32 = 0.42;
const MOST_ZOOM: f32 = 1.7;
/// Beyond this zoom, the pencil marks round one in the middle of a cell are out of sight.
const CLOSE_ZOOM: f32 = 1.25;
/// The further looks at a cell that may hold a digit: their zoom, and their middle in cells from the cell's.
const FURTHER_LOOKS: [(f32, Point); 2] = [(1.1, Point::new(0.015, -0.015)), (0.93, Point::new(-0.015, 0.015))];
/// Print that is read with this chance needs no further look.
const PLAIN_PRINT: f32 = 0.995;
/// A diagonal line may reach so many pixels of a patch to each side.
const LINE_REACHES: [usize; 3] = [1, 2, 3];
/// Print from the back of the page has at most this share of the strength of that on the front.
const STRONGEST_SHOW_THROUGH: f32 = 0.35;
/// It reads so many times as well in a mirror.
const MIRROR_LEAD: f32 = 1.3;
/// Print may be a cursor, with this chance, if it is so many times as high or as low as any other.
pub(super) const CURSOR: f32 = 0.4;
const ODD_HEIGHT: f32 = 1.15;
/// Fewer digits than this set no standard for others.
const FEWEST_ALIKE: usize = 3;

// Between the two values of each of these, a thing goes from surely false to surely true.
/// A digit's height in cells.
const HIGHER_THAN_MARKS: (f32, f32) = (0.28, 0.34);
const HIGHER_THAN_NOTES: (f32, f32) = (0.24, 0.32);
/// Its height as a share of the usual.
const AS_HIGH_AS_CLUES: (f32, f32) = (0.74, 0.86);
const NEARLY_AS_HIGH: (f32, f32) = (0.5, 0.7);
const HALF_AS_HIGH: (f32, f32) = (0.45, 0.62);
/// The strength of its ink as a share of the print's, and of the handwriting's.
const ON_THE_FRONT: (f32, f32) = (0.08, 0.22);
const VISIBLE: (f32, f32) = (0.08, 0.16);
const NOT_ERASED: (f32, f32) = (0.18, 0.36);
/// The chance of its likeliest value.
const LEGIBLE: (f32, f32) = (0.5, 0.9);

/// What one cell may hold.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CellChances {
    /// The chance of no large digit, then of each digit as one.
    pub chances: Chances,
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
        [None].into_iter().chain(Size::LARGEST.digits().map(Some))
    }

    pub fn likeliest(&self) -> Option<Digit> {
        best_by(Self::values(), |&value| self.of(value)).flatten()
    }
}

/// The likeliest digit of each cell.
pub(super) fn likeliest(cells: &PerCell<CellChances>) -> Grid {
    cells.size.cells().fold(Grid::empty(cells.size), |grid, cell| grid.with(cell, cells[cell].likeliest()))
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

pub(super) fn weigh(pyramid: &Pyramid, candidate: &GridCandidate, lines: &[DiagonalLine]) -> PerCell<CellChances> {
    let mut answers = averaged_answers(pyramid, candidate);
    look_under(pyramid, candidate, lines, &mut answers);
    drop_show_through(pyramid, &candidate.mesh, &mut answers);
    handwriting::compare_inks(&mut answers);
    let (print, hand) = (Usual::of_print(&answers), Usual::of_handwriting(&answers));
    PerCell::from_fn(answers.size, |cell| {
        let mut weighed = weigh_cell(&answers[cell], print.or(hand), hand);
        weighed.chances[answers.size.side() + 1..].fill(0.0);
        if hand.is_none() && is_of_odd_height(&answers, cell) {
            weighed.chances = weighed.chances.map(|chance| chance * (1.0 - CURSOR));
            weighed.chances[0] += CURSOR;
        }
        // Where two heavy diagonals cross, little is left of a digit.
        let is_crossed = lines.iter().filter(|line| line.cells.contains(cell)).count() > 1;
        weighed.is_doubtful |= is_crossed
            && print.is_some_and(|print| print.compare(&candidate.answers[cell]).1 > 0.6)
            && weighed.chances[0] > 0.5;
        weighed.is_doubtful |= candidate.cut_off.contains(cell);
        weighed.is_doubtful |= candidate.hidden.contains(cell) && weighed.chances[0] > 0.5;
        weighed
    })
}

/// Each cell's answer, averaged over several looks unless it is plainly blank or plain print.
fn averaged_answers(pyramid: &Pyramid, candidate: &GridCandidate) -> PerCell<Answer> {
    let (mut answers, mesh) = (candidate.answers.clone(), &candidate.mesh);
    let print_zoom = Usual::of_print(&answers).map_or(1.0, |print| (EASY_HEIGHT / print.height).clamp(1.0, MOST_ZOOM));
    // People write large and off the middle, however small the print is.
    let zoom_of = |answer: &Answer| if answer.handwritten > 0.5 && answer.height > 0.3 { 1.0 } else { print_zoom };
    let plainly_blank = if print_zoom > CLOSE_ZOOM { 0.9 } else { 0.998 };
    let is_plain = |answer: &Answer| print_zoom == 1.0 && answer.legibility() > PLAIN_PRINT && answer.printed() > 0.97;
    let inked: Vec<Cell> =
        answers.cells_where(|answer| answer.chances[0] < plainly_blank && !is_plain(answer)).iter().collect();
    let cut = |&cell: &Cell| {
        let size = mesh.digit_area() * zoom_of(&answers[cell]).recip();
        FURTHER_LOOKS.map(|(zoom, shift)| Patch::cut(pyramid, mesh, Mesh::middle_of(cell) + shift, size * zoom.recip()))
    };
    let patches = Vec::from_iter(inked.iter().flat_map(cut));
    let looks = look_again(candidate, inked.iter().flat_map(|&cell| FURTHER_LOOKS.map(|_| answers[cell])), &patches);
    for (&cell, &[near, far]) in inked.iter().zip(looks.as_chunks().0) {
        let first = &mut answers[cell];
        let [near_zoom, far_zoom] = FURTHER_LOOKS.map(|(zoom, _)| zoom * zoom_of(first));
        first.chances = array::from_fn(|value| (first.chances[value] + near.chances[value] + far.chances[value]) / 3.0);
        first.handwritten = (first.handwritten + near.handwritten + far.handwritten) / 3.0;
        first.height = (first.height + near.height / near_zoom + far.height / far_zoom) / 3.0;
    }
    answers
}

fn is_of_odd_height(answers: &PerCell<Answer>, cell: Cell) -> bool {
    let others = answers.cells_where(|answer| answer.printed() > 0.8) - CellSet::only(cell);
    let is_alike = |other: Cell| (answers[other].height / answers[cell].height).ln().abs() < ODD_HEIGHT.ln();
    answers[cell].inked() > 0.5 && others.len() > answers.size.side() && !others.iter().any(is_alike)
}

/// Looks at the cells that diagonal lines run through with those painted out, and takes the most legible answer.
fn look_under(pyramid: &Pyramid, candidate: &GridCandidate, lines: &[DiagonalLine], answers: &mut PerCell<Answer>) {
    let mesh = &candidate.mesh;
    for cell in lines.iter().map(|line| line.cells).union() {
        let patches = LINE_REACHES.map(|reach| {
            let mut patch = Patch::cut(pyramid, mesh, Mesh::middle_of(cell), Point::new(1.0, 1.0));
            lines
                .iter()
                .filter(|line| line.cells.contains(cell))
                .for_each(|line| patch.paint_out(line.diagonal, reach));
            patch
        });
        let looks = look_again(candidate, LINE_REACHES.map(|_| answers[cell]), &patches);
        // A line may hide a digit or make it look crossed out, but it seldom passes for one.
        let merit = |answer: &Answer| answer.legibility().max(0.6 * answer.chances[0]);
        answers[cell] = best_by(looks.into_iter().chain([answers[cell]]), merit).unwrap_or(answers[cell]);
    }
}

/// The answer to each patch, for cells that had these first answers.
fn look_again(
    candidate: &GridCandidate,
    firsts: impl IntoIterator<Item = Answer>,
    patches: &[Patch<DIGIT_SIDE>],
) -> Vec<Answer> {
    let Some(alphabet) = candidate.alphabet else { return model::read_digits(patches) };
    let look = |(first, number): (Answer, Number)| Answer {
        chances: alphabet.chances(candidate.mesh.size, &number),
        height: number.height,
        ..first
    };
    firsts.into_iter().zip(model::read_numbers(patches)).map(look).collect()
}

/// Blanks the faint digits if they read better in a mirror, since then they are on the back of the page.
fn drop_show_through(pyramid: &Pyramid, mesh: &Mesh, answers: &mut PerCell<Answer>) {
    let Some(print) = Usual::of_print(answers) else { return };
    let faint = answers.cells_where(|answer| answer.inked() > 0.02 && print.compare(answer).1 < STRONGEST_SHOW_THROUGH);
    // Among handwriting, faint digits are more likely pencil.
    if faint.len() < FEWEST_ALIKE || Usual::of_handwriting(answers).is_some() {
        return;
    }
    let cut = |cell| Patch::cut(pyramid, mesh, Mesh::middle_of(cell), Point::new(-1.0, 1.0));
    let mirrored = model::read_digits(&Vec::from_iter(faint.iter().map(cut)));
    let upright = |answer: &Answer| answer.legibility() * answer.turns[0];
    if mirrored.iter().map(upright).sum::<f32>()
        > MIRROR_LEAD * faint.iter().map(|cell| upright(&answers[cell])).sum::<f32>()
    {
        faint.iter().for_each(|cell| answers[cell].chances = array::from_fn(|value| f32::from(value == 0)));
    }
}

fn weigh_cell(answer: &Answer, print: Option<Usual>, hand: Option<Usual>) -> CellChances {
    let beside = |usual: Option<Usual>| usual.map_or((1.0, 1.0), |usual| usual.compare(answer));
    let (height, strength) = beside(print);
    // A lone pencil mark is small in its cell, smaller than the clues, and mostly fainter.
    let is_like_the_clues = ramp(height * strength.min(1.0).powf(0.1), AS_HIGH_AS_CLUES);
    let is_too_tall_for_a_mark = ramp(answer.height, HIGHER_THAN_MARKS) * ramp(height, NEARLY_AS_HIGH);
    let is_large_print = is_like_the_clues.max(is_too_tall_for_a_mark);
    // The back of the page shows through, fainter still.
    let is_strong_print = ramp(strength, ON_THE_FRONT);

    // A lone note is much smaller than the writer's digits, and an erased digit is much fainter.
    let (written_height, written_strength) = beside(hand);
    let is_large_writing = ramp(answer.height, HIGHER_THAN_NOTES) * ramp(written_height, HALF_AS_HIGH);
    let is_strong_writing = ramp(written_strength, NOT_ERASED) * ramp(strength, VISIBLE);
    // On a page with no other handwriting, a scrawl is a stain unless it is legible.
    let is_writing = if hand.is_some() { 1.0 } else { ramp(answer.legibility(), LEGIBLE) };

    let either = |print: f32, writing: f32| print + (writing - print) * answer.handwritten;
    let is_a_digit = either(is_large_print * is_strong_print, is_large_writing * is_strong_writing * is_writing);
    let mut chances = answer.chances.map(|chance| chance * is_a_digit);
    chances[0] += 1.0 - is_a_digit;
    let is_a_lone_mark = answer.inked() * (1.0 - either(is_large_print, is_large_writing)) * is_strong_print;
    // It may be faint pencil beside a pen's digits, and not the rest of an erased one.
    let is_faint_writing = answer.inked() * answer.handwritten * is_large_writing > 0.4 && is_a_digit < 0.9;
    CellChances {
        chances,
        handwritten: answer.handwritten,
        height: answer.height,
        notes: answer.notes + is_a_lone_mark,
        is_doubtful: is_faint_writing && (strength > VISIBLE.0 / 2.0 || answer.legibility() > LEGIBLE.1),
    }
}

/// Rises from 0 at `low` to 1 at `high`.
fn ramp(value: f32, (low, high): (f32, f32)) -> f32 {
    ((value - low) / (high - low)).clamp(0.0, 1.0)
}
