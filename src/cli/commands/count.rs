//! `count`

use std::sync::Mutex;

use clap::Args;
use rayon::ThreadPoolBuilder;
use serde::Serialize;

use crate::cli::input::Need;
use crate::cli::options::{self, Common, DEFAULT_LIMIT, Search};
use crate::cli::pipeline::lock;
use crate::cli::report::{Failure, Status};
use crate::cli::session::{Answers, FEW, MANY, Session};
use crate::grid::Grid;
use crate::solver::{Deadline, Engine, Estimate, Progress, Total, Verdict, count_exactly, estimate};

/// A grid with fewer solutions has them listed in about a millisecond, which is sooner than it could be shared out.
const WORTH_THREADS: u64 = 10_000;

#[derive(Args)]
pub(in crate::cli) struct Count {
    /// Stop at N solutions; none counts them all, which takes seconds at most
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT, value_parser = options::limit)]
    limit: u128,
    /// Print about how many solutions there are, at once; JSON adds a 95% interval
    #[arg(long, conflicts_with_all = ["limit", "engine"])]
    estimate: bool,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    common: Common,
}

#[derive(Serialize)]
struct Json {
    puzzle: String,
    count: u128,
    complete: bool,
    verdict: &'static str,
    /// The same as a string, since most readers of JSON lose digits past 2⁵³.
    count_text: String,
}

#[derive(Serialize)]
struct EstimateJson {
    puzzle: String,
    estimate: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    exact: bool,
    verdict: &'static str,
}

impl Count {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        if self.estimate { self.print_estimates() } else { self.print_counts() }
    }

    fn print_counts(&self) -> Result<Status, Failure> {
        let most_listed = if self.search.engine == Engine::Fast { WORTH_THREADS } else { u64::MAX };
        let batch = self.search.batch(u64::try_from(self.limit).unwrap_or(u64::MAX).min(most_listed));
        let session = Session::new(&self.common, Need::Clues, MANY);
        let (progress, turn) = (session.progress.solutions().clone(), Mutex::new(()));
        session.answer(|chunk, places, answers| {
            for (listed, place) in batch.count(&chunk.grids[places.clone()]).into_iter().zip(places) {
                let (grid, mut total) = (&chunk.grids[place], Total::from(listed));
                if listed.count == most_listed && total.count < self.limit {
                    let counted = self.count_alone(grid, &turn, &progress);
                    total = if counted.count < total.count { total } else { counted };
                }
                let Total { count, complete, verdict } = total;
                answers.note(complete || count == self.limit);
                if self.common.results.json {
                    let (puzzle, verdict, count_text) = (grid.to_string(), verdict.name(), count.to_string());
                    answers.named_json(chunk.name(place), &Json { puzzle, count, complete, verdict, count_text });
                } else {
                    line(&total, answers);
                }
            }
        })
    }

    /// Counts one grid on every core. Grids take turns, so that each has all cores for all of its time.
    fn count_alone(&self, grid: &Grid, turn: &Mutex<()>, progress: &Progress) -> Total {
        let _turn = lock(turn);
        self.start_threads();
        count_exactly(grid, self.limit, &Deadline::after(self.search.time.timeout), progress)
    }

    /// Gives rayon as many threads as `--threads` says. Only the first call does anything.
    fn start_threads(&self) {
        let _ = ThreadPoolBuilder::new().num_threads(self.common.results.threads()).build_global();
    }

    fn print_estimates(&self) -> Result<Status, Failure> {
        self.start_threads();
        Session::new(&self.common, Need::Clues, FEW).answer(|chunk, places, answers| {
            for place in places {
                let grid = &chunk.grids[place];
                let found = estimate(grid, &Deadline::after(self.search.time.timeout));
                answers.note(found.is_some());
                match found {
                    _ if self.common.results.json => answers.named_json(chunk.name(place), &estimate_json(grid, found)),
                    Some(Estimate { exact: Some(count), .. }) => answers.line(count),
                    Some(Estimate { estimate, .. }) => answers.line(estimate),
                    None => answers.line('-'),
                }
            }
        })
    }
}

fn estimate_json(grid: &Grid, found: Option<Estimate>) -> EstimateJson {
    EstimateJson {
        puzzle: grid.to_string(),
        estimate: found.map(|found| found.estimate),
        low: found.map(|found| found.low),
        high: found.map(|found| found.high),
        exact: found.is_some_and(|found| found.exact.is_some()),
        verdict: found.map_or(Verdict::Timeout, |found| found.verdict).name(),
    }
}

#[inline]
fn line(total: &Total, answers: &mut Answers) {
    match (u8::try_from(total.count), total.complete) {
        // The formatting machinery would cost a tenth as much as solving an easy puzzle.
        (Ok(digit @ ..10), true) => answers.text.extend_from_slice(&[b'0' + digit, b'\n']),
        (Ok(digit @ ..10), false) => answers.text.extend_from_slice(&[b'0' + digit, b'+', b'\n']),
        (_, complete) => answers.line(format_args!("{}{}", total.count, if complete { "" } else { "+" })),
    }
}
