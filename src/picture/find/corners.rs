//! Finding the grid near four corners that a person placed.

use super::frame::{self, Frame, Survey};
use super::growth::Growth;
use super::lattice::Lattice;
use super::{Finder, Proposal, glyphs};
use crate::grid::Size;
use crate::picture::geometry::{Axis, Perspective};
use crate::picture::raster::Pyramid;
use crate::picture::{PictureError, Point};

/// A grid counts as the one that was meant if its corners are within this many cells of those given.
const TOLERANCE: f32 = 1.3;
/// The numbers of cells along a side that seeds are made for. They grow in grids of the sizes between them too.
const SIDES: [f32; 7] = [9.0, 16.0, 14.0, 12.0, 7.5, 5.7, 4.2];
/// The smallest cell that is read, in pixels.
const SMALLEST_PITCH: f32 = 5.0;

/// The mesh of the corners as they are, and those of the lines and digits close to it.
pub(in crate::picture) fn near(pyramid: &Pyramid, corners: [Point; 4]) -> Result<Vec<Proposal>, PictureError> {
    let view = clockwise(corners).and_then(|corners| Perspective::of_square(corners, 9.0));
    let lattice = Lattice::flat(view.ok_or(PictureError::BadCorners)?);
    let mut survey = Survey::new(pyramid, lattice.clone(), 0.0);
    let is_readable = |given: &Proposal| given.mesh.pitch() >= SMALLEST_PITCH && pyramid.contains(given.mesh.middle());
    let given = survey.proposal(Frame::default()).filter(is_readable).ok_or(PictureError::BadCorners)?;

    // Rough corners put the lines anywhere within a cell, so seeds start at thirds of one.
    let mut found = Vec::new();
    let mut grown: Vec<Growth> = Vec::new();
    let places = [4.0, 2.67, 6.33].into_iter().flat_map(|x| [4.0, 2.67, 6.33].map(|y| Point::new(x, y)));
    for (side, place) in SIDES.into_iter().flat_map(|side| places.clone().map(move |place| (side, place))) {
        let [right, down] = Axis::BOTH.map(|axis| lattice.step(place, axis) * (9.0 / side));
        let is_needed = side == 9.0
            || !found.iter().any(|proposal: &Proposal| proposal.is_ruled && proposal.mesh.size >= Size::CLASSIC);
        let seed = Perspective::of_cell(lattice.at(place), right, down).filter(|_| is_needed);
        let seed = seed.filter(|seed| !grown.iter().any(|growth| growth.covers(seed)));
        if let Some(growth) = seed.and_then(|seed| Growth::from_seed(pyramid, seed)) {
            found.extend(frame::proposals(pyramid, &growth, frame::FEWEST_LINES));
            grown.push(growth);
        }
    }
    found.extend(survey.fitted_proposal(Frame::default()));
    found.extend(Finder::new(pyramid).for_digits.into_iter().flat_map(|level| glyphs::proposals(pyramid, level)));

    let mut proposals = vec![given];
    for proposal in found {
        let is_new = !proposals.iter().any(|other| other.mesh.is_like(&proposal.mesh, 0.05));
        if is_new && proposals[0].mesh.distance(&proposal.mesh) < TOLERANCE {
            proposals.push(proposal);
        }
    }
    Ok(proposals)
}

/// The corners from the top left round, if they make a convex shape.
fn clockwise(mut corners: [Point; 4]) -> Option<[Point; 4]> {
    let middle = corners.iter().fold(Point::default(), |sum, &corner| sum + corner * 0.25);
    let angle = |corner: &Point| (corner.y - middle.y).atan2(corner.x - middle.x);
    corners.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
    let side = |index: usize| corners[(index + 1) % 4] - corners[index % 4];
    (0..4).all(|index| side(index).cross(side(index + 1)) > 0.0).then_some(corners)
}
