//! What was read from one grid, and the steps that lead to it.

use super::alphabet::Alphabet;
use super::candidate::GridCandidate;
use super::raster::Pyramid;
use super::settle::{self, Settled};
use super::{PictureError, Pixels, Point, borders, clues, digits, notes, patch, variant};
use crate::grid::CellSet;
use crate::puzzle::{Pencil, Puzzle, RULE_IN_PICTURE};
use crate::solver::{Deadline, Verdict};
use crate::text::{Message, message};

/// What was read from one grid of a picture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The game: its size and rules, the clues, the player's digits, and their pencil marks as notes. Where nothing
    /// tells the player's digits from the clues, all are clues. [`Puzzle::shown`] is every large digit.
    ///
    /// If the picture seems to show a rule that is not read, the puzzle [has unread rules](Puzzle::has_unread_rules).
    pub puzzle: Puzzle,
    /// The cells, filled or blank, whose large digit a person should compare with the picture.
    pub doubtful: CellSet,
    /// The cells whose cage, sum or region a person should compare with the picture.
    pub doubtful_rules: CellSet,
    /// The cells whose pencil marks could not be read, and are left out.
    pub unread_marks: CellSet,
    /// What else was assumed or is unsure. The user should be told.
    pub remarks: Vec<Message>,
    /// The grid's top left, top right, bottom right and bottom left corner, as its digits stand.
    /// A corner that was cut off lies outside the picture.
    pub corners: [Point; 4],
    /// The grid alone, upright and square, with its cells evenly spaced.
    pub straightened: Pixels,
}

impl Reading {
    pub(super) fn of(pyramid: &Pyramid, candidate: &GridCandidate, deadline: &Deadline) -> Result<Self, PictureError> {
        let mesh = &candidate.mesh;
        let (borders, lines) = (borders::borders(pyramid, mesh), variant::diagonal_lines(pyramid, mesh));
        let cells = digits::weigh(pyramid, candidate, &lines);
        let (rules, sums) =
            variant::read(pyramid, mesh, candidate.killer_sums.clone(), &borders, &lines, &digits::likeliest(&cells));
        let own = clues::entries(pyramid, mesh, &cells, &rules[0].rules(), deadline)?;
        let Settled { mut puzzle, doubtful, doubtful_rules, verdict } = settle::settle(&cells, &rules, own, deadline)?;
        let notes = notes::read(pyramid, mesh, &cells, puzzle.digits().blanks(), sums.as_ref());
        puzzle.set_pencil(Pencil::of_notes(&notes.marks, &puzzle.rules, &puzzle.digits()));

        let mut remarks = Vec::from_iter(candidate.alphabet.and_then(Alphabet::remark));
        remarks.extend(own.are_unsure.then(|| message!("picture-unsure-clues")));
        let is_open = verdict == Verdict::Multiple;
        if variant::shows_further_rule(pyramid, mesh, &borders, &puzzle, candidate.has_sums(), is_open) {
            puzzle.add_unread_rule(RULE_IN_PICTURE);
        } else if is_open {
            remarks.push(message!("picture-several-solutions"));
        } else if matches!(verdict, Verdict::None | Verdict::Conflict) && puzzle.rules.draft().is_drawn_on() {
            remarks.push(message!("picture-rules-unsolvable"));
        }
        Ok(Self {
            puzzle,
            doubtful,
            doubtful_rules,
            unread_marks: notes.unread,
            remarks,
            corners: mesh.corners(),
            straightened: patch::straightened(pyramid, mesh),
        })
    }
}
