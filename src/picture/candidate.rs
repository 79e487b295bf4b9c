//! Judging a mesh that may be a grid, by the digits in it.
//!
//! The scores are counted in digits. Their weights and thresholds are empirical: after changing one, run
//! `cargo bench --bench picture`.

use super::Point;
use super::alphabet::Alphabet;
use super::borders::borders;
use super::find::{Proposal, WELL_LINED};
use super::geometry::{best_by, quantile};
use super::mesh::Mesh;
use super::model::{self, Answer};
use super::patch::Patch;
use super::per_cell::PerCell;
use super::raster::Pyramid;
use super::variant::{self, Sum};
use crate::grid::{Cell, CellSet, Digit, Grid, Size, Union};
use crate::solver::{Deadline, Engine, Verdict};

/// So many digits that count up from one cell to the next are a keypad's.
const KEYPAD_RUN: usize = 4;
/// What a clashing digit costs, what all the lines are worth, and what one solution or a much better reading is.
const CLASH: f32 = 1.5;
const ALL_LINES: f32 = 30.0;
const PLAIN_LEAD: f32 = 6.0;
/// So many digits are no accident.
const MANY_DIGITS: f32 = 12.0;
/// A grid reads well if this share of its digits are clear and keep the rules.
const READS_WELL: f32 = 0.7;
/// A digit is clear at this chance.
const CLEAR: f32 = 0.8;
/// The most chance of handwriting that a letter or a two-figure number is given by itself.
const UNKNOWN_HAND: f32 = 0.3;
/// The digits of a grid of another size than 9×9 are at least this high, in cells.
const LOWEST_DIGITS: f32 = 0.19;
/// A grid is plainly a puzzle with clear digits in this share of its cells, and at least so many.
const PLAINLY_FILLED: f32 = 0.12;
const FEWEST_CLEAR: f32 = 3.0;

/// An upright mesh, and the model's first look at each of its cells.
pub(super) struct GridCandidate {
    pub mesh: Mesh,
    pub answers: PerCell<Answer>,
    /// How the digits are written, if there are more than nine.
    pub alphabet: Option<Alphabet>,
    /// The sums, if it is a killer.
    pub killer_sums: Option<PerCell<Sum>>,
    /// The cells that something seems to cover.
    pub hidden: CellSet,
    /// The cells that lie partly outside the picture.
    pub cut_off: CellSet,
    /// The share of the lines that were seen.
    lines: f32,
    /// Whether the lines make a grid of this size that goes no further.
    is_ruled: bool,
    /// Whether it is a small grid with few digits or none, which its boxes still tell from a table.
    is_small_and_boxed: bool,
    /// The digits that are clear.
    clear: Grid,
    /// How many of those break the rules.
    clashing: f32,
    /// How many cells hold print that is no clear digit.
    unclear: f32,
    /// How many sums its first row and column hold.
    sums: usize,
}

impl GridCandidate {
    /// The proposal upright, and mirrored if it then reads much better, as a webcam's picture may.
    pub fn of(pyramid: &Pyramid, proposal: &Proposal) -> Self {
        let direct = Self::upright(pyramid, proposal);
        let inked = direct.inked();
        let may_be_mirrored = proposal.is_ruled && inked >= MANY_DIGITS && direct.clarity() < 0.85 * inked;
        let mirrored = (may_be_mirrored && direct.soundness() < READS_WELL * inked)
            .then(|| Self::upright(pyramid, &proposal.mirrored()));
        let is_better = |mirrored: &Self| {
            mirrored.soundness() > direct.soundness().max(4.0) + PLAIN_LEAD && mirrored.clarity() > direct.clarity()
        };
        let best = mirrored.filter(is_better).unwrap_or(direct);
        let killer_sums = best.has_sums().then(|| variant::killer_sums(pyramid, &best.mesh)).flatten();
        let (size, is_bare) = (best.mesh.size, best.is_ruled && !best.is_filled() && best.clashing == 0.0);
        let is_small_and_boxed =
            size < Size::CLASSIC && is_bare && variant::has_boxes(size, &borders(pyramid, &best.mesh));
        Self { killer_sums, is_small_and_boxed, ..best }
    }

