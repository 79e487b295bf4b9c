//! The solutions of a grid that has more than one: how many, each in turn, and what they all share.

use crate::app::job::{self, Job, Runner};
use crate::diagnose::{self, Possibilities};
use crate::document::Edit;
use crate::grid::Grid;
use crate::solver::{self, Count, DEFAULT_TIMEOUT, Progress};

/// How many solutions can be stepped through.
const MOST_LISTED: usize = 1000;
/// Where counting stops unless the user asks for more.
const FIRST_COUNT_LIMIT: u64 = 100_000;

pub(crate) enum SolutionFinding {
    Listed(Vec<Grid>, Option<Box<Possibilities>>),
    Counted(Count),
}

#[derive(Clone, Copy)]
pub(crate) enum SolutionsCommand {
    Previous,
    Next,
    ShowCertain(bool),
    /// Count with no limit, until it is done or cancelled.
    CountAll,
}

pub(crate) struct Solutions {
    runner: Runner<SolutionFinding>,
    clues: Grid,
    listing: Option<Job>,
    listed: Vec<Grid>,
    possibilities: Option<Box<Possibilities>>,
    counting: Option<Job>,
    counted_so_far: Progress,
    count: Option<Count>,
    shown_before: Option<Grid>,
    shows_certain: bool,
}

impl Solutions {
    pub(super) fn start(clues: Grid, runner: Runner<SolutionFinding>) -> Self {
        let listing = runner.start(move |job| {
            let deadline = job.within(DEFAULT_TIMEOUT);
            let listed = solver::solutions(&clues, MOST_LISTED, &deadline);
            SolutionFinding::Listed(listed, diagnose::possibilities(&clues, &deadline).map(Box::new))
        });
        let mut solutions = Self {
            runner,
            clues,
            listing: Some(listing),
            listed: Vec::new(),
            possibilities: None,
            counting: None,
            counted_so_far: Progress::default(),
            count: None,
            shown_before: None,
            shows_certain: false,
        };
        solutions.count_up_to(FIRST_COUNT_LIMIT);
        solutions
    }

    fn count_up_to(&mut self, limit: u64) {
        self.counted_so_far = Progress::default();
        let (clues, progress) = (self.clues, self.counted_so_far.clone());
        self.counting = Some(self.runner.start(move |job| {
            let count = || solver::count_in_parallel(&clues, limit, &job.until_cancelled(), &progress);
            // A count may never end, so it has threads of its own and holds up no other job.
            SolutionFinding::Counted(match rayon::ThreadPoolBuilder::new().build() {
                Ok(pool) => pool.install(count),
                Err(_) => count(),
            })
        }));
    }

    /// How many solutions have been found.
    pub(crate) fn found(&self) -> u64 {
        self.count.map_or(2, |count| count.count).max(self.counted_so_far.found())
    }

    /// Whether those are all.
    pub(crate) fn is_exact(&self) -> bool {
        self.count.is_some_and(|count| count.complete)
    }

    /// The count, while it runs.
    pub(crate) fn counting(&self) -> Option<&Job> {
        self.counting.as_ref().filter(|job| job.is_running())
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
        self.listing.iter().chain(&self.counting).any(Job::is_running)
    }

    pub(super) fn receive(&mut self, finding: SolutionFinding) {
        match finding {
            SolutionFinding::Listed(listed, possibilities) => {
                (self.listed, self.possibilities) = (listed, possibilities)
            }
            SolutionFinding::Counted(count) => (self.count, self.counted_so_far) = (Some(count), Progress::default()),
        }
    }

    pub(super) fn apply(&mut self, command: SolutionsCommand, shown: &Grid) -> Option<Edit> {
        let other = match command {
            SolutionsCommand::Previous => self.before(shown)?,
            SolutionsCommand::Next => self.after(shown)?,
            SolutionsCommand::ShowCertain(certain) => {
                self.shows_certain = certain;
                return None;
            }
            SolutionsCommand::CountAll => {
                self.count_up_to(u64::MAX);
                return None;
            }
        };
        (self.shown_before, self.shows_certain) = (Some(*shown), false);
        Some(Edit::ShowSolution(other))
    }

    pub(super) fn cancel(&mut self, which: &impl Fn(&Job) -> bool) -> bool {
        job::stop(&mut self.listing, which) | job::stop(&mut self.counting, which)
    }
}
