//! Choosing among the meshes that may be the grid, by the digits in them.
//!
//! The scores are counted in digits. Their weights and thresholds are empirical: after changing one, run
//! `cargo bench --bench picture`.

use super::error::in_time;
use super::find::{self, Proposal};
use super::geometry::best_by;
use super::mesh::Mesh;
use super::model::{self, Answer};
use super::patch::{Framing, Patch};
use super::raster::Pyramid;
use super::{PictureError, Point};
use crate::grid::{Cell, CellSet, Digit, Grid, House, HouseKind};
use crate::solver::Deadline;

/// The most places that the model looks at in one round of proposals. It bounds the time on a page of grids.
const MOST_PLACES: usize = 4;

/// An upright mesh, and the model's first look at each of its cells.
pub(super) struct GridCandidate {
    pub mesh: Mesh,
    pub answers: Vec<Answer>,
    /// The cells that something seems to cover.
    pub hidden: CellSet,
    /// The share of the lines that were seen.
    lines: f32,
    /// Whether the lines make a 9×9 grid that goes no further.
    is_ruled: bool,
    /// The printed digits that are clear and keep the rules, less those that break them.
    digits: f32,
    /// The cells whose print is no clear digit.
    unclear: f32,
    /// Whether the digits stand in most rows and most columns, as a puzzle's do.
    is_spread: bool,
}

impl GridCandidate {
    /// The proposal upright, and mirrored if it then reads much better, as a webcam's picture may.
    fn of(pyramid: &Pyramid, proposal: &Proposal) -> Self {
        let direct = Self::upright(pyramid, proposal.clone());
        let inked = direct.answers.iter().filter(|answer| answer.chances[0] < 0.5).count() as f32;
        let may_be_mirrored = proposal.is_ruled && inked >= 12.0 && direct.clarity() < 0.7 * inked;
        let mirrored = may_be_mirrored.then(|| Self::upright(pyramid, proposal.mirrored()));
        mirrored.filter(|mirrored| mirrored.clarity() > direct.clarity().max(4.0) + 6.0).unwrap_or(direct)
    }

    fn upright(pyramid: &Pyramid, mut proposal: Proposal) -> Self {
        let look = |mesh: &Mesh| {
            model::ask(&Cell::all().map(|cell| Patch::cut(pyramid, mesh, cell, Framing::WHOLE)).collect::<Vec<_>>())
        };
        let mut answers = look(&proposal.mesh);
        let turns = quarter_turns(&answers);
        if turns > 0 {
            proposal = (turns..4).fold(proposal, |proposal, _| proposal.turned());
            answers = look(&proposal.mesh);
        }
        let Proposal { mesh, hidden, lines, is_ruled } = proposal;
        let (mut grid, mut unclear) = (Grid::EMPTY, 0.0);
        for (cell, answer) in Cell::all().zip(&answers).filter(|(_, answer)| answer.printed() > 0.5) {
            let digit = Digit::all().find(|digit| answer.chances[usize::from(digit.get())] > 0.8);
            grid.set(cell, digit);
            unclear += f32::from(digit.is_none());
        }
        let clashing = grid.conflicts().iter().fold(CellSet::EMPTY, |cells, conflict| cells | conflict.cells);
        let digits = grid.filled().len() as f32 - 1.5 * clashing.len() as f32;
        let empty_lines =
            House::all().filter(|house| house.kind() != HouseKind::Box && grid.digits_in(house.cells()).is_empty());
        Self { mesh, answers, hidden, lines, is_ruled, digits, unclear, is_spread: empty_lines.count() < 4 }
    }

    /// By how many the clear digits outnumber the unclear.
    fn clarity(&self) -> f32 {
        self.digits - self.unclear
    }

    /// Ranks meshes that lie over the same grid.
    fn fit_score(&self) -> f32 {
        self.digits - 0.5 * self.unclear + 30.0 * self.lines
    }

