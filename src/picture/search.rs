//! Searching a picture for its grids.

use super::candidate::GridCandidate;
use super::error::in_time;
use super::find::{self, Proposal, Table};
use super::geometry::best_by;
use super::limits::MAX_GRIDS;
use super::raster::Pyramid;
use super::{PictureError, Point, size};
use crate::grid::Size;
use crate::solver::Deadline;

/// The most places in one round of proposals at which the model looks and finds no further grid.
const MOST_FAILED_TRIES: usize = 5;

/// What a search came upon.
#[derive(Default)]
pub(super) struct Findings {
    /// The best candidate of each grid.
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
        // Tables of other sizes have their own count, so that they never crowd out a classic.
        let mut failed_tries = [0; 2];
        for proposal in proposals {
            in_time(deadline)?;
            let is_classic = proposal.mesh.size == Size::CLASSIC;
            let failed_tries = &mut failed_tries[usize::from(is_classic)];
            let is_known = self.grids.iter().any(|grid| grid.makes_needless(&proposal))
                || is_classic && !proposal.is_ruled && self.other_sizes.iter().any(|table| table.holds(&proposal.mesh));
            if is_known || *failed_tries == MOST_FAILED_TRIES {
                continue;
            }
            let candidate = GridCandidate::of(pyramid, &proposal);
            // The grain of a background may pass for lines that go on, but no part of a larger puzzle has one solution.
            if is_classic && !candidate.is_proper() && size::is_another_size(pyramid, &proposal) {
                self.grids.retain(|grid| grid.mesh.size != Size::CLASSIC || !proposal.table.holds(&grid.mesh));
                self.other_sizes.push(proposal.table);
                continue;
            }
            let count = self.grids.len();
            if candidate.is_a_grid() {
                self.add(candidate);
            }
            *failed_tries += usize::from(self.grids.len() <= count);
        }
        Ok(())
    }

    fn add(&mut self, candidate: GridCandidate) {
        // The boxes on a page full of puzzles, or the pencil marks of one, may have passed for the cells of a large grid.
        self.other_sizes.retain(|table| !candidate.is_filled() || !table.outline.contains(candidate.mesh.middle()));
        let is_rival = |other: &GridCandidate| other.mesh.overlaps(&candidate.mesh);
        if self.grids.iter().any(|other| is_rival(other) && other.fit_score() >= candidate.fit_score()) {
            return;
        }
        self.grids.retain(|other| !is_rival(other));
        self.is_cut_short |= self.grids.len() == MAX_GRIDS;
        self.grids.extend((self.grids.len() < MAX_GRIDS).then_some(candidate));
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
    // Every third line of a very large grid may pass for an empty one.
    let Findings { grids, other_sizes, .. } = &mut findings;
    grids
        .retain(|grid| grid.is_filled() || !other_sizes.iter().any(|table| table.outline.contains(grid.mesh.middle())));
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
        let candidate = GridCandidate::of(pyramid, &proposal);
        candidates.extend((candidate.mesh.size == Size::CLASSIC || candidate.is_a_grid()).then_some(candidate));
    }
    best_by(candidates, GridCandidate::fit_score).ok_or(PictureError::BadCorners)
}
