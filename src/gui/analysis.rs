//! What is known of the current clues. Each part is worked out in the background when it is first wanted.

use std::time::Duration;

use eframe::egui::Context;

use super::job::Job;
use crate::diagnose::{self, Diagnosis, Possibilities};
use crate::document::Sheet;
use crate::explain::{self, Difficulty};
use crate::grid::Grid;
use crate::solver::{self, Count, DEFAULT_TIMEOUT, Engine, Outcome, Progress, Verdict};

/// How many solutions can be stepped through.
const MOST_LISTED: usize = 1000;
/// Where counting stops unless the user asks for more.
const FIRST_COUNT_LIMIT: u64 = 100_000;

pub(super) struct Analysis {
    context: Context,
    clues: Grid,
    outcome: Job<Outcome>,
    rating: Option<Job<Option<Difficulty>>>,
    pub(super) diagnosis: Option<Job<Diagnosis>>,
    pub(super) several: Option<Several>,
    /// Whether the list of likely typos goes beyond the first few.
    pub(super) more_typos: bool,
}

/// The solutions of a grid that has more than one.
pub(super) struct Several {
    pub(super) listed: Job<(Vec<Grid>, Option<Possibilities>)>,
    pub(super) count: Job<Count>,
    pub(super) counted: Progress,
    /// The solution that was on show before the user stepped on.
    pub(super) before: Option<Grid>,
    /// Show what all solutions share, in place of one of them.
    pub(super) shows_certain: bool,
}

impl Analysis {
    pub(super) fn of(context: &Context, clues: Grid) -> Self {
        let outcome = Job::start(context, move |job| Engine::Fast.solve(&clues, 2, &job.within(DEFAULT_TIMEOUT)));
        let context = context.clone();
        Self { context, clues, outcome, rating: None, diagnosis: None, several: None, more_typos: false }
    }

    pub(super) fn clues(&self) -> Grid {
        self.clues
    }

    pub(super) fn verdict(&self) -> Option<Verdict> {
        self.outcome.result().map(|outcome| outcome.verdict)
    }

    pub(super) fn difficulty(&self) -> Option<&Difficulty> {
        self.rating.as_ref()?.result()?.as_ref()
    }

    /// The solution, if there is exactly one. A key that comes hard on an edit waits a moment for the verdict.
    pub(super) fn only_solution(&mut self) -> Option<Grid> {
        self.outcome.wait(Duration::from_millis(200));
        self.outcome.result().filter(|outcome| outcome.verdict == Verdict::Unique)?.solution
    }

    /// Takes in results, and starts the work that `sheet` now calls for.
    pub(super) fn advance(&mut self, sheet: &Sheet) {
        self.outcome.poll();
        let (context, clues, verdict) = (&self.context, self.clues, self.verdict());
        if verdict == Some(Verdict::Unique) {
            let start = || Job::start(context, move |job| explain::rate(&clues, &job.until_cancelled()).ok());
            self.rating.get_or_insert_with(start).poll();
        }
        if sheet.settled {
            let start = || Job::start(context, move |job| diagnose::diagnose(&clues, &job.within(DEFAULT_TIMEOUT)));
            self.diagnosis.get_or_insert_with(start);
        }
        if verdict == Some(Verdict::Multiple) && sheet.puzzle.solution.is_some() {
            self.several.get_or_insert_with(|| Several::of(context, clues));
        } else {
            // Its panel is gone, and with it the Cancel of a count that may never end.
            self.several = None;
        }
        self.diagnosis.iter_mut().for_each(Job::poll);
        if let Some(several) = &mut self.several {
            several.listed.poll();
            several.count.poll();
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.outcome.is_running()
            || self.rating.as_ref().is_some_and(Job::is_running)
            || self.diagnosis.as_ref().is_some_and(Job::is_running)
            || self.several.as_ref().is_some_and(|several| several.listed.is_running() || several.count.is_running())
    }
}

impl Several {
    fn of(context: &Context, clues: Grid) -> Self {
        let listed = Job::start(context, move |job| {
            let deadline = job.within(DEFAULT_TIMEOUT);
            (solver::solutions(&clues, MOST_LISTED, &deadline), diagnose::possibilities(&clues, &deadline))
        });
        let (count, counted) = count(context, clues, FIRST_COUNT_LIMIT);
        Self { listed, count, counted, before: None, shows_certain: false }
    }

    /// Counts with no limit, until it is done or cancelled.
    pub(super) fn count_all(&mut self, context: &Context, clues: Grid) {
        (self.count, self.counted) = count(context, clues, u64::MAX);
    }
}

fn count(context: &Context, clues: Grid, limit: u64) -> (Job<Count>, Progress) {
    let counted = Progress::default();
    let theirs = counted.clone();
    let job = Job::start(context, move |job| {
        let count = || solver::count_in_parallel(&clues, limit, &job.until_cancelled(), &theirs);
        // A count may never end, so it has threads of its own and holds up no other job.
        match rayon::ThreadPoolBuilder::new().build() {
            Ok(pool) => pool.install(count),
            Err(_) => count(),
        }
    });
    (job, counted)
}
