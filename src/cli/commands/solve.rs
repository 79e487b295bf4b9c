//! `solve`

use clap::Args;
use serde::Serialize;

use super::convert::Conversion;
use crate::cli::export;
use crate::cli::export_options::Export;
use crate::cli::input::Need;
use crate::cli::options::{Common, Search};
use crate::cli::output::Holds;
use crate::cli::report::{Failure, Status};
use crate::cli::session::{Answers, MANY, Session};
use crate::format::Layout;
use crate::grid::Grid;
use crate::solver::{Outcome, Verdict};

#[derive(Args)]
pub(in crate::cli) struct Solve {
    #[command(flatten)]
    search: Search,
    /// Print each solution as a framed grid, with the verdict below it
    #[arg(long, conflicts_with = "json")]
    pretty: bool,
    #[command(flatten)]
    common: Common,
}

#[derive(Serialize)]
struct Json {
    puzzle: String,
    solution: Option<String>,
    verdict: &'static str,
}

impl Solve {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        let export = Export::default();
        if !self.pretty && export::chosen(&export, &self.common.results).layout().is_none() {
            return Conversion { solved: true, search: &self.search, common: &self.common, export: &export }.run();
        }
        let batch = self.search.batch(2);
        Session::new(&self.common, Need::Clues, MANY).holding(Holds::Grids).answer(|chunk, places, answers| {
            answers.text.reserve(places.len() * 91);
            for (outcome, place) in batch.solve(&chunk.grids[places.clone()]).iter().zip(places) {
                answers.note(matches!(outcome.verdict, Verdict::Unique | Verdict::Multiple));
                if self.common.results.json {
                    json(&chunk.grids[place], outcome, answers);
                } else if self.pretty {
                    pretty(outcome, chunk.is_first(place), answers);
                } else {
                    line(outcome, &mut answers.text);
                }
            }
        })
    }
}

#[inline]
fn line(outcome: &Outcome, text: &mut Vec<u8>) {
    match outcome.solution {
        Some(solution) => text.extend_from_slice(&solution.to_line()),
        None => text.push(b'-'),
    }
    text.push(b'\t');
    text.extend_from_slice(outcome.verdict.name().as_bytes());
    text.push(b'\n');
}

fn pretty(outcome: &Outcome, is_first: bool, answers: &mut Answers) {
    let grid = outcome.solution.map(|solution| Layout::Grid.text(&solution.into())).unwrap_or_default();
    answers.line(format_args!("{}{grid}{}", if is_first { "" } else { "\n" }, outcome.verdict.name()));
}

fn json(puzzle: &Grid, outcome: &Outcome, answers: &mut Answers) {
    let solution = outcome.solution.map(|solution| solution.to_string());
    answers.json(&Json { puzzle: puzzle.to_string(), solution, verdict: outcome.verdict.name() });
}
