//! `solve`

use std::io::{self, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::time::{Duration, Instant};

use clap::Args;
use serde::Serialize;

use super::convert::Conversion;
use crate::cli::chunk::{Chunk, Part};
use crate::cli::export;
use crate::cli::export_options::Export;
use crate::cli::extension::Content;
use crate::cli::input::Need;
use crate::cli::options::{self, Common, DEFAULT_LIMIT, Search};
use crate::cli::output::Output;
use crate::cli::report::{self, Failure, Status};
use crate::cli::session::{Answers, FEW, MANY, Session};
use crate::format::Layout;
use crate::grid::Grid;
use crate::solver::{Deadline, Engine, Outcome, Verdict, each_solution};

/// `--all` writes once it has so much.
const BYTES_AT_ONCE: usize = 1 << 16;

#[derive(Args)]
pub(in crate::cli) struct Solve {
    #[command(flatten)]
    search: Search,
    /// Print each solution as a framed grid, with the verdict below it
    #[arg(long, conflicts_with = "json")]
    pretty: bool,
    /// Print every solution, each as a single one would be
    #[arg(long, conflicts_with = "engine")]
    all: bool,
    /// With --all, stop at N solutions of each puzzle, or none [default: 1000000]
    #[arg(long, value_name = "N", requires = "all", value_parser = options::limit)]
    limit: Option<u128>,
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
        if self.all {
            return self.print_every_solution();
        }
        if !self.pretty && export::chosen(&export, &self.common.results).layout().is_none() {
            return Conversion { solved: true, search: &self.search, common: &self.common, export: &export }.run();
        }
        let batch = self.search.batch(2);
        Session::new(&self.common, Need::Clues, MANY).answer(|chunk, places, answers| {
            answers.text.reserve(places.len() * 91);
            for (outcome, place) in batch.solve(&chunk.grids[places.clone()]).iter().zip(places) {
                answers.note(matches!(outcome.verdict, Verdict::Unique | Verdict::Multiple));
                self.print(chunk, place, outcome, chunk.is_first(place), answers);
            }
        })
    }

    #[inline]
    fn print(&self, chunk: &Chunk, place: usize, outcome: &Outcome, is_first: bool, answers: &mut Answers) {
        let (solution, verdict) = (outcome.solution.as_ref(), outcome.verdict.name());
        if self.common.results.json {
            let (puzzle, solution) = (chunk.grids[place].to_string(), solution.map(Grid::to_string));
            answers.named_json(chunk.name(place), &Json { puzzle, solution, verdict });
        } else if self.pretty {
            let grid = solution.map(|&solution| Layout::Grid.text(&solution.into())).unwrap_or_default();
            answers.line(format_args!("{}{grid}{verdict}", if is_first { "" } else { "\n" }));
        } else {
            match solution {
                Some(solution) => answers.text.extend_from_slice(&solution.to_line()),
                None => answers.text.push(b'-'),
            }
            answers.text.push(b'\t');
            answers.text.extend_from_slice(verdict.as_bytes());
            answers.text.push(b'\n');
        }
    }

    /// The solutions of one grid may be more than memory holds, so they are searched where they are written.
    fn print_every_solution(&self) -> Result<Status, Failure> {
        let results = &self.common.results;
        let content = if results.json { Content::JsonLines } else { Content::Text };
        let mut output = Output::open(results.output.as_deref(), content)?;
        let session = Session::new(&self.common, Need::Clues, FEW).on_one_thread().without_progress();
        let (status, summary) = session.run(Chunk::clone, |chunk| {
            let mut answers = Answers::default();
            for part in chunk.parts() {
                match part {
                    Part::Puzzles(mut places) => {
                        places.try_for_each(|place| self.stream(&chunk, place, &mut answers, &mut output))?;
                    }
                    Part::Damaged(cause) => answers.unreadable(cause, results.json),
                }
            }
            output.write_all(&answers.text)?;
            output.flush()?;
            Ok(answers.status)
        })?;
        output.commit_after(summary, &self.common.files).map(|()| status)
    }

    fn stream(&self, chunk: &Chunk, place: usize, answers: &mut Answers, output: &mut Output) -> io::Result<()> {
        let (grid, timeout) = (&chunk.grids[place], self.search.time.timeout);
        let mut outcome = Engine::Fast.solve(grid, 2, &Deadline::after(timeout));
        answers.note(matches!(outcome.verdict, Verdict::Unique | Verdict::Multiple));
        if outcome.verdict != Verdict::Multiple {
            self.print(chunk, place, &outcome, chunk.is_first(place), answers);
            return Ok(());
        }
        let (mut printed, mut written) = (0, Ok(()));
        // The time that a slow reader takes does not count.
        let (mut searched, mut resumed) = (Duration::ZERO, Instant::now());
        let flow = each_solution(grid, &Deadline::never(), |solution| {
            if printed == self.limit.unwrap_or(DEFAULT_LIMIT) || searched > timeout || written.is_err() {
                return Break(());
            }
            outcome.solution = Some(solution);
            self.print(chunk, place, &outcome, chunk.is_first(place) && printed == 0, answers);
            printed += 1;
            if answers.text.len() >= BYTES_AT_ONCE {
                searched += resumed.elapsed();
                written = output.write_all(&answers.text);
                answers.text.clear();
                resumed = Instant::now();
            }
            Continue(())
        });
        if flow.is_break() && written.is_ok() && self.limit != Some(printed) {
            let option = if searched > timeout { "--timeout" } else { "--limit" };
            let number = chunk.first + place as u64 + 1;
            report::warn(format_args!("puzzle {number} has more than these {printed} solutions; raise {option}"));
            answers.note(searched <= timeout);
        }
        written
    }
}
