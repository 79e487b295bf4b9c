//! `convert`

use std::ops::Range;

use clap::{Args, ValueEnum};

use crate::cli::chunk::Chunk;
use crate::cli::input::Need;
use crate::cli::options::{Common, Search};
use crate::cli::output::{self, Output};
use crate::cli::report::{self, Failure, Status};
use crate::cli::session::{Answers, MANY, Session};
use crate::format::{self, Layout, Puzzle, Writer};
use crate::solver::Verdict;

#[derive(Args)]
pub(in crate::cli) struct Convert {
    /// What to write [default: what the extension of --output stands for, else line]
    #[arg(long, value_name = "LAYOUT", conflicts_with = "json")]
    to: Option<To>,
    /// Write the solutions, not just the clues
    #[arg(long)]
    solved: bool,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, ValueEnum)]
enum To {
    /// 81 characters a puzzle
    Line,
    /// Nine rows in a frame
    Grid,
    /// Nine bare rows
    Sdk,
    /// Nine rows with commas
    Csv,
    /// Nine rows with tabs, for a spreadsheet
    Tsv,
    /// A frame with the candidates of each open cell
    Candidates,
    /// Our own format, which also keeps names, the player's digits and pencil marks
    Json,
}

/// Puzzles as they are to be written, and what to say of those that could not be solved.
#[derive(Default)]
struct Converted {
    puzzles: Vec<Puzzle>,
    complaints: Vec<String>,
}

impl Convert {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        let extension = self.common.results.output.as_deref().and_then(|path| path.extension()?.to_str());
        let implied = extension.filter(|_| !self.common.results.json).and_then(|name| To::from_str(name, true).ok());
        match self.to.or(implied).unwrap_or(To::Line) {
            To::Line => self.write_lines(),
            To::Grid => self.write_text(Layout::Grid),
            To::Sdk => self.write_text(Layout::Sdk),
            To::Csv => self.write_text(Layout::Csv),
            To::Tsv => self.write_text(Layout::Cells),
            To::Candidates => self.write_text(Layout::Candidates),
            To::Json => self.write_text(Layout::Json),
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

    fn write_text(&self, layout: Layout) -> Result<Status, Failure> {
        let path = self.common.results.output.as_deref();
        let mut writer = Writer::new(Output::open(path)?, layout);
        let (status, tally) = Session::new(&self.common, Need::Everything, MANY).run(
            |chunk| self.convert(chunk, 0..chunk.grids.len(), layout == Layout::Json),
            |converted| {
                converted.puzzles.iter().try_for_each(|puzzle| writer.write(puzzle))?;
                writer.flush().map(|()| converted.complain())
            },
        )?;
        if tally.puzzles == 0 {
            return Ok(status);
        }
        let output = writer.finish().map_err(|error| output::failure(path, &error))?;
        output.commit_after(tally, &self.common.files).map(|()| status)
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

impl Converted {
    fn complain(&self) -> Status {
        self.complaints.iter().for_each(report::warn);
        Status::answered_if(self.complaints.is_empty())
    }
}

fn line(puzzle: &Puzzle, json: bool, answers: &mut Answers) {
    match puzzle.solution {
        _ if json => answers.line(format::json_line(puzzle)),
        Some(solution) => answers.grid(&solution),
        None => answers.line('-'),
    }
}
