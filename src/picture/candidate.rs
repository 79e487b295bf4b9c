//! Judging a mesh that may be a grid, by the digits in it.
//!
//! The scores are counted in digits. Their weights and thresholds are empirical: after changing one, run
//! `cargo bench --bench picture`.

use super::Point;
use super::find::Proposal;
use super::geometry::best_by;
use super::mesh::Mesh;
use super::model::{self, Answer};
use super::patch::Patch;
use super::raster::Pyramid;
use crate::grid::{Cell, CellSet, Digit, Grid, House, HouseKind};
use crate::solver::{Deadline, Engine, Verdict};

/// So many digits that count up from one cell to the next are a keypad's.
const KEYPAD_RUN: usize = 4;

/// An upright mesh, and the model's first look at each of its cells.
pub(super) struct GridCandidate {
    pub mesh: Mesh,
    pub answers: Vec<Answer>,
    /// The cells that something seems to cover.
    pub hidden: CellSet,
    /// The cells that lie partly outside the picture.
    pub cut_off: CellSet,
    /// The share of the lines that were seen.
    lines: f32,
    /// Whether the lines make a 9×9 grid that goes no further.
    is_ruled: bool,
    /// The digits that are clear.
    clear: Grid,
    /// How many of those break the rules.
    clashing: f32,
    /// How many cells hold print that is no clear digit.
    unclear: f32,
}

impl GridCandidate {
    /// The proposal upright, and mirrored if it then reads much better, as a webcam's picture may.
    pub fn of(pyramid: &Pyramid, proposal: &Proposal) -> Self {
        let direct = Self::upright(pyramid, proposal.clone());
        let inked = direct.answers.iter().filter(|answer| answer.inked() > 0.5).count() as f32;
        let may_be_mirrored = proposal.is_ruled && inked >= 12.0 && direct.soundness() < 0.7 * inked;
        let mirrored = may_be_mirrored.then(|| Self::upright(pyramid, proposal.mirrored()));
        let is_better = |mirrored: &Self| {
            mirrored.soundness() > direct.soundness().max(4.0) + 6.0 && mirrored.clarity() > direct.clarity()
        };
        mirrored.filter(is_better).unwrap_or(direct)
    }

    fn upright(pyramid: &Pyramid, mut proposal: Proposal) -> Self {
        let look = |mesh: &Mesh| {
            let cut = |cell: Cell| Patch::cut(pyramid, mesh, Mesh::middle_of(cell), mesh.digit_area());
            model::ask(&Cell::all().map(cut).collect::<Vec<_>>())
        };
        let mut answers = look(&proposal.mesh);
        let turns = quarter_turns(&answers);
        if turns > 0 {
            proposal = (turns..4).fold(proposal, |proposal, _| proposal.turned());
            answers = look(&proposal.mesh);
        }
        let Proposal { mesh, hidden, lines, is_ruled, .. } = proposal;
        let (mut clear, mut unclear) = (Grid::EMPTY, 0.0);
        for (cell, answer) in Cell::all().zip(&answers) {
            let digit = Digit::all().find(|digit| answer.chances[usize::from(digit.get())] > 0.8);
            clear.set(cell, digit);
            unclear += f32::from(digit.is_none() && answer.printed() > 0.5);
        }
        let cut_off = Cell::all().filter(|&cell| is_cut_off(pyramid, &mesh, cell)).collect();
        Self {
            mesh,
            answers,
            hidden,
            cut_off,
            lines,
            is_ruled,
            clear,
            clashing: clear.clashing().len() as f32,
            unclear,
        }
    }

    /// By how many the clear digits outnumber the unclear.
    fn clarity(&self) -> f32 {
        self.clear.filled().len() as f32 - self.unclear
    }

    /// The same, less the digits that break the rules.
    fn soundness(&self) -> f32 {
        self.clarity() - 1.5 * self.clashing
    }

    /// Ranks meshes that lie over the same grid.
    pub fn fit_score(&self) -> f32 {
        let clear = self.clear.filled().len() as f32;
        // Where most digits clash, as in a sheet of exercises, fewer clashes only mean that some digits are left out.
        let clashing = self.clashing.min(0.3 * clear);
        let keys = if self.is_ruled { 0.0 } else { keys(&self.clear).len() as f32 };
        let is_proper = Engine::default().solve(&self.clear, 2, &Deadline::never()).verdict == Verdict::Unique;
        clear + 6.0 * f32::from(is_proper) - 1.5 * clashing - 1.2 * keys - 0.5 * self.unclear + 30.0 * self.lines
    }

    /// A fully ruled mesh is a grid unless its cells are mostly unclear print, as in a table or a crossword. Any other
    /// needs enough digits that keep the rules, in most rows and most columns.
    pub fn is_a_grid(&self) -> bool {
        let is_empty_line =
            |house: &House| house.kind() != HouseKind::Box && self.clear.digits_in(house.cells()).is_empty();
        let is_spread = House::all().filter(is_empty_line).count() < 4;
        if self.is_ruled { self.clarity() > -12.0 } else { self.soundness() >= 14.0 && is_spread }
    }

    /// Whether there is no need to look further at this place.
    pub fn is_convincing(&self) -> bool {
        self.is_ruled && self.clarity() >= 10.0
    }

    /// Whether all of it is in the picture, and it has digits or cages.
    pub fn is_whole_puzzle(&self) -> bool {
        let caged = self.answers.iter().filter(|answer| answer.cage > 0.5).count() as f32;
        self.cut_off.is_empty() && self.clarity().max(caged) >= 10.0
    }

    /// Whether this candidate is so good that `proposal` need not be shown to the model.
    pub fn makes_needless(&self, proposal: &Proposal) -> bool {
        let is_worse_fit = self.mesh.overlaps(&proposal.mesh) && proposal.lines < self.lines - 0.04;
        self.is_convincing() && (is_worse_fit || !proposal.is_ruled)
    }

    /// Ranks different grids: large ones near the middle first, unless they hardly look like a puzzle.
    pub fn prominence(&self, pyramid: &Pyramid) -> f32 {
        let off_middle = (self.mesh.middle() - pyramid.extent * 0.5).length() / pyramid.extent.length();
        self.mesh.pitch() * (1.0 - off_middle) * (self.clarity().clamp(0.0, 15.0) + 2.0)
    }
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
