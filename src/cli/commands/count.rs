//! `count`

use std::ops::Range;
use std::sync::Mutex;

use clap::Args;
use serde::Serialize;

use crate::cli::chunk::{Chunk, Refusal};
use crate::cli::input::Need;
use crate::cli::options::{self, Common, DEFAULT_LIMIT, SearchOptions};
use crate::cli::pipeline::lock;
use crate::cli::report::{Failure, Status};
use crate::cli::session::{Answers, FEW, MANY, Session};
use crate::grid::Grid;
use crate::solver::{self, Deadline, Engine, Estimate, Progress, Total, Verdict, count_exactly, estimate_under};

/// A grid with fewer solutions has them listed in about a millisecond, which is sooner than it could be shared out.
const WORTH_THREADS: u64 = 10_000;

#[derive(Args)]
pub(in crate::cli) struct Count {
    /// Stop at N solutions; none counts them all, which for a classic takes seconds at most
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT, value_parser = options::limit)]
    limit: u128,
    /// Print about how many solutions there are, at once; JSON adds a 95% interval
    #[arg(long, conflicts_with_all = ["limit", "engine"])]
    estimate: bool,
    #[command(flatten)]
    search: SearchOptions,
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
        let timeout = self.search.time.timeout;
        let session = Session::new(&self.common, Need::Clues, MANY, timeout);
        let (progress, turn) = (session.progress.solutions().clone(), Mutex::new(()));
        let classics = |chunk: &Chunk, places: Range<usize>, answers: &mut Answers| {
            for (listed, place) in batch.count(&chunk.grids[places.clone()]).into_iter().zip(places) {
                let mut total = Total::from(listed);
                if listed.count == most_listed && total.count < self.limit {
                    let counted = self.count_alone(&chunk.grids[place].into(), &turn, &progress);
                    total = if counted.count < total.count { total } else { counted };
                }
                self.print(chunk, place, total, answers);
            }
        };
        session.answer(classics, |chunk, place, _, answers| {
            self.search.for_variants()?;
            let listed = chunk.search(place, self.limit.try_into().unwrap_or(u64::MAX), timeout);
            if self.limit == u128::MAX && !listed.complete {
                return Err(Refusal::OnlyClassic("counting more solutions than can be listed in time"));
            }
            self.print(chunk, place, solver::Count::from(listed).into(), answers);
            Ok(())
        })
    }

    #[inline]
    fn print(&self, chunk: &Chunk, place: usize, total: Total, answers: &mut Answers) {
        let Total { count, complete, verdict } = total;
        answers.note(complete || count == self.limit);
        if self.common.results.json {
            let (puzzle, verdict, count_text) = (chunk.line(place), verdict.name(), count.to_string());
            answers.named_json(chunk.name(place), &Json { puzzle, count, complete, verdict, count_text });
        } else {
            line(&total, answers);
        }
    }

    /// Counts one grid on every core. Grids take turns, so that each has all cores for all of its time.
    fn count_alone(&self, grid: &Grid, turn: &Mutex<()>, progress: &Progress) -> Total {
        let _turn = lock(turn);
        self.common.results.start_threads();
        count_exactly(grid, self.limit, &Deadline::after(self.search.time.timeout), progress)
    }

    fn print_estimates(&self) -> Result<Status, Failure> {
        self.common.results.start_threads();
        let timeout = self.search.time.timeout;
        Session::new(&self.common, Need::Clues, FEW, timeout).answer_each(|chunk, place, answers| {
            let puzzle = chunk.puzzle(place);
            let found = estimate_under(&puzzle.rules, &puzzle.clues, &Deadline::after(timeout));
            answers.note(found.is_some());
            match found {
                _ if self.common.results.json => {
                    answers.named_json(chunk.name(place), &estimate_json(chunk.line(place), found));
                }
                Some(Estimate { exact: Some(count), .. }) => answers.line(count),
                Some(Estimate { estimate, .. }) => answers.line(estimate),
                None => answers.line('-'),
            }
        })
    }
}

fn estimate_json(puzzle: String, found: Option<Estimate>) -> EstimateJson {
    EstimateJson {
        puzzle,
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
