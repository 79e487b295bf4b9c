//! The rounds of the search: for lines from the coarsest level to the finest, then for digits.

use rayon::prelude::*;

use super::growth::Growth;
use super::proposal::Proposal;
use super::{frame, glyphs, seeds};
use crate::grid::Size;
use crate::picture::error::in_time;
use crate::picture::geometry::Perspective;
use crate::picture::limits::MAX_GRIDS;
use crate::picture::mesh::Mesh;
use crate::picture::raster::{Level, Pyramid};
use crate::picture::{PictureError, Point};
use crate::solver::Deadline;

/// Levels with more pixels are not searched. Grids that show only there are too small a part of the picture.
const MOST_SEARCHED_PIXELS: usize = 2_500_000;
/// The same once a grid is found. On such a level a grid that is a tenth as wide as the picture still shows.
const MOST_FURTHER_PIXELS: usize = 1_600_000;
/// A level up to this size is searched in either case if it is mostly plain, as screenshots and clean scans are.
const MOST_PLAIN_PIXELS: usize = 9_000_000;
/// The most seeds that are grown in one round.
const MOST_SEEDS: usize = 60;
/// The most lattices that are framed in one round. Graph paper has no end of them.
const MOST_LATTICES: usize = 12;
/// A mesh with a smaller share of its cells in the picture is not proposed.
const LEAST_SHOWN: f32 = 0.79;

/// Makes proposals in rounds, the cheap and likely ones first.
pub(in crate::picture) struct Finder<'a> {
    pyramid: &'a Pyramid,
    /// The levels not yet searched for lines, and for digits; the next is the last.
    for_lines: Vec<&'a Level>,
    pub(super) for_digits: Vec<&'a Level>,
    /// The seeds of the last level that have not been tried, the next one last.
    seeds: Vec<Perspective>,
    /// How many rounds have gone on with a level, and how many grids were known before the last round.
    extra_rounds: usize,
    known_before: usize,
    grown: Vec<Growth>,
    proposed: Vec<Mesh>,
}

impl<'a> Finder<'a> {
    pub fn new(pyramid: &'a Pyramid) -> Self {
        let levels = pyramid.levels.iter();
        let for_lines = levels.clone().filter(|level| is_worth_searching(level, MOST_SEARCHED_PIXELS)).collect();
        let for_digits = levels.filter(|level| level.greys.len() <= MOST_SEARCHED_PIXELS).take(2).collect();
        let (seeds, grown, proposed) = Default::default();
        Self { pyramid, for_lines, for_digits, seeds, extra_rounds: 0, known_before: 0, grown, proposed }
    }

    /// The next round's new proposals, best first. `None` when all rounds are done.
    pub fn next_proposals(&mut self, deadline: &Deadline) -> Result<Option<Vec<Proposal>>, PictureError> {
        in_time(deadline)?;
        let proposals = if let Some(level) = self.for_lines.pop() {
            self.seeds = seeds::seeds(level, |_| true);
            self.follow_lines(&[], deadline)?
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
        // A page full of grids has more seeds than one round tries. A puzzle beside yesterday's solution has not.
        let has_found_more = std::mem::replace(&mut self.known_before, known.len()) < known.len();
        let may_be_full = known.len() + usize::from(has_found_more) > 2;
        if may_be_full && !self.seeds.is_empty() && self.extra_rounds < MAX_GRIDS {
            self.extra_rounds += 1;
        } else if let Some(level) = self.for_lines.pop_if(|level| is_worth_searching(level, MOST_FURTHER_PIXELS)) {
            self.seeds = seeds::seeds(level, |middle| !is_within(known, middle));
        } else {
            return Ok(None);
        }
        let proposals = self.follow_lines(known, deadline)?;
        Ok(Some(self.only_new(proposals)))
    }

    fn only_new(&mut self, mut proposals: Vec<Proposal>) -> Vec<Proposal> {
        proposals.retain(|proposal| {
            let mesh = &proposal.mesh;
            let shown = mesh.size.cells().filter(|&cell| self.pyramid.contains(mesh.at(Mesh::middle_of(cell)))).count();
            let is_new = shown as f32 >= LEAST_SHOWN * mesh.size.area() as f32
                && !self.proposed.iter().any(|old| old.is_like(mesh, 0.15));
            self.proposed.extend(is_new.then(|| proposal.mesh.clone()));
            is_new
        });
        proposals
    }

    fn follow_lines(&mut self, known: &[&Mesh], deadline: &Deadline) -> Result<Vec<Proposal>, PictureError> {
        let (mut tried, earlier) = (0, self.grown.len());
        while tried < MOST_SEEDS
            && self.grown.len() < earlier + MOST_LATTICES
            && let Some(seed) = self.seeds.pop()
        {
            if is_within(known, seed.in_picture(Point::new(0.5, 0.5)))
                || self.grown.iter().any(|growth| growth.covers(&seed))
            {
                continue;
            }
            in_time(deadline)?;
            tried += 1;
            self.grown.extend(Growth::from_seed(self.pyramid, seed));
        }
        // Beside a grid that is known, only a well ruled one counts.
        let fewest_lines = if known.is_empty() { frame::FEWEST_LINES } else { frame::WELL_LINED };
        let framed = self.grown[earlier..]
            .par_iter()
            .flat_map_iter(|growth| frame::proposals(self.pyramid, growth, fewest_lines));
        let mut proposals: Vec<Proposal> = framed.collect();
        // Nine by nine cells of a larger grid have all their lines too, so the whole comes first.
        proposals.sort_by(|a, b| {
            b.mesh.size.max(Size::CLASSIC).cmp(&a.mesh.size.max(Size::CLASSIC)).then(b.lines.total_cmp(&a.lines))
        });
        Ok(proposals)
    }
}

/// Plain paper costs little to search. Where there is print, about a quarter of the pixels differ from their neighbour.
fn is_worth_searching(level: &Level, most_pixels: usize) -> bool {
    let printed_pixels = || 4 * level.greys.windows(2).filter(|pair| pair[0] != pair[1]).count();
    level.greys.len() <= most_pixels || (level.greys.len() <= MOST_PLAIN_PIXELS && printed_pixels() <= most_pixels)
}

/// The cells of a small grid may prove to be the boxes of a larger one, so the search goes on within it.
fn is_within(meshes: &[&Mesh], point: Point) -> bool {
    meshes.iter().any(|mesh| mesh.size >= Size::CLASSIC && mesh.contains(point))
}
