//! `rate`

use clap::Args;
use serde::Serialize;

use crate::cli::input::Need;
use crate::cli::options::Timed;
use crate::cli::report::{Failure, Status};
use crate::cli::session::{FEW, Session};
use crate::explain::{Difficulty, rate};
use crate::grid::Grid;
use crate::solver::{Deadline, Verdict};

#[derive(Args)]
pub(in crate::cli) struct Rate {
    #[command(flatten)]
    options: Timed,
}

#[derive(Serialize)]
struct Json {
    puzzle: String,
    verdict: &'static str,
    /// A string, since it may be `9.5+`.
    rating: Option<String>,
    level: Option<&'static str>,
    technique: Option<&'static str>,
}

impl Rate {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        let session = Session::new(&self.options.common, Need::Clues, FEW, self.options.time.timeout);
        session.answer_classics("a rating", |chunk, places, answers| {
            for place in places {
                let grid = &Grid::from(chunk.grids[place]);
                let rated = rate(grid, &Deadline::after(self.options.time.timeout));
                answers.note(rated.is_ok());
                match rated {
                    _ if self.options.common.results.json => answers.named_json(chunk.name(place), &json(grid, rated)),
                    Ok(Difficulty { rating, hardest }) => answers.line(format_args!("{rating}\t{}", hardest.name())),
                    Err(verdict) => answers.line(format_args!("-\t{}", verdict.name())),
                }
            }
        })
    }
}

fn json(grid: &Grid, rated: Result<Difficulty, Verdict>) -> Json {
    let difficulty = rated.as_ref().ok();
    Json {
        puzzle: grid.to_string(),
        verdict: rated.as_ref().err().unwrap_or(&Verdict::Unique).name(),
        rating: difficulty.map(|difficulty| difficulty.rating.to_string()),
        level: difficulty.map(|difficulty| difficulty.rating.level().name()),
        technique: difficulty.map(|difficulty| difficulty.hardest.name()),
    }
}
