//! One run of a command over its input: reading, working on all cores, writing, and the exit code.

use std::io::{self, IsTerminal, Write};
use std::ops::Range;
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::chunk::{Chunk, InputLoss, Part, ReadSummary, Refusal};
use super::extension::Content;
use super::input::{self, Inputs, Need};
use super::options::Common;
use super::output::Output;
use super::pipeline::Pipeline;
use super::pool::Pool;
use super::progress::Indicator;
use super::report::{self, Failure, Status};
use crate::grid::ClassicGrid;
use crate::puzzle::Puzzle;
use crate::solver::Cancel;

/// The most puzzles in a chunk where each takes microseconds: enough to keep the vector engine's lanes full.
pub(super) const MANY: usize = 16_384;
/// The most where each is held whole, and so takes many times the memory of its clues.
pub(super) const SOME: usize = MANY / 64;
/// The most where any one may take a thousand times longer than those before it.
pub(super) const FEW: usize = 32;

/// What a command says about some puzzles.
#[derive(Default)]
pub(super) struct Answers {
    pub(super) text: Vec<u8>,
    pub(super) status: Status,
    /// Lines for standard error.
    pub(super) warnings: Vec<String>,
}

impl Answers {
    pub(super) fn line(&mut self, line: impl std::fmt::Display) {
        // Writing to memory cannot fail.
        let _ = writeln!(self.text, "{line}");
    }

    #[inline]
    pub(super) fn grid(&mut self, grid: &ClassicGrid) {
        self.text.extend_from_slice(&grid.to_line());
        self.text.push(b'\n');
    }

    /// Starts the prose about one puzzle: apart from the one before, and under its name and its cells.
    pub(super) fn heading(&mut self, chunk: &Chunk, place: usize) {
        if !chunk.is_first(place) {
            self.line("");
        }
        if !chunk.name(place).is_empty() {
            self.line(report::printable(chunk.name(place)));
        }
        self.line(chunk.line(place));
    }

    /// The line that keeps the place of a damaged record.
    pub(super) fn unreadable(&mut self, cause: &str, as_json: bool) {
        if as_json { self.json(&json!({"verdict": "unreadable", "error": cause})) } else { self.line("-\tunreadable") }
    }

    /// The line of a puzzle that gets no answer, and the reason.
    pub(super) fn refuse(&mut self, chunk: &Chunk, place: usize, refusal: &Refusal, as_json: bool) {
        self.no_answer(chunk.name(place), refusal, as_json);
        self.fail(chunk.number(place), refusal);
    }

    /// That line alone.
    pub(super) fn no_answer(&mut self, name: &str, refusal: &Refusal, as_json: bool) {
        if as_json {
            self.named_json(name, &json!({"verdict": refusal.verdict(), "error": refusal.cause()}));
        } else {
            self.line(format_args!("-\t{}", refusal.verdict()));
        }
    }

    /// That reason alone, which makes the run fail.
    pub(super) fn fail(&mut self, number: u64, refusal: &Refusal) {
        self.warnings.push(format!("puzzle {number}: {}", refusal.cause()));
        self.status = Status::Failed;
    }

    pub(super) fn json(&mut self, object: &impl Serialize) {
        let _ = serde_json::to_writer(&mut self.text, object);
        self.text.push(b'\n');
    }

    /// An object about one puzzle, with its `name` if it has one.
    pub(super) fn named_json(&mut self, name: &str, object: &impl Serialize) {
        #[derive(Serialize)]
        struct Named<'a, T> {
            #[serde(flatten)]
            object: &'a T,
            #[serde(skip_serializing_if = "str::is_empty")]
            name: &'a str,
        }
        self.json(&Named { object, name });
    }

    #[inline]
    pub(super) fn note(&mut self, answered: bool) {
        self.status = self.status.max(Status::answered_if(answered));
    }
}

/// A command's input, and how to work through it.
pub(super) struct Session<'a> {
    options: &'a Common,
    inputs: Inputs,
    /// Whether a puzzle with a rule that cannot hold gets an answer.
    takes_faults: bool,
    pipeline: Pipeline,
    content: Content,
    /// For telling whether a puzzle lacks a rule.
    timeout: Duration,
    /// Ends the reading early.
    enough: Cancel,
    pub(super) progress: Indicator,
}

impl<'a> Session<'a> {
    pub(super) fn new(options: &'a Common, need: Need, largest_chunk: usize, timeout: Duration) -> Self {
        let largest_chunk = if options.rules().is_empty() { largest_chunk } else { largest_chunk.min(SOME) };
        // JSON carries the names.
        let inputs =
            Inputs::new(options, if options.results.json && need == Need::Clues { Need::Everything } else { need });
        let is_typed = || input::or_stdin(&options.files).contains(&"-".into()) && io::stdin().is_terminal();
        let progress =
            if Indicator::is_possible() && !is_typed() { Indicator::shown(inputs.size()) } else { Indicator::hidden() };
        // More threads have more chunks in flight, and more that wait their turn, so each must be smaller.
        let threads = options.results.threads();
        let pipeline = Pipeline { threads, largest_piece: largest_chunk.min(MANY / (threads * threads).min(16)) };
        let content = if options.results.json { Content::JsonLines } else { Content::Text };
        Self {
            options,
            inputs,
            takes_faults: need == Need::Mistyped,
            pipeline,
            content,
            timeout,
            enough: Cancel::default(),
            progress,
        }
    }