    /// The digits vote on which way is up. Sums and letters cannot, so each way is tried for them.
    fn upright(pyramid: &Pyramid, proposal: &Proposal) -> Self {
        let given = Self::as_it_lies(pyramid, proposal);
        let other_ways = [1, 2, 3].map(|turns| proposal.turned(turns));
        let better = if given.alphabet.is_some() {
            let is_legible = !proposal.is_ruled || given.soundness() > READS_WELL * given.inked();
            let tried = other_ways.iter().filter(|_| !is_legible).map(|way| Self::as_it_lies(pyramid, way));
            best_by(tried, Self::soundness).filter(|turned| turned.soundness() > given.soundness())
        } else if given.inked() < FEWEST_CLEAR && proposal.is_ruled {
            let is_upright = given.sums >= given.mesh.size.side() * 2 / 3;
            let counted = other_ways
                .iter()
                .filter(|_| !is_upright)
                .map(|way| (way, variant::count_along_edges(pyramid, &way.mesh)));
            let best = best_by(counted, |way| way.1 as f32).filter(|way| way.1 > given.sums + 1);
            best.map(|(way, _)| Self::as_it_lies(pyramid, way))
        } else {
            other_ways.get(3 - quarter_turns(&given.answers)).map(|way| Self::as_it_lies(pyramid, way))
        };
        better.unwrap_or(given)
    }

    fn as_it_lies(pyramid: &Pyramid, proposal: &Proposal) -> Self {
        let Proposal { mesh, hidden, lines, is_ruled, .. } = proposal.clone();
        let size = mesh.size;
        let patches = Vec::from_iter(
            size.cells().map(|cell| Patch::cut(pyramid, &mesh, Mesh::middle_of(cell), mesh.digit_area())),
        );
        let mut answers = PerCell::new(size, model::read_digits(&patches));
        let alphabet = (size > Size::CLASSIC).then(|| {
            let numbers = model::read_numbers(&patches);
            let alphabet = Alphabet::of(size, &numbers);
            for (cell, number) in size.cells().zip(&numbers) {
                let (answer, chances) = (&mut answers[cell], alphabet.chances(size, number));
                // The digit model can tell handwriting only in the figures that it knows.
                let is_known = (1..=9).any(|figure| answer.chances[figure] * number.of(figure) > CLEAR);
                let handwritten = if is_known { answer.handwritten } else { answer.handwritten.min(UNKNOWN_HAND) };
                *answer = Answer { chances, handwritten, height: number.height, ..*answer };
            }
            alphabet
        });
        let mut clear = Grid::empty(size);
        for cell in size.cells() {
            clear.set(cell, size.digits().find(|digit| answers[cell].chances[usize::from(digit.get())] > CLEAR));
        }
        // The boxes of other sizes may stand either way.
        let in_lines = || lines_of(size).map(|line| clear.repeated_in(line)).union();
        Self {
            clashing: if size == Size::CLASSIC { clear.clashing() } else { in_lines() }.len() as f32,
            unclear: (answers.cells_where(|answer| answer.printed() > 0.5) - clear.filled()).len() as f32,
            cut_off: size.cells().filter(|&cell| is_cut_off(pyramid, &mesh, cell)).collect(),
            sums: variant::count_along_edges(pyramid, &mesh),
            mesh,
            answers,
            alphabet,
            killer_sums: None,
            hidden,
            lines,
            is_ruled,
            is_small_and_boxed: false,
            clear,
        }
    }

    fn inked(&self) -> f32 {
        self.answers.cells_where(|answer| answer.inked() > 0.5).len() as f32
    }

    /// Whether it may be a killer.
    pub fn has_sums(&self) -> bool {
        self.sums >= (self.mesh.size.side() / 2).max(3)
    }

    /// Whether it has enough digits or cages to be plainly a puzzle.
    pub fn is_filled(&self) -> bool {
        self.killer_sums.is_some() || self.clarity() >= FEWEST_CLEAR.max(PLAINLY_FILLED * self.mesh.size.area() as f32)
    }

    /// By how many the clear digits outnumber the unclear.
    fn clarity(&self) -> f32 {
        self.clear.filled().len() as f32 - self.unclear
    }

    /// The same, less the digits that break the rules.
    fn soundness(&self) -> f32 {
        self.clarity() - CLASH * self.clashing
    }

    /// Whether the clear digits are a classic with one solution.
    pub fn is_proper(&self) -> bool {
        self.mesh.size == Size::CLASSIC
            && Engine::default().solve(&self.clear, 2, &Deadline::never()).verdict == Verdict::Unique
    }

    /// Ranks meshes that lie over the same grid.
    pub fn fit_score(&self) -> f32 {
        let clear = self.clear.filled().len() as f32;
        // Where most digits clash, as in a sheet of exercises, fewer clashes only mean that some digits are left out.
        let clashing = self.clashing.min(0.3 * clear);
        let keys = if self.is_ruled { 0.0 } else { keys(&self.clear).len() as f32 };
        clear + self.sums as f32 + PLAIN_LEAD * f32::from(self.is_proper())
            - CLASH * clashing
            - 1.2 * keys
            - 0.5 * self.unclear
            + ALL_LINES * self.lines
    }

