//! `solve`

use std::io::{self, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::ops::Range;
use std::time::{Duration, Instant};

use clap::Args;
use serde::Serialize;

use super::convert::Conversion;
use crate::cli::chunk::{Chunk, Part};
use crate::cli::export;
use crate::cli::export_options::Export;
use crate::cli::extension::Content;
use crate::cli::input::Need;
use crate::cli::options::{self, Common, DEFAULT_LIMIT, SearchOptions};
use crate::cli::output::Output;
use crate::cli::report::{self, Failure, Status};
use crate::cli::session::{Answers, FEW, MANY, Session};
use crate::format::{Layout, Puzzle};
use crate::grid::{ClassicGrid, Grid};
use crate::solver::{Deadline, Outcome, Verdict, each_solution_under};

/// `--all` writes once it has so much.
const BYTES_AT_ONCE: usize = 1 << 16;

#[derive(Args)]
pub(in crate::cli) struct Solve {
    #[command(flatten)]
    search: SearchOptions,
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
        let (batch, timeout) = (self.search.batch(2), self.search.time.timeout);
        let classics = |chunk: &Chunk, places: Range<usize>, answers: &mut Answers| {
            answers.text.reserve(places.len() * 91);
            for (outcome, place) in batch.solve(&chunk.grids[places.clone()]).iter().zip(places) {
                answers.note(matches!(outcome.verdict, Verdict::Unique | Verdict::Multiple));
                match &outcome.solution {
                    Some(solution) if self.is_plain() => plain_line(solution, outcome.verdict, answers),
                    solution => {
                        self.print(
                            chunk,
                            place,
                            solution.map(Grid::from),
                            outcome.verdict,
                            chunk.is_first(place),
                            answers,
                        );
                    }
                }
            }
        };
        Session::new(&self.common, Need::Clues, MANY, timeout).answer(classics, |chunk, place, _, answers| {
            self.search.for_variants()?;
            let Outcome { solution, verdict, .. } = chunk.solve(place, timeout);
            answers.note(matches!(verdict, Verdict::Unique | Verdict::Multiple));
            self.print(chunk, place, solution, verdict, chunk.is_first(place), answers);
            Ok(())
        })
    }

    fn is_plain(&self) -> bool {
        !self.common.results.json && !self.pretty
    }

    fn print(
        &self,
        chunk: &Chunk,
        place: usize,
        solution: Option<Grid>,
        verdict: Verdict,
        is_first: bool,
        answers: &mut Answers,
    ) {
        let name = verdict.name();
        match solution {
            _ if self.common.results.json => {
                let (puzzle, solution) = (chunk.line(place), solution.map(|grid| grid.to_string()));
                answers.named_json(chunk.name(place), &Json { puzzle, solution, verdict: name });
            }
            _ if self.pretty => {
                let grid = solution.map(|grid| Layout::Grid.digits(&Puzzle::new(chunk.puzzle(place).rules, grid)));
                answers.line(format_args!("{}{}{name}", if is_first { "" } else { "\n" }, grid.unwrap_or_default()));
            }
            Some(grid) if let Some(classic) = grid.classic() => plain_line(&classic, verdict, answers),
            Some(grid) => answers.line(format_args!("{grid}\t{name}")),
            None => answers.line(format_args!("-\t{name}")),
        }
    }

    /// The solutions of one grid may be more than memory holds, so they are searched where they are written.
    fn print_every_solution(&self) -> Result<Status, Failure> {
        let results = &self.common.results;
        let content = if results.json { Content::JsonLines } else { Content::Text };
        let mut output = Output::open(results.output.as_deref(), content)?;
        let session =
            Session::new(&self.common, Need::Clues, FEW, self.search.time.timeout).on_one_thread().without_progress();
        let (status, summary) = session.run(Chunk::clone, |chunk| {
            let mut answers = Answers::default();
            for part in chunk.parts() {
                match part {
                    Part::Classics(mut places) => {
                        places.try_for_each(|place| self.stream(&chunk, place, &mut answers, &mut output))?;
                    }
                    Part::Variant(place, _) => self.stream(&chunk, place, &mut answers, &mut output)?,
                    Part::Refused(place, refusal) => answers.refuse(&chunk, place, &refusal, results.json),
                    Part::Damaged(cause) => answers.unreadable(cause, results.json),
                }
            }
            output.write_all(&answers.text)?;
            output.flush()?;
            answers.warnings.iter().for_each(report::warn);
            Ok(answers.status)
        })?;
        output.commit_after(summary, &self.common.files).map(|()| status)
    }

    fn stream(&self, chunk: &Chunk, place: usize, answers: &mut Answers, output: &mut Output) -> io::Result<()> {
        let (puzzle, timeout) = (chunk.puzzle(place), self.search.time.timeout);
        let outcome = chunk.solve(place, timeout);
        answers.note(matches!(outcome.verdict, Verdict::Unique | Verdict::Multiple));
        if outcome.verdict != Verdict::Multiple {
            self.print(chunk, place, outcome.solution, outcome.verdict, chunk.is_first(place), answers);
            return Ok(());
        }
        let (mut printed, mut written) = (0, Ok(()));
        // The time that a slow reader takes does not count.
        let (mut searched, mut resumed) = (Duration::ZERO, Instant::now());
        // A variant's next solution may be far off, so the search itself has to stop. Then a slow reader does count.
        let deadline = if puzzle.rules.is_classic() { Deadline::never() } else { Deadline::after(timeout) };
        let flow = each_solution_under(&puzzle.rules, &puzzle.clues, &deadline, |solution| {
            if printed == self.limit.unwrap_or(DEFAULT_LIMIT) || searched > timeout || written.is_err() {
                return Break(());
            }
            self.print(chunk, place, Some(solution), outcome.verdict, chunk.is_first(place) && printed == 0, answers);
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
            let is_late = searched > timeout || deadline.has_passed();
            let option = if is_late { "--timeout" } else { "--limit" };
            let number = chunk.number(place);
            report::warn(format_args!("puzzle {number} has more than these {printed} solutions; raise {option}"));
            answers.note(!is_late);
        }
        written
    }
}

/// The formatting machinery would cost as much as solving an easy classic.
#[inline]
fn plain_line(solution: &ClassicGrid, verdict: Verdict, answers: &mut Answers) {
    answers.text.extend_from_slice(&solution.to_line());
    answers.text.push(b'\t');
    answers.text.extend_from_slice(verdict.name().as_bytes());
    answers.text.push(b'\n');
}
