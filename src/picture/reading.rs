//! What was read from one grid, and the steps that lead to it.

use super::candidate::GridCandidate;
use super::raster::Pyramid;
use super::settle::{self, Settled};
use super::{PictureError, Pixels, Point, Variant, clues, digits, notes, patch, ruling};
use crate::grid::{CellSet, Grid};
use crate::puzzle::{Pencil, Puzzle};
use crate::solver::Deadline;

/// What was read from one grid of a picture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The game: the clues, the player's digits, and their pencil marks as notes. Where nothing tells the player's
    /// digits from the clues, all are clues. [`Puzzle::shown`] is every large digit.
    pub puzzle: Puzzle,
    /// The large digits, without those that the player wrote by hand.
    pub grid: Grid,
    /// The cells, filled or blank, whose large digit a person should compare with the picture.
    pub doubtful: CellSet,
    /// The cells whose pencil marks could not be read, and are left out.
    pub unread_marks: CellSet,
    /// What the grid looks like, if not a classic sudoku.
    pub variant: Option<Variant>,
    /// The grid's top left, top right, bottom right and bottom left corner, as its digits stand.
    /// A corner that was cut off lies outside the picture.
    pub corners: [Point; 4],
    /// The grid alone, upright and square, with its cells at exact ninths.
    pub straightened: Pixels,
}

impl Reading {
    pub(super) fn of(pyramid: &Pyramid, candidate: &GridCandidate, deadline: &Deadline) -> Result<Self, PictureError> {
        let (mesh, cells) = (&candidate.mesh, digits::weigh(pyramid, candidate));
        let own = clues::entries(pyramid, mesh, &cells, deadline)?;
        let Settled { clues, entries, doubtful, is_proper } = settle::settle(&cells, own, deadline)?;
        let mut puzzle = Puzzle { entries, ..clues.into() };
        let variant = Variant::seen_in(&candidate.answers, &ruling::borders(pyramid, mesh), is_proper);
        // A killer's sums would pass for marks.
        let blank = if variant == Some(Variant::Killer) { CellSet::EMPTY } else { !puzzle.digits().filled() };
        let notes = notes::read(pyramid, mesh, &cells, blank);
        puzzle.set_pencil(Pencil::of_notes(&notes.marks, &puzzle.rules, &puzzle.digits()));
        Ok(Self {
            grid: if own.are_handwritten { clues } else { puzzle.digits() },
            puzzle,
            doubtful,
            unread_marks: notes.unread,
            variant,
            corners: mesh.corners(),
            straightened: patch::straightened(pyramid, mesh),
        })
    }
}
