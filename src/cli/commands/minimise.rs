//! `minimise`

use clap::Args;
use serde::Serialize;

use crate::cli::input::Need;
use crate::cli::options::Timed;
use crate::cli::report::{Failure, Status, cell_names};
use crate::cli::session::{FEW, Session};
use crate::clues;
use crate::grid::{Grid, Symmetry};
use crate::solver::{Deadline, Verdict};

#[derive(Args)]
pub(in crate::cli) struct Minimise {
    /// Keep the symmetry that the clues have, even if some single clue is then spare
    #[arg(long, alias = "symmetry")]
    keep_symmetry: bool,
    /// Do the opposite: add few clues to a grid with several solutions, so that it has one
    #[arg(long, conflicts_with = "keep_symmetry")]
    add_clues: bool,
    #[command(flatten)]
    options: Timed,
}

#[derive(Serialize)]
struct Json {
    puzzle: String,
    result: Option<String>,
    verdict: &'static str,
    /// The cells whose clues were taken out or put in.
    changed: Vec<String>,
}

impl Minimise {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        let session = Session::new(&self.options.common, Need::Clues, FEW, self.options.time.timeout);
        session.answer_classics("minimising", |chunk, places, answers| {
            for place in places {
                let grid = &Grid::from(chunk.grids[place]);
                let result = self.change(grid, &Deadline::after(self.options.time.timeout));
                answers.note(result.is_ok());
                match result {
                    _ if self.options.common.results.json => answers.named_json(chunk.name(place), &json(grid, result)),
                    Ok(changed) => answers.line(changed),
                    Err(verdict) => answers.line(format_args!("-\t{}", verdict.name())),
                }
            }
        })
    }

    fn change(&self, grid: &Grid, deadline: &Deadline) -> Result<Grid, Verdict> {
        if self.add_clues {
            return clues::make_unique(grid, &Grid::EMPTY, deadline);
        }
        clues::minimise(grid, if self.keep_symmetry { Symmetry::of(grid.filled()) } else { Symmetry::None }, deadline)
    }
}

fn json(grid: &Grid, result: Result<Grid, Verdict>) -> Json {
    Json {
        puzzle: grid.to_string(),
        result: result.ok().map(|result| result.to_string()),
        verdict: result.err().unwrap_or(Verdict::Unique).name(),
        changed: cell_names(result.unwrap_or(*grid).differences(grid)),
    }
}
