//! `convert`

use std::ops::Range;

use clap::Args;

use crate::cli::chunk::Chunk;
use crate::cli::export::{Export, To};
use crate::cli::input::Need;
use crate::cli::options::{Common, Search};
use crate::cli::report::{self, Failure, Status};
use crate::cli::session::{Answers, MANY, Session};
use crate::format::{self, Puzzle};
use crate::solver::Verdict;

#[derive(Args)]
pub(in crate::cli) struct Convert {
    /// Write the solutions, not just the clues
    #[arg(long)]
    solved: bool,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    common: Common,
    #[command(flatten)]
    export: Export,
}

/// Puzzles as they are to be written, and what to say of those that could not be solved.
#[derive(Default)]
struct Converted {
    puzzles: Vec<Puzzle>,
    complaints: Vec<String>,
}

impl Convert {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        match self.export.to(&self.common.results) {
            To::Line => self.write_lines(),
            to => self.write_others(to == To::Json),
        }
    }

    fn write_lines(&self) -> Result<Status, Failure> {
        let json = self.common.results.json;
        let need = if json { Need::Everything } else { Need::Clues };
        Session::new(&self.common, need, MANY).answer(|chunk, places, answers| {
            if !json && !self.solved {
                answers.text.reserve(places.len() * 82);
                return chunk.grids[places].iter().for_each(|grid| answers.grid(grid));
            }
            let converted = self.convert(chunk, places, json);
            answers.note(converted.complaints.is_empty());
            for puzzle in &converted.puzzles {
                line(puzzle, json, answers);
            }
        })
    }

    fn write_others(&self, whole: bool) -> Result<Status, Failure> {
        let mut exporter = self.export.open(&self.common.results)?;
        let (status, tally) = Session::new(&self.common, Need::Everything, MANY / 64).run(
            |chunk| self.convert(chunk, 0..chunk.grids.len(), whole),
            |Converted { puzzles, complaints }| {
                complaints.iter().for_each(report::warn);
                exporter.add(puzzles).map(|()| Status::answered_if(complaints.is_empty()))
            },
        )?;
        if tally.puzzles == 0 {
            return Ok(status);
        }
        exporter.finish()?.commit_after(tally, &self.common.files).map(|()| status)
    }

    /// The puzzles at `places`, solved if that was asked for. Unless they stay `whole`, only names and clues are kept.
    fn convert(&self, chunk: &Chunk, places: Range<usize>, whole: bool) -> Converted {
        let mut converted = Converted::default();
        let grids = if self.solved { &chunk.grids[places.clone()] } else { &[] };
        let mut outcomes = self.search.batch(2).solve(grids).into_iter();
        for place in places {
            let mut puzzle = chunk.puzzle(place);
            if !whole {
                puzzle = Puzzle { name: puzzle.name, ..puzzle.clues.into() };
            }
            if let Some(outcome) = outcomes.next() {
                puzzle.solution = outcome.solution;
                if !matches!(outcome.verdict, Verdict::Unique | Verdict::Multiple) {
                    let (number, verdict) = (chunk.first + place as u64 + 1, outcome.verdict.name());
                    converted.complaints.push(format!("puzzle {number} was not solved: {verdict}"));
                }
            }
            converted.puzzles.push(puzzle);
        }
        converted
    }
}

fn line(puzzle: &Puzzle, json: bool, answers: &mut Answers) {
    match puzzle.solution {
        _ if json => answers.line(format::json_line(puzzle)),
        Some(solution) => answers.grid(&solution),
        None => answers.line('-'),
    }
}