    /// A fully ruled mesh is a grid unless its cells are mostly unclear print, as in a table or a crossword. Any other
    /// needs enough clear digits, spread as in a puzzle.
    fn is_a_grid(&self) -> bool {
        if self.is_ruled { self.clarity() > -12.0 } else { self.clarity() >= 14.0 && self.is_spread }
    }

    /// Whether there is no need to look further.
    fn is_convincing(&self) -> bool {
        self.is_ruled && self.clarity() >= 10.0
    }

    /// Whether this candidate is so good that `proposal` need not be shown to the model.
    fn makes_needless(&self, proposal: &Proposal) -> bool {
        let is_worse_fit = self.mesh.overlaps(&proposal.mesh) && proposal.lines < self.lines - 0.04;
        self.is_convincing() && (is_worse_fit || !proposal.is_ruled)
    }

    /// Ranks different grids: large ones near the middle first, unless they hardly look like a puzzle.
    fn prominence(&self, pyramid: &Pyramid) -> f32 {
        let off_middle = (self.mesh.middle() - pyramid.extent * 0.5).length() / pyramid.extent.length();
        self.mesh.pitch() * (1.0 - off_middle) * (self.clarity().clamp(0.0, 15.0) + 2.0)
    }
}

/// How many quarter turns anticlockwise the printed digits lie from upright.
fn quarter_turns(answers: &[Answer]) -> usize {
    let support = |&turns: &usize| {
        let votes = answers.iter().map(|answer| {
            let weight = (1.0 - answer.chances[0]) * (1.0 - 0.8 * answer.handwritten);
            weight * (answer.turns[turns] + 0.02).ln()
        });
        votes.sum::<f32>() + f32::from(turns == 0)
    };
    best_by(0..4, support).unwrap_or(0)
}

/// Looks at the proposals, and keeps in `found` the best candidate of each grid.
fn consider(
    pyramid: &Pyramid,
    proposals: Vec<Proposal>,
    found: &mut Vec<GridCandidate>,
    deadline: &Deadline,
) -> Result<(), PictureError> {
    let mut looks = 0..MOST_PLACES;
    for proposal in proposals {
        in_time(deadline)?;
        if found.iter().any(|candidate| candidate.makes_needless(&proposal)) || looks.next().is_none() {
            continue;
        }
        let candidate = GridCandidate::of(pyramid, &proposal);
        if !candidate.is_a_grid() {
            continue;
        }
        match found.iter_mut().find(|other| other.mesh.overlaps(&candidate.mesh)) {
            Some(rival) if rival.fit_score() < candidate.fit_score() => *rival = candidate,
            Some(_) => {}
            None => found.push(candidate),
        }
    }
    Ok(())
}

/// Looks for ruled grids from the largest to the smallest, and failing that for digits set out like one.
pub(super) fn search(pyramid: &Pyramid, deadline: &Deadline) -> Result<GridCandidate, PictureError> {
    let mut found = Vec::new();
    let mut finder = find::Finder::new(pyramid);
    while !found.iter().any(GridCandidate::is_convincing)
        && let Some(proposals) = finder.next_proposals(deadline)?
    {
        consider(pyramid, proposals, &mut found, deadline)?;
    }
    best_by(found, |candidate| candidate.prominence(pyramid)).ok_or(PictureError::NoGrid)
}

/// The best candidate near the corners that a person gave. There is always one, unless they enclose nothing.
pub(super) fn within(
    pyramid: &Pyramid,
    corners: [Point; 4],
    deadline: &Deadline,
) -> Result<GridCandidate, PictureError> {
    let mut candidates = Vec::new();
    for proposal in find::near(pyramid, corners)? {
        in_time(deadline)?;
        candidates.push(GridCandidate::of(pyramid, &proposal));
    }
    best_by(candidates, GridCandidate::fit_score).ok_or(PictureError::BadCorners)
}