    /// Declares what the answers are, unless they are JSON.
    pub(super) fn writing(self, content: Content) -> Self {
        if self.options.results.json { self } else { Self { content, ..self } }
    }

    /// Uses one thread, whatever the options say.
    pub(super) fn on_one_thread(mut self) -> Self {
        self.pipeline.threads = 1;
        self
    }

    /// Reads and reports no more once `enough` is switched.
    pub(super) fn until(self, enough: &Cancel) -> Self {
        Self { enough: enough.clone(), ..self }
    }

    /// Shows no bar, for a command whose output shows that it is at work.
    pub(super) fn without_progress(self) -> Self {
        Self { progress: Indicator::hidden(), ..self }
    }

    /// Prints what `answer` says about the classics at some places of a chunk. Any other puzzle is refused, since `what`
    /// the command does is only for classics.
    pub(super) fn answer_classics(
        self,
        what: &'static str,
        answer: impl Fn(&Chunk, Range<usize>, &mut Answers) + Sync,
    ) -> Result<Status, Failure> {
        self.answer(answer, |_, _, _, _| Err(Refusal::OnlyClassic(what)))
    }

    /// Prints what is said about the classics and about each variant, and a line for each record that gets no answer.
    pub(super) fn answer(
        self,
        classics: impl Fn(&Chunk, Range<usize>, &mut Answers) + Sync,
        variant: impl Fn(&Chunk, usize, &Puzzle, &mut Answers) -> Result<(), Refusal> + Sync,
    ) -> Result<Status, Failure> {
        let (as_json, takes_faults) = (self.options.results.json, self.takes_faults);
        self.answer_parts(|chunk, part, answers| match part {
            Part::Classics(places) => classics(chunk, places, answers),
            Part::Variant(place, puzzle) => {
                if let Err(refusal) = variant(chunk, place, puzzle, answers) {
                    answers.refuse(chunk, place, &refusal, as_json);
                }
            }
            Part::Refused(place, Refusal::Fault(_)) if takes_faults => classics(chunk, place..place + 1, answers),
            Part::Refused(place, refusal) => answers.refuse(chunk, place, &refusal, as_json),
            Part::Damaged(cause) => answers.unreadable(cause, as_json),
        })
    }

    /// The same for a command that treats every puzzle alike.
    pub(super) fn answer_each(self, answer: impl Fn(&Chunk, usize, &mut Answers) + Sync) -> Result<Status, Failure> {
        self.answer(
            |chunk, places, answers| places.for_each(|place| answer(chunk, place, answers)),
            |chunk, place, _, answers| {
                answer(chunk, place, answers);
                Ok(())
            },
        )
    }

    /// Prints what `answer` says about each part of the input.
    pub(super) fn answer_parts(
        self,
        answer: impl Fn(&Chunk, Part<'_>, &mut Answers) + Sync,
    ) -> Result<Status, Failure> {
        let options = self.options;
        let mut output = Output::open(options.results.output.as_deref(), self.content)?;
        let texts = Pool::new();
        let work = |chunk: &Chunk| {
            let mut answers = Answers { text: texts.take(), ..Answers::default() };
            chunk.parts().into_iter().for_each(|part| answer(chunk, part, &mut answers));
            answers
        };
        let (status, summary) = self.run(work, |answers| {
            output.write_all(&answers.text)?;
            output.flush()?;
            texts.give_back(answers.text);
            answers.warnings.iter().for_each(report::warn);
            Ok(answers.status)
        })?;
        output.commit_after(summary, &options.files).map(|()| status)
    }

    /// Runs `work` on the chunks of the input and `write` on its results in order, and reports what is unreadable.
    pub(super) fn run<T: Send>(
        mut self,
        work: impl Fn(&Chunk) -> T + Sync,
        mut write: impl FnMut(T) -> Result<Status, Failure> + Send,
    ) -> Result<(Status, ReadSummary), Failure> {
        let (mut status, mut summary) = (Status::Answered, ReadSummary::default());
        let (grids, rules) = (Pool::new(), self.options.rules());
        let work = |mut chunk: Chunk| {
            chunk.read_photo();
            chunk.add_rules(&rules);
            if chunk.first == 0 && chunk.variants > 0 {
                self.options.results.start_threads();
            }
            chunk.judge(self.timeout);
            (work(&chunk), chunk)
        };
        let write = |(result, chunk): (T, Chunk)| {
            if self.enough.is_cancelled() {
                return Ok(());
            }
            summary.add(&chunk);
            self.progress.advance(chunk.grids.len(), chunk.position);
            grids.give_back(chunk.grids);
            self.progress.aside(|| {
                chunk.warnings.iter().for_each(report::warn);
                status = status.max(write(result)?);
                Ok(())
            })
        };
        let take =
            |most| if self.enough.is_cancelled() { None } else { self.inputs.next(most, grids.take(), &self.progress) };
        self.pipeline.run(take, work, write)?;
        Ok((if summary.loss == InputLoss::None { status } else { Status::Failed }, summary))
    }
}
