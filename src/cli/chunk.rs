//! The unit of work: some puzzles that follow one another in the input.

use std::ops::Range;

use super::photo::{Contents, Photo, Scanned};
use super::report::cell_names;
use crate::grid::{CellSet, Grid};
use crate::puzzle::Puzzle;

/// Some puzzles that follow one another. Most have only clues, so anything else is stored apart.
#[derive(Clone, Default)]
pub(super) struct Chunk {
    /// How many puzzles came before.
    pub(super) first: u64,
    pub(super) grids: Vec<Grid>,
    /// The puzzles that have more than clues, by their place in `grids`.
    pub(super) details: Vec<(usize, Puzzle)>,
    /// A picture that is still to be read. It has a chunk to itself.
    pub(super) photo: Option<Photo>,
    /// Once that is read, what is unsure about each of `grids`.
    pub(super) doubts: Vec<Doubts>,
    /// Whether some puzzle came with work of the player's, even if `details` leaves them out.
    pub(super) has_play: bool,
    pub(super) loss: Loss,
    /// The causes of damaged records, by the place in `grids` before which they stand.
    pub(super) damaged: Vec<(usize, String)>,
    /// Lines for standard error.
    pub(super) warnings: Vec<String>,
    /// How many bytes of all inputs lie behind its end.
    pub(super) position: u64,
}

/// The cells of a picture's grid whose digit is doubtful, and those whose marks were left out.
#[derive(Clone, Copy)]
pub(super) struct Doubts {
    pub(super) digits: CellSet,
    pub(super) marks: CellSet,
}

/// How much of the input was lost.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Loss {
    #[default]
    None,
    /// Single records.
    Damaged,
    /// An input, or the rest of one.
    CutShort,
}

/// What could and could not be read.
#[derive(Clone, Copy, Default)]
pub(super) struct ReadSummary {
    pub(super) puzzles: u64,
    pub(super) loss: Loss,
}

impl ReadSummary {
    pub(super) fn add(&mut self, chunk: &Chunk) {
        self.puzzles += chunk.grids.len() as u64;
        self.loss = self.loss.max(chunk.loss);
    }
}

/// A stretch of a chunk.
pub(super) enum Part<'a> {
    /// The puzzles at these places.
    Puzzles(Range<usize>),
    Damaged(&'a str),
}

impl Chunk {
    /// How much it holds, of puzzles and of messages.
    pub(super) fn len(&self) -> usize {
        self.grids.len() + self.warnings.len() + usize::from(self.photo.is_some())
    }

    /// Notes that the input `name` could not be read, with a line of output for it if it `keeps_place`.
    pub(super) fn refuse(&mut self, name: &str, cause: String, keeps_place: bool) {
        self.loss = Loss::CutShort;
        self.warnings.push(format!("{name}: {cause}"));
        self.damaged.extend(keeps_place.then_some((self.grids.len(), cause)));
    }

    /// Adds a puzzle, with all that it has if `keeps_details`.
    pub(super) fn push(&mut self, puzzle: Puzzle, keeps_details: bool) {
        self.grids.push(puzzle.clues);
        self.has_play |= puzzle.is_started();
        if keeps_details && puzzle != Puzzle::from(puzzle.clues) {
            self.details.push((self.grids.len() - 1, puzzle));
        }
    }

    /// Turns the picture, if there is one, into its puzzles or the reason why there are none.
    pub(super) fn read_photo(&mut self) {
        let Some(photo) = self.photo.take() else { return };
        let Contents { grids, remarks } = match photo.read() {
            Ok(contents) => contents,
            Err(cause) => return self.refuse(&photo.name, cause, photo.keeps_place),
        };
        let is_one_of_several = grids.len() > 1;
        for (grid, number) in grids.into_iter().zip(1..) {
            let name = if is_one_of_several { format!("{}: grid {number}", photo.name) } else { photo.name.clone() };
            match grid {
                Ok(scanned) => self.push_scanned(&name, scanned, photo.warns),
                Err(cause) => self.refuse(&name, cause, photo.keeps_place || is_one_of_several),
            }
        }
        self.warnings.extend(remarks.into_iter().map(|remark| format!("{}: {remark}", photo.name)));
    }

    fn push_scanned(&mut self, name: &str, Scanned { puzzle, doubtful, unread_marks }: Scanned, warns: bool) {
        let lists = [
            ("check these doubtful cells against the picture", doubtful),
            ("the pencil marks of these cells could not be read", unread_marks),
        ];
        for (what, cells) in lists.into_iter().filter(|(_, cells)| warns && !cells.is_empty()) {
            self.warnings.push(format!("{name}: {what}: {}", cell_names(cells).join(",")));
        }
        self.doubts.push(Doubts { digits: doubtful, marks: unread_marks });
        self.push(puzzle, true);
    }

    /// The puzzles and the damaged records between them, in order.
    pub(super) fn parts(&self) -> Vec<Part<'_>> {
        let (mut parts, mut start) = (Vec::new(), 0);
        for (place, cause) in &self.damaged {
            parts.extend([Part::Puzzles(start..*place), Part::Damaged(cause)]);
            start = *place;
        }
        parts.push(Part::Puzzles(start..self.grids.len()));
        parts.retain(|part| !matches!(part, Part::Puzzles(places) if places.is_empty()));
        parts
    }

    pub(super) fn puzzle(&self, place: usize) -> Puzzle {
        self.details_of(place).cloned().unwrap_or_else(|| self.grids[place].into())
    }

    /// Empty if the puzzle has none, or the command did not ask for more than clues.
    pub(super) fn name(&self, place: usize) -> &str {
        self.details_of(place).map_or("", |puzzle| &puzzle.name)
    }

    fn details_of(&self, place: usize) -> Option<&Puzzle> {
        self.details.binary_search_by_key(&place, |(place, _)| *place).ok().map(|at| &self.details[at].1)
    }

    /// Whether the puzzle at `place` is the first thing in the output.
    pub(super) fn is_first(&self, place: usize) -> bool {
        self.first == 0 && place == 0
    }
}
