//! The unit of work: some puzzles that follow one another in the input.

use std::ops::Range;

use crate::format::Puzzle;
use crate::grid::{CellSet, Grid};

/// Some puzzles that follow one another. All that most of them have is clues, so the rest is kept apart.
#[derive(Default)]
pub(super) struct Chunk {
    /// How many puzzles came before.
    pub(super) first: u64,
    pub(super) grids: Vec<Grid>,
    /// The puzzles that have more than clues, by their place in `grids`.
    pub(super) details: Vec<(usize, Puzzle)>,
    /// The doubtful cells of puzzles that were read from pictures, by their place in `grids`.
    pub(super) doubts: Vec<(usize, CellSet)>,
    /// The causes of damaged records, by the place in `grids` before which they stand.
    pub(super) damaged: Vec<(usize, String)>,
    /// Lines for standard error.
    pub(super) warnings: Vec<String>,
    /// How many bytes of all inputs lie behind its end.
    pub(super) position: u64,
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
        self.grids.len() + self.warnings.len()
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
        at(&self.details, place).cloned().unwrap_or_else(|| self.grids[place].into())
    }

    pub(super) fn doubtful_cells(&self, place: usize) -> CellSet {
        at(&self.doubts, place).copied().unwrap_or_default()
    }

    /// Whether the puzzle at `place` is the first thing in the output.
    pub(super) fn is_first(&self, place: usize) -> bool {
        self.first == 0 && place == 0
    }
}

fn at<T>(sparse: &[(usize, T)], place: usize) -> Option<&T> {
    sparse.binary_search_by_key(&place, |(place, _)| *place).ok().map(|found| &sparse[found].1)
}
