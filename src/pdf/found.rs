//! One grid of a PDF.

use std::sync::Arc;

use hayro::kurbo::Rect;

use crate::grid::{CellSet, Grid};
use crate::picture::Reading;
use crate::puzzle::Puzzle;
use crate::solver::{Deadline, Verdict};

/// One grid of a PDF.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FoundGrid {
    /// The puzzle with its rules, named after its caption.
    pub puzzle: Puzzle,
    /// Its page, counted from 1.
    pub page: usize,
    /// The cells whose digit a person should compare with the page.
    pub doubtful: CellSet,
    /// The digits of the answer that the PDF gives for it.
    pub answer: Option<Grid>,
    /// What was seen, if it had to be read as a picture. In a long document only the first grids keep their pixels.
    pub reading: Option<Arc<Reading>>,
    /// Whether we printed it, and it came with its data.
    pub(super) is_own: bool,
    /// Whether that data says that it only stands in for a solution.
    pub(super) is_repeat: bool,
    /// Its place on the rendered page.
    pub(super) area: Rect,
}

impl FoundGrid {
    pub(super) fn new(puzzle: Puzzle, page: usize, area: Rect) -> Self {
        Self {
            puzzle,
            page,
            area,
            doubtful: CellSet::EMPTY,
            answer: None,
            reading: None,
            is_own: false,
            is_repeat: false,
        }
    }

    /// Whether it is a mere template, with no digit and no rule.
    pub(super) fn is_blank(&self) -> bool {
        let Puzzle { rules, .. } = &self.puzzle;
        self.puzzle.shown().is_empty() && !rules.draft().is_drawn_on() && !self.puzzle.has_unread_rules()
    }
}

/// Whether a short search shows that `puzzle` has exactly one solution.
pub(super) fn is_proper(puzzle: &Puzzle) -> bool {
    puzzle.solve(2, &Deadline::after(std::time::Duration::from_secs(2))).verdict == Verdict::Unique
}
