//! `count`

use std::sync::Mutex;

use clap::Args;
use rayon::ThreadPoolBuilder;
use serde::Serialize;

use crate::cli::input::Need;
use crate::cli::options::{Common, Search};
use crate::cli::pipeline::lock;
use crate::cli::report::{Failure, Status};
use crate::cli::session::{Answers, MANY, Session};
use crate::grid::Grid;
use crate::solver::{self, Deadline, Engine, Progress, count_in_parallel};

/// A grid with fewer solutions is counted sooner than threads are started.
const WORTH_THREADS: u64 = 2000;

#[derive(Args)]
pub(in crate::cli) struct Count {
    /// Stop at N solutions
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    common: Common,
}

#[derive(Serialize)]
struct Json {
    puzzle: String,
    count: u64,
    complete: bool,
    verdict: &'static str,
}

impl Count {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        let batch = self.search.batch(self.limit);
        let session = Session::new(&self.common, Need::Clues, MANY);
        let progress = session.progress.solutions().clone();
        let turn = Mutex::new(());
        session.answer(|chunk, places, answers| {
            let grids = &chunk.grids[places];
            // A grid comes alone when it is the first, or when those before it were slow.
            let counts = match grids {
                [grid] => self.count_alone(grid, &turn, &progress).map(|count| vec![count]),
                _ => None,
            };
            for (count, grid) in counts.unwrap_or_else(|| batch.count(grids)).iter().zip(grids) {
                answers.note(count.complete || count.count == self.limit);
                if self.common.results.json {
                    let solver::Count { count, complete, verdict } = *count;
                    answers.json(&Json { puzzle: grid.to_string(), count, complete, verdict: verdict.name() });
                } else {
                    line(count, answers);
                }
            }
        })
    }

    /// Counts one grid on every core, if that is possible and worth it.
    fn count_alone(&self, grid: &Grid, turn: &Mutex<()>, progress: &Progress) -> Option<solver::Count> {
        if self.search.engine != Engine::Fast || self.limit <= WORTH_THREADS {
            return None;
        }
        let first_look = self.search.batch(WORTH_THREADS).count(&[*grid]).pop()?;
        if first_look.count < WORTH_THREADS {
            return Some(first_look);
        }
        // Grids take turns, so that each has all cores for all of its time.
        let _turn = lock(turn);
        let pool = ThreadPoolBuilder::new().num_threads(self.common.results.threads()).build().ok()?;
        let deadline = Deadline::after(self.search.time.timeout);
        let count = pool.install(|| count_in_parallel(grid, self.limit, &deadline, progress));
        Some(if count.count < first_look.count { first_look } else { count })
    }
}

#[inline]
fn line(count: &solver::Count, answers: &mut Answers) {
    match (u8::try_from(count.count), count.complete) {
        // The formatting machinery would cost a tenth as much as solving an easy puzzle.
        (Ok(digit @ ..10), true) => answers.text.extend_from_slice(&[b'0' + digit, b'\n']),
        (Ok(digit @ ..10), false) => answers.text.extend_from_slice(&[b'0' + digit, b'+', b'\n']),
        (_, complete) => answers.line(format_args!("{}{}", count.count, if complete { "" } else { "+" })),
    }
}
