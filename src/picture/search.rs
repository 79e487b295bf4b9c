//! Searching a picture for its grids.

use super::candidate::GridCandidate;
use super::error::in_time;
use super::find::{self, Proposal, Table};
use super::geometry::best_by;
use super::limits::MAX_GRIDS;
use super::raster::Pyramid;
use super::{PictureError, Point, size};
use crate::solver::Deadline;

/// The most places in one round of proposals at which the model looks and finds no further grid.
const MOST_FAILED_TRIES: usize = 5;

/// What a search came upon.
#[derive(Default)]
pub(super) struct Findings {
    /// The best candidate of each 9×9 grid.
    pub grids: Vec<GridCandidate>,
    pub other_sizes: Vec<Table>,
    /// Whether there are more grids than [`MAX_GRIDS`].
    pub is_cut_short: bool,
}

impl Findings {
    /// The grid that is largest and nearest the middle, or why there is none.
    pub fn main(&self, pyramid: &Pyramid) -> Result<&GridCandidate, PictureError> {
        let refusal = || self.other_sizes.first().map_or(PictureError::NoGrid, Table::refusal);
        best_by(&self.grids, |grid| grid.prominence(pyramid)).ok_or_else(refusal)
    }

    fn consider(
        &mut self,
        pyramid: &Pyramid,
        proposals: Vec<Proposal>,
        deadline: &Deadline,
    ) -> Result<(), PictureError> {
        let mut failed_tries = 0;
        for proposal in proposals {
            in_time(deadline)?;
            let is_known = self.grids.iter().any(|grid| grid.makes_needless(&proposal))
                || self.other_sizes.iter().any(|table| table.holds(&proposal.mesh));
            if is_known || failed_tries == MOST_FAILED_TRIES {
                continue;
            }
            if size::is_another_size(pyramid, &proposal) {
                self.grids.retain(|grid| !proposal.table.holds(&grid.mesh));
                self.other_sizes.push(proposal.table);
                continue;
            }
            let candidate = GridCandidate::of(pyramid, &proposal);
            let count = self.grids.len();
            if candidate.is_a_grid() {
                self.add(candidate);
            }
            failed_tries += usize::from(self.grids.len() == count);
        }
        Ok(())
    }

    fn add(&mut self, candidate: GridCandidate) {
        // The boxes on a page full of puzzles, or the pencil marks of one, may have passed for the cells of a large grid.
        self.other_sizes.retain(|table| !table.outline.contains(candidate.mesh.middle()));
        let is_full = self.grids.len() == MAX_GRIDS;
        match self.grids.iter_mut().find(|other| other.mesh.overlaps(&candidate.mesh)) {
            Some(rival) if rival.fit_score() < candidate.fit_score() => *rival = candidate,
            Some(_) => {}
            None if is_full => self.is_cut_short = true,
            None => self.grids.push(candidate),
        }
    }
}

/// Looks for ruled grids from the largest to the smallest, and failing that for digits set out like one.
pub(super) fn search(pyramid: &Pyramid, deadline: &Deadline) -> Result<Findings, PictureError> {
    let (mut findings, mut finder) = (Findings::default(), find::Finder::new(pyramid));
    loop {
        let known: Vec<_> = findings.grids.iter().filter(|grid| grid.is_convincing()).map(|grid| &grid.mesh).collect();
        let next =
            if known.is_empty() { finder.next_proposals(deadline) } else { finder.further_proposals(&known, deadline) };
        let Some(proposals) = next? else { break };
        findings.consider(pyramid, proposals, deadline)?;
    }
    // Beside the most prominent grid, an empty one or a part of one is no puzzle that anyone wants.
    let main = findings.main(pyramid)?.mesh.middle();
    findings.grids.retain(|grid| grid.mesh.middle() == main || grid.is_whole_puzzle());
    Ok(findings)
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
