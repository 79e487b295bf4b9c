//! `compare`

use clap::Args;
use serde::Serialize;

use crate::cli::input::Need;
use crate::cli::options::Timed;
use crate::cli::report::{Failure, Status};
use crate::cli::session::Session;
use crate::grid::Grid;
use crate::solver::{Cancel, Trial, Verdict, compare};

#[derive(Args)]
pub(in crate::cli) struct Compare {
    #[command(flatten)]
    options: Timed,
}

#[derive(Serialize)]
struct Json {
    engines: Vec<Row>,
    puzzle: String,
}

#[derive(Serialize)]
struct Row {
    engine: &'static str,
    verdict: &'static str,
    guesses: u64,
    seconds: f64,
}

impl From<&Trial> for Row {
    fn from(Trial { engine, outcome, time }: &Trial) -> Self {
        let (verdict, guesses) = (outcome.verdict.name(), outcome.guesses);
        Self { engine: engine.name(), verdict, guesses, seconds: time.as_secs_f64() }
    }
}

impl Compare {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        // Threads that share caches and cores would disturb one another's times.
        let session = Session::new(&self.options.common, Need::Clues, 1, self.options.time.timeout).on_one_thread();
        session.answer_classics("comparing the engines", |chunk, places, answers| {
            for place in places {
                let grid = &Grid::from(chunk.grids[place]);
                let trials: Vec<Trial> = compare(grid, self.options.time.timeout, &Cancel::default()).collect();
                answers.note(trials.iter().all(|trial| trial.outcome.verdict != Verdict::Timeout));
                let engines: Vec<Row> = trials.iter().map(Row::from).collect();
                if self.options.common.results.json {
                    answers.named_json(chunk.name(place), &Json { engines, puzzle: grid.to_string() });
                    continue;
                }
                let gap = if chunk.is_first(place) { "" } else { "\n" };
                answers
                    .line(format_args!("{gap}{:<14} {:<9} {:>12} {:>11}", "engine", "verdict", "guesses", "seconds"));
                for Row { engine, verdict, guesses, seconds } in engines {
                    answers.line(format_args!("{engine:<14} {verdict:<9} {guesses:>12} {seconds:>11.6}"));
                }
            }
        })
    }
}