    /// A fully ruled 9×9 mesh is a grid unless its cells are mostly unclear print, as in a table or a crossword. One that
    /// lacks lines needs enough digits that keep the rules, in most rows and most columns. Other sizes need both,
    /// but for a small grid that shows its boxes.
    pub fn is_a_grid(&self) -> bool {
        let size = self.mesh.size;
        if self.killer_sums.is_some() {
            return self.is_ruled || size == Size::CLASSIC;
        } else if size != Size::CLASSIC {
            // A small table with larger digits is a part of a 9×9 puzzle, and a large one without is more than one.
            let is_beyond =
                |answer: &Answer| answer.chances[size.side().min(9) + 1..].iter().any(|&chance| chance > CLEAR);
            let beyond = self.answers.cells_where(is_beyond).len();
            let has_its_digits = if size < Size::CLASSIC { beyond <= 1 } else { beyond > 0 };
            // The boxes of a larger grid may pass for cells, with tiny digits in them.
            let heights = self.clear.filled().iter().map(|cell| self.answers[cell].height);
            let are_large = quantile(heights, 0.5).is_some_and(|height| height > LOWEST_DIGITS);
            let has_enough = self.is_convincing() && are_large && self.soundness() > 0.4 * self.inked();
            return has_its_digits && (has_enough || self.is_small_and_boxed);
        }
        let is_spread = lines_of(size).filter(|&line| self.clear.digits_in(line).is_empty()).count() < 4;
        if self.is_ruled { self.clarity() > -MANY_DIGITS } else { self.soundness() >= MANY_DIGITS + 2.0 && is_spread }
    }

    /// Whether there is no need to look further at this place.
    pub fn is_convincing(&self) -> bool {
        self.is_ruled && self.is_filled() || self.lines > WELL_LINED && self.is_proper()
    }

    /// Whether all of it is in the picture, and it has digits or sums.
    pub fn is_whole_puzzle(&self) -> bool {
        self.cut_off.is_empty() && self.is_filled()
    }

    /// Whether this candidate is so good that `proposal` need not be shown to the model.
    pub fn makes_needless(&self, proposal: &Proposal) -> bool {
        let is_rival = self.mesh.overlaps(&proposal.mesh) && proposal.mesh.size <= self.mesh.size;
        let is_worse_fit = is_rival && proposal.lines < self.lines - 0.04;
        self.is_convincing() && (is_worse_fit || !proposal.is_ruled)
    }

    /// Ranks different grids: large ones near the middle first, unless they hardly look like a puzzle.
    pub fn prominence(&self, pyramid: &Pyramid) -> f32 {
        let off_middle = (self.mesh.middle() - pyramid.extent * 0.5).length() / pyramid.extent.length();
        let content =
            if self.killer_sums.is_some() { 15.0 } else { self.clarity() * 81.0 / self.mesh.size.area() as f32 };
        self.mesh.width() * (1.0 - off_middle) * (content.clamp(0.0, 15.0) + 2.0)
    }
}

fn lines_of(size: Size) -> impl Iterator<Item = CellSet> {
    (0..size.side()).flat_map(move |index| [size.row(index), size.column(index)])
}

/// How many quarter turns anticlockwise the digits lie from upright.
fn quarter_turns(answers: &[Answer]) -> usize {
    let support = |&turns: &usize| {
        let votes = answers.iter().map(|answer| {
            let weight = answer.inked() * (1.0 - 0.5 * answer.handwritten);
            weight * (answer.turns[turns] + 0.02).ln()
        });
        votes.sum::<f32>() + f32::from(turns == 0)
    };
    best_by(0..4, support).unwrap_or(0)
}

/// The cells that are part of a keypad: runs of digits that count up along a row.
fn keys(digits: &Grid) -> CellSet {
    let cells: Vec<(Cell, Digit)> = digits.digits().collect();
    let runs =
        cells.chunk_by(|(cell, digit), (next, then)| cell.offset(0, 1) == Some(*next) && digit.get() + 1 == then.get());
    runs.filter(|run| run.len() >= KEYPAD_RUN).flatten().map(|&(cell, _)| cell).collect()
}

fn is_cut_off(pyramid: &Pyramid, mesh: &Mesh, cell: Cell) -> bool {
    let reaches = [(-0.15, 0.0), (0.15, 0.0), (0.0, -0.2), (0.0, 0.2)];
    reaches.into_iter().any(|(x, y)| !pyramid.contains(mesh.at(Mesh::middle_of(cell) + Point::new(x, y))))
}
