//! Choosing among the meshes that may be the grid, by the digits in them.

use super::error::in_time;
use super::find::{self, Proposal};
use super::geometry::best_by;
use super::mesh::Mesh;
use super::model::{self, Answer};
use super::patch::{Framing, Patch};
use super::raster::Pyramid;
use super::{PictureError, Point};
use crate::grid::{Cell, CellSet, Digit, Grid};
use crate::solver::Deadline;

/// The most places that the model looks at for one kind of proposal. It bounds the time on a page of grids.
const MOST_PLACES: usize = 4;

/// An upright mesh, and the model's first look at each of its cells.
pub(super) struct Sighting {
    pub mesh: Mesh,
    pub answers: Vec<Answer>,
    /// The share of the lines that were seen.
    lines: f32,
    /// Whether the lines make a 9×9 grid that goes no further.
    is_ruled: bool,
    /// The printed digits that are clear and keep the rules, less those that break them.
    digits: f32,
    /// The cells whose print is no clear digit.
    unclear: f32,
}

impl Sighting {
    fn of(pyramid: &Pyramid, proposal: Proposal) -> Self {
        let look = |mesh: &Mesh| {
            model::ask(&Cell::all().map(|cell| Patch::cut(pyramid, mesh, cell, Framing::WHOLE)).collect::<Vec<_>>())
        };
        let mut mesh = proposal.mesh;
        let mut answers = look(&mesh);
        let turns = quarter_turns(&answers);
        if turns > 0 {
            mesh = (turns..4).fold(mesh, |mesh, _| mesh.turned());
            answers = look(&mesh);
        }
        let (mut grid, mut unclear) = (Grid::EMPTY, 0.0);
        for (cell, answer) in Cell::all().zip(&answers).filter(|(_, answer)| answer.printed() > 0.5) {
            let digit = Digit::all().find(|digit| answer.chances[usize::from(digit.get())] > 0.8);
            grid.set(cell, digit);
            unclear += f32::from(digit.is_none());
        }
        let clashing = grid.conflicts().iter().fold(CellSet::EMPTY, |cells, conflict| cells | conflict.cells);
        let digits = grid.filled().len() as f32 - 1.5 * clashing.len() as f32;
        Self { mesh, answers, lines: proposal.lines, is_ruled: proposal.is_ruled, digits, unclear }
    }

    /// Ranks meshes that lie over the same grid.
    fn merit(&self) -> f32 {
        self.digits - 0.5 * self.unclear + 30.0 * self.lines
    }

    fn is_a_grid(&self) -> bool {
        let enough = if self.lines > 0.6 { 6.0 } else { 12.0 };
        self.digits - self.unclear >= enough || (self.is_ruled && self.unclear < 15.0 && self.digits > -15.0)
    }

    /// Whether there is no need to look further.
    fn is_convincing(&self) -> bool {
        self.is_ruled && self.digits - self.unclear >= 10.0
    }

    /// Ranks different grids: large ones near the middle first, unless they hardly look like a puzzle.
    fn prominence(&self, pyramid: &Pyramid) -> f32 {
        let off_middle = (self.mesh.middle() - pyramid.extent * 0.5).length() / pyramid.extent.length();
        self.mesh.pitch() * (1.0 - off_middle) * ((self.digits - self.unclear).clamp(0.0, 15.0) + 2.0)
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

/// Looks at the proposals, and keeps in `found` the best sighting of each grid.
fn consider(
    pyramid: &Pyramid,
    proposals: Vec<Proposal>,
    found: &mut Vec<Sighting>,
    deadline: &Deadline,
) -> Result<(), PictureError> {
    for proposal in proposals.into_iter().take(MOST_PLACES) {
        in_time(deadline)?;
        let sighting = Sighting::of(pyramid, proposal);
        if !sighting.is_a_grid() {
            continue;
        }
        match found.iter_mut().find(|other| other.mesh.distance(&sighting.mesh) < 5.0) {
            Some(rival) if rival.merit() < sighting.merit() => *rival = sighting,
            Some(_) => {}
            None => found.push(sighting),
        }
    }
    Ok(())
}

/// Looks for ruled grids from the largest to the smallest, and failing that for digits set out like one.
pub(super) fn search(pyramid: &Pyramid, deadline: &Deadline) -> Result<Sighting, PictureError> {
    let mut found = Vec::new();
    let mut finder = find::Finder::new(pyramid);
    while !found.iter().any(Sighting::is_convincing)
        && let Some(proposals) = finder.next_proposals(deadline)?
    {
        consider(pyramid, proposals, &mut found, deadline)?;
    }
    best_by(found, |sighting| sighting.prominence(pyramid)).ok_or(PictureError::NoGrid)
}

/// The best sighting near the corners that a person gave. There is always one, unless they enclose nothing.
pub(super) fn within(pyramid: &Pyramid, corners: [Point; 4], deadline: &Deadline) -> Result<Sighting, PictureError> {
    let mut sightings = Vec::new();
    for proposal in find::near(pyramid, corners)? {
        in_time(deadline)?;
        sightings.push(Sighting::of(pyramid, proposal));
    }
    best_by(sightings, Sighting::merit).ok_or(PictureError::BadCorners)
}
