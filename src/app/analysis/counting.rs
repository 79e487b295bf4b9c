//! How many solutions a grid with several has: an estimate at once, and the exact number when that is quick or asked for.

use std::time::Duration;

use crate::app::job::{self, Job, Runner};
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::solver::{self, Progress};

/// An exact count that takes less is made without being asked for.
const QUICK_COUNT: Duration = Duration::from_millis(100);
/// A variant whose estimate takes longer gets none, since one is begun at every change.
const LONGEST_ESTIMATE: Duration = Duration::from_millis(1500);
/// The user is told beforehand of a count that takes longer.
const LONG_COUNT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Figure {
    Exactly(u128),
    About(f64),
}

pub(crate) enum CountFinding {
    Figure(Option<Figure>),
    /// How long an exact count would take.
    Forecast(Option<Duration>),
}

pub(crate) struct Counting {
    runner: Runner<CountFinding>,
    /// The clues, if the puzzle is a classic. Only then can any number of solutions be counted.
    classic: Option<Grid>,
    estimating: Job,
    figure: Option<Figure>,
    forecasting: Option<Job>,
    forecast: Option<Duration>,
    counting: Option<Job>,
    progress: Progress,
}

impl Counting {
    /// `before` is the figure of the grid one key ago. It stays for the moment until the new one comes, or the line
    /// that shows it would flicker as the user types.
    pub(super) fn start(puzzle: &Puzzle, before: Option<Figure>, runner: Runner<CountFinding>) -> Self {
        let (rules, clues) = (puzzle.rules.clone(), puzzle.clues);
        let classic = rules.is_classic().then_some(clues);
        let estimating = runner.start(move |job| {
            let deadline = if classic.is_some() { job.until_cancelled() } else { job.within(LONGEST_ESTIMATE) };
            CountFinding::Figure(solver::estimate_under(&rules, &clues, &deadline).map(|found| {
                let exact = found.exact.or_else(|| solver::count_within(&classic?, QUICK_COUNT, &deadline));
                exact.map_or(Figure::About(found.estimate), Figure::Exactly)
            }))
        });
        let progress = Progress::default();
        Self {
            runner,
            classic,
            estimating,
            figure: before,
            forecasting: None,
            forecast: None,
            counting: None,
            progress,
        }
    }

    pub(crate) fn figure(&self) -> Option<Figure> {
        self.figure
    }

    /// Whether there is only an estimate, and no count under way.
    pub(crate) fn can_count_all(&self) -> bool {
        let is_estimated = !self.estimating.is_running() && matches!(self.figure, Some(Figure::About(_)));
        is_estimated && self.classic.is_some() && self.counting().is_none()
    }

    /// Whether there is an estimate, and no way to count.
    pub(crate) fn is_estimate_only(&self) -> bool {
        self.classic.is_none() && matches!(self.figure, Some(Figure::About(_)))
    }

    /// How long counting them all would take, if that is long.
    pub(crate) fn long_forecast(&self) -> Option<Duration> {
        self.forecast.filter(|&time| time > LONG_COUNT)
    }

    /// The exact count, while it runs.
    pub(crate) fn counting(&self) -> Option<(&Job, &Progress)> {
        self.counting.as_ref().filter(|job| job.is_running()).map(|job| (job, &self.progress))
    }

    pub(super) fn is_busy(&self) -> bool {
        self.estimating.is_running() || self.forecasting.iter().chain(&self.counting).any(Job::is_running)
    }

    /// While the exact count is on offer, finds out how long it would take. The forecast goes with the offer.
    pub(super) fn follow(&mut self, is_on_offer: bool) {
        if !is_on_offer {
            self.counting = None;
        } else if let Some(clues) = self.classic.filter(|_| self.can_count_all() && self.forecasting.is_none()) {
            let forecast = move |job: &job::Control| solver::time_to_count(&clues, &job.until_cancelled());
            self.forecasting = Some(self.runner.start(move |job| CountFinding::Forecast(forecast(job))));
        }
    }

    pub(super) fn count_all(&mut self) {
        let Some(clues) = self.classic else { return };
        self.progress = Progress::default();
        let progress = self.progress.clone();
        self.counting = Some(self.runner.start(move |job| {
            let total =
                job::on_own_threads(|| solver::count_exactly(&clues, u128::MAX, &job.until_cancelled(), &progress));
            CountFinding::Figure(total.complete.then_some(Figure::Exactly(total.count)))
        }));
    }

    pub(super) fn receive(&mut self, finding: CountFinding) {
        match finding {
            CountFinding::Figure(figure) => self.figure = figure.or(self.figure),
            CountFinding::Forecast(time) => self.forecast = time,
        }
    }

    pub(super) fn cancel(&mut self, which: &impl Fn(&Job) -> bool) -> bool {
        job::stop(&mut self.counting, which)
    }
}
