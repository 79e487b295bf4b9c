//! One run of a command over its input: reading, working on all cores, writing, and the exit code.

use std::io::{self, IsTerminal, Write};
use std::ops::Range;

use serde::Serialize;
use serde_json::json;

use super::chunk::{Chunk, Harm, Part, Tally};
use super::input::{self, Inputs, Need};
use super::options::Common;
use super::output::Output;
use super::pipeline::Pipeline;
use super::progress::Progress;
use super::report::{self, Failure, Status};
use crate::grid::Grid;

/// The most puzzles in a chunk where each takes microseconds: enough to keep the vector engine's lanes full.
pub(super) const MANY: usize = 16_384;
/// The most where any one may take a thousand times longer than those before it.
pub(super) const FEW: usize = 32;

/// What a command says about some puzzles.
#[derive(Default)]
pub(super) struct Answers {
    pub(super) text: Vec<u8>,
    pub(super) status: Status,
}

impl Answers {
    pub(super) fn line(&mut self, line: impl std::fmt::Display) {
        // Writing to memory cannot fail.
        let _ = writeln!(self.text, "{line}");
    }

    #[inline]
    pub(super) fn grid(&mut self, grid: &Grid) {
        self.text.extend_from_slice(&grid.to_line());
        self.text.push(b'\n');
    }

    /// Starts the prose about one puzzle: apart from the one before, and under its name and its cells.
    pub(super) fn heading(&mut self, chunk: &Chunk, place: usize) {
        let puzzle = chunk.puzzle(place);
        if !chunk.is_first(place) {
            self.line("");
        }
        if !puzzle.name.is_empty() {
            self.line(report::printable(&puzzle.name));
        }
        self.grid(&puzzle.clues);
    }

    pub(super) fn json(&mut self, object: &impl Serialize) {
        let _ = serde_json::to_writer(&mut self.text, object);
        self.text.push(b'\n');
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
    pipeline: Pipeline,
    pub(super) progress: Progress,
}

impl<'a> Session<'a> {
    pub(super) fn new(options: &'a Common, need: Need, largest_chunk: usize) -> Self {
        let inputs = Inputs::new(&options.files, need);
        let is_typed = || input::or_stdin(&options.files).contains(&"-".into()) && io::stdin().is_terminal();
        let progress =
            if Progress::is_possible() && !is_typed() { Progress::shown(inputs.size()) } else { Progress::hidden() };
        // More threads have more chunks in flight, and more that wait their turn, so each must be smaller.
        let threads = options.results.threads();
        let pipeline = Pipeline { threads, largest_piece: largest_chunk.min(MANY / (threads * threads).min(16)) };
        keep_freed_memory();
        Self { options, inputs, pipeline, progress }
    }

    /// Uses one thread, whatever the options say.
    pub(super) fn on_one_thread(mut self) -> Self {
        self.pipeline.threads = 1;
        self
    }

    /// Prints what `answer` says about the puzzles at some places of a chunk, and a line for each damaged record.
    pub(super) fn answer(self, answer: impl Fn(&Chunk, Range<usize>, &mut Answers) + Sync) -> Result<Status, Failure> {
        let options = self.options;
        let mut output = Output::open(options.results.output.as_deref())?;
        let work = |chunk: &Chunk| {
            let mut answers = Answers::default();
            for part in chunk.parts() {
                match part {
                    Part::Puzzles(places) => answer(chunk, places, &mut answers),
                    Part::Damaged(cause) if options.results.json => {
                        answers.json(&json!({"verdict": "unreadable", "error": cause}));
                    }
                    Part::Damaged(_) => answers.line("-\tunreadable"),
                }
            }
            answers
        };
        let (status, tally) = self.run(work, |answers| {
            output.write_all(&answers.text)?;
            output.flush()?;
            Ok(answers.status)
        })?;
        output.commit_after(tally, &options.files).map(|()| status)
    }

    /// Runs `work` on the chunks of the input and `write` on its results in order, and reports what is unreadable.
    pub(super) fn run<T: Send>(
        mut self,
        work: impl Fn(&Chunk) -> T + Sync,
        mut write: impl FnMut(T) -> Result<Status, Failure> + Send,
    ) -> Result<(Status, Tally), Failure> {
        let (mut status, mut tally) = (Status::Answered, Tally::default());
        let work = |mut chunk: Chunk| {
            if let Some(photo) = chunk.photo.take() {
                photo.read_into(&mut chunk);
            }
            (work(&chunk), chunk)
        };
        let write = |(result, chunk): (T, Chunk)| {
            tally.add(&chunk);
            self.progress.advance(chunk.grids.len(), chunk.position);
            self.progress.aside(|| {
                chunk.warnings.iter().for_each(report::warn);
                status = status.max(write(result)?);
                Ok(())
            })
        };
        self.pipeline.run(|most| self.inputs.next(most), work, write)?;
        Ok((if tally.harm == Harm::None { status } else { Status::Failed }, tally))
    }
}

/// Stops glibc from giving each chunk's buffers back to the system, only to fault them in again for the next.
///
/// It keeps twice as much as the largest block that was ever freed. This one is never touched, so it costs nothing.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(16 << 20)));
}
