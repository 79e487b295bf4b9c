//! The rounds of the search: for lines from the coarsest level to the finest, then for digits.

use super::growth::Growth;
use super::proposal::Proposal;
use super::{frame, glyphs, seeds};
use crate::grid::Cell;
use crate::picture::PictureError;
use crate::picture::error::in_time;
use crate::picture::limits::MAX_GRIDS;
use crate::picture::mesh::Mesh;
use crate::picture::raster::{Level, Pyramid};
use crate::solver::Deadline;

/// Levels with more pixels are not searched. Grids that show only there are too small a part of the picture.
const MOST_SEARCHED_PIXELS: usize = 2_500_000;
/// The same once a grid is found. On such a level a grid that is a tenth as wide as the picture still shows.
const MOST_FURTHER_PIXELS: usize = 1_600_000;
/// The most seeds that are grown in one round.
const MOST_SEEDS: usize = 60;
/// The most lattices that are framed in one round. Graph paper has no end of them.
const MOST_LATTICES: usize = 12;
/// A mesh with fewer of its cells in the picture is not proposed.
const FEWEST_SHOWN: usize = 64;

/// Makes proposals in rounds, the cheap and likely ones first.
pub(in crate::picture) struct Finder<'a> {
    pyramid: &'a Pyramid,
    /// The levels not yet searched for lines, and for digits; the next is the last.
    for_lines: Vec<&'a Level>,
    pub(super) for_digits: Vec<&'a Level>,
    /// The last level, if its round was cut short.
    unfinished: Option<&'a Level>,
    /// How many rounds have gone over a level again.
    repeats: usize,
    grown: Vec<Growth>,
    proposed: Vec<Mesh>,
}

impl<'a> Finder<'a> {
    pub fn new(pyramid: &'a Pyramid) -> Self {
        let for_lines: Vec<_> =
            pyramid.levels.iter().filter(|level| level.greys.len() <= MOST_SEARCHED_PIXELS).collect();
        let for_digits = for_lines.iter().take(2).copied().collect();
        Self { pyramid, for_lines, for_digits, unfinished: None, repeats: 0, grown: Vec::new(), proposed: Vec::new() }
    }

    /// The next round's new proposals, best first. `None` when all rounds are done.
    pub fn next_proposals(&mut self, deadline: &Deadline) -> Result<Option<Vec<Proposal>>, PictureError> {
        in_time(deadline)?;
        let proposals = if let Some(level) = self.for_lines.pop() {
            self.follow_lines(level, &[], deadline)?
        } else if let Some(level) = self.for_digits.pop() {
            glyphs::proposals(self.pyramid, level)
        } else {
            return Ok(None);
        };
        Ok(Some(self.only_new(proposals)))
    }

    /// The next round's proposals of further grids, outside those that are `known`. `None` when the levels that are left
    /// cost more than so small a grid is worth.
    pub fn further_proposals(
        &mut self,
        known: &[&Mesh],
        deadline: &Deadline,
    ) -> Result<Option<Vec<Proposal>>, PictureError> {
        // A page full of grids has more seeds than one round tries.
        let again = self.unfinished.filter(|_| known.len() > 1 && self.repeats < MAX_GRIDS);
        self.repeats += usize::from(again.is_some());
        let finer = || self.for_lines.pop_if(|level| level.greys.len() <= MOST_FURTHER_PIXELS);
        let Some(level) = again.or_else(finer) else { return Ok(None) };
        let proposals = self.follow_lines(level, known, deadline)?;
        Ok(Some(self.only_new(proposals)))
    }

    fn only_new(&mut self, mut proposals: Vec<Proposal>) -> Vec<Proposal> {
        proposals.retain(|proposal| {
            let shown = Cell::all().filter(|&cell| self.pyramid.contains(proposal.mesh.at(Mesh::middle_of(cell))));
            let is_new =
                shown.count() >= FEWEST_SHOWN && self.proposed.iter().all(|mesh| mesh.distance(&proposal.mesh) > 0.15);
            self.proposed.extend(is_new.then(|| proposal.mesh.clone()));
            is_new
        });
        proposals
    }

    fn follow_lines(
        &mut self,
        level: &'a Level,
        known: &[&Mesh],
        deadline: &Deadline,
    ) -> Result<Vec<Proposal>, PictureError> {
        self.unfinished = None;
        let (mut proposals, mut tried, earlier) = (Vec::new(), 0, self.grown.len());
        for seed in seeds::seeds(level, |middle| !known.iter().any(|mesh| mesh.contains(middle))) {
            if tried == MOST_SEEDS || self.grown.len() == earlier + MOST_LATTICES {
                self.unfinished = Some(level);
                break;
            }
            if self.grown.iter().any(|growth| growth.covers(&seed)) {
                continue;
            }
            in_time(deadline)?;
            tried += 1;
            if let Some(growth) = Growth::from_seed(self.pyramid, seed) {
                proposals.extend(frame::proposals(self.pyramid, &growth));
                self.grown.push(growth);
            }
        }
        proposals.sort_by(|a, b| b.lines.total_cmp(&a.lines));
        Ok(proposals)
    }
}
