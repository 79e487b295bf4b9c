//! The solutions of a grid that has more than one: each in turn, and what they all share.

use crate::app::job::{self, Job, Runner};
use crate::diagnose::{self, Possibilities};
use crate::document::Edit;
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::solver::{self, DEFAULT_TIMEOUT};

/// How many solutions can be stepped through.
const MOST_LISTED: usize = 1000;

pub(crate) struct SolutionFinding(Vec<Grid>, Option<Box<Possibilities>>);

#[derive(Clone, Copy)]
pub(crate) enum SolutionsCommand {
    Previous,
    Next,
    ShowCertain(bool),
}

pub(crate) struct Solutions {
    listing: Option<Job>,
    listed: Vec<Grid>,
    possibilities: Option<Box<Possibilities>>,
    shown_before: Option<Grid>,
    shows_certain: bool,
}

impl Solutions {
    pub(super) fn start(Puzzle { rules, clues, .. }: Puzzle, runner: &Runner<SolutionFinding>) -> Self {
        let listing = runner.start(move |job| {
            let deadline = job.within(DEFAULT_TIMEOUT);
            let listed = solver::solutions_under(&rules, &clues, MOST_LISTED, &deadline);
            SolutionFinding(listed, diagnose::possibilities_under(&rules, &clues, &deadline).map(Box::new))
        });
        Self {
            listing: Some(listing),
            listed: Vec::new(),
            possibilities: None,
            shown_before: None,
            shows_certain: false,
        }
    }

    /// Whether there are solutions to step through.
    pub(crate) fn is_listed(&self) -> bool {
        !self.listed.is_empty()
    }

    /// Where `shown` stands in the list. Another engine may have found a solution that is not in it.
    pub(crate) fn index_of(&self, shown: &Grid) -> Option<usize> {
        self.listed.iter().position(|solution| solution == shown)
    }

    pub(crate) fn before(&self, shown: &Grid) -> Option<Grid> {
        self.listed.get(self.index_of(shown)?.checked_sub(1)?).copied()
    }

    pub(crate) fn after(&self, shown: &Grid) -> Option<Grid> {
        self.listed.get(self.index_of(shown).map_or(0, |index| index + 1)).copied()
    }

    pub(crate) fn possibilities(&self) -> Option<&Possibilities> {
        self.possibilities.as_deref()
    }

    /// The solution that was on show before the user stepped on.
    pub(crate) fn shown_before(&self) -> Option<Grid> {
        self.shown_before
    }

    /// Whether to show what all solutions share, in place of one of them.
    pub(crate) fn shows_certain(&self) -> bool {
        self.shows_certain
    }

    pub(super) fn is_busy(&self) -> bool {
        self.listing.as_ref().is_some_and(Job::is_running)
    }

    pub(super) fn receive(&mut self, SolutionFinding(listed, possibilities): SolutionFinding) {
        (self.listed, self.possibilities) = (listed, possibilities);
    }

    pub(super) fn apply(&mut self, command: SolutionsCommand, shown: &Grid) -> Option<Edit> {
        let other = match command {
            SolutionsCommand::Previous => self.before(shown)?,
            SolutionsCommand::Next => self.after(shown)?,
            SolutionsCommand::ShowCertain(certain) => {
                self.shows_certain = certain;
                return None;
            }
        };
        (self.shown_before, self.shows_certain) = (Some(*shown), false);
        Some(Edit::ShowSolution(other))
    }

    pub(super) fn cancel(&mut self, which: &impl Fn(&Job) -> bool) -> bool {
        job::stop(&mut self.listing, which)
    }
}
