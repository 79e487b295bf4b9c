//! `convert`

use std::ops::Range;
use std::sync::Once;

use clap::Args;

use crate::cli::chunk::Chunk;
use crate::cli::export::{self, Exporter};
use crate::cli::export_options::{Export, To};
use crate::cli::extension::Content;
use crate::cli::input::Need;
use crate::cli::options::{Common, Search};
use crate::cli::report::{self, Failure, Status};
use crate::cli::session::{Answers, MANY, SOME, Session};
use crate::format::{self, Layout, Puzzle};
use crate::grid::{Candidates, Grid};
use crate::solver::Verdict;

const LEAVES_OUT_PLAY: &str = "leaves out the player's digits, pencil marks and colours";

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

impl Convert {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        Conversion { solved: self.solved, search: &self.search, common: &self.common, export: &self.export }.run()
    }
}

/// The work of `convert`, which `select` also does, and `solve` when it is asked for a drawing.
pub(super) struct Conversion<'a> {
    pub(super) solved: bool,
    pub(super) search: &'a Search,
    pub(super) common: &'a Common,
    pub(super) export: &'a Export,
}

/// A puzzle as it is to be written.
pub(super) struct Converted {
    pub(super) puzzle: Puzzle,
    /// The verdict, if it was to be solved and could not be.
    unsolved: Option<Verdict>,
    /// What the output leaves out or changes of the player's work.
    pub(super) warning: Option<String>,
}

impl Conversion<'_> {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        let to = export::chosen(self.export, &self.common.results);
        match to.layout() {
            _ if self.common.results.json => self.write_lines(To::Json, Layout::Json),
            Some(layout) if layout.is_one_line() => self.write_lines(to, layout),
            _ => self.write_document(to),
        }
    }

    /// Writes one line for each record, so that a damaged or unsolved one keeps its place.
    fn write_lines(&self, to: To, layout: Layout) -> Result<Status, Failure> {
        let session = match to {
            To::Line => Session::new(self.common, Need::Clues, MANY),
            _ => Session::new(self.common, Need::Everything, SOME),
        };
        let warning_of_loss = Once::new();
        session.writing(Content::Puzzles(to)).answer(|chunk, places, answers: &mut Answers| {
            if to == To::Line && !self.solved {
                // Only the clues were kept, so which puzzles had more is no longer known.
                if chunk.has_play {
                    warning_of_loss.call_once(|| answers.warnings.push(warning(to, LEAVES_OUT_PLAY)));
                }
                answers.text.reserve(places.len() * 82);
                return chunk.grids[places].iter().for_each(|grid| answers.grid(grid));
            }
            for Converted { puzzle, unsolved, warning } in self.convert(chunk, places, to) {
                answers.note(unsolved.is_none());
                answers.warnings.extend(warning);
                match to {
                    To::Json => answers.line(format::json_line(&puzzle)),
                    To::Line if puzzle.solution.is_some() => answers.grid(&puzzle.shown()),
                    _ if unsolved.is_some() => answers.line('-'),
                    _ => answers.text.extend_from_slice(layout.text(&puzzle).as_bytes()),
                }
            }
        })
    }

    fn write_document(&self, to: To) -> Result<Status, Failure> {
        let mut exporter = Exporter::open(self.export, &self.common.results)?;
        let (status, summary) = Session::new(self.common, Need::Everything, SOME).run(
            |chunk| (chunk.first, self.convert(chunk, 0..chunk.grids.len(), to)),
            |(first, converted)| {
                let mut status = Status::Answered;
                for (Converted { unsolved, warning, .. }, number) in converted.iter().zip(first + 1..) {
                    if let Some(verdict) = unsolved {
                        report::warn(format_args!("puzzle {number} was not solved: {}", verdict.name()));
                        status = Status::Unanswered;
                    }
                    if let Some(warning) = warning {
                        report::warn(warning);
                    }
                }
                exporter.add(converted.into_iter().map(|each| each.puzzle).collect()).map(|()| status)
            },
        )?;
        if summary.puzzles == 0 {
            return Ok(status);
        }
        exporter.finish()?.commit_after(summary, &self.common.files).map(|()| status)
    }

    /// The puzzles at `places`, solved if that was asked for, and with as much as `to` can hold.
    pub(super) fn convert(&self, chunk: &Chunk, places: Range<usize>, to: To) -> Vec<Converted> {
        let solve = || self.search.batch(2).solve(&chunk.grids[places.clone()]);
        let mut outcomes = if self.solved { solve() } else { Vec::new() }.into_iter();
        let convert_one = |place: usize| {
            let (mut puzzle, outcome) = (chunk.puzzle(place), outcomes.next());
            let mut warning = None;
            if to != To::Json {
                puzzle.solution = None;
                let number = chunk.first + place as u64 + 1;
                warning =
                    what_changes(&puzzle, to).filter(|_| !self.solved).map(|why| format!("puzzle {number}: {why}"));
                if self.solved || !(is_for_a_program(to) || to == To::Candidates) {
                    puzzle = Puzzle { name: puzzle.name, ..puzzle.clues.into() };
                }
            }
            match outcome.map(|outcome| outcome.solution) {
                // Other programs have no place for a solution but the player's digits.
                Some(Some(solution)) if is_for_a_program(to) => {
                    puzzle.entries = solution.restricted_to(!puzzle.clues.filled());
                }
                Some(solution) => puzzle.solution = solution,
                None => {}
            }
            let verdict = outcome.map(|outcome| outcome.verdict);
            let unsolved = verdict.filter(|verdict| !matches!(verdict, Verdict::Unique | Verdict::Multiple));
            Converted { puzzle, unsolved, warning }
        };
        places.map(convert_one).collect()
    }
}

fn is_for_a_program(to: To) -> bool {
    to.layout().is_some_and(Layout::is_for_a_program)
}

/// What `to` leaves out or changes of the player's work on `puzzle`.
fn what_changes(puzzle: &Puzzle, to: To) -> Option<String> {
    if !puzzle.is_started() {
        return None;
    }
    let change = match to.layout() {
        Some(layout) if is_for_a_program(to) && layout.keeps(puzzle) => return None,
        _ if is_for_a_program(to) || to == To::Candidates && puzzle.needs_own_format() => {
            "cannot hold the player's digits, pencil marks and colours exactly as they are"
        }
        Some(Layout::Candidates) => {
            let (digits, allowed) = (puzzle.digits(), Candidates::of(&puzzle.digits()));
            let is_filled_in = |cell| puzzle.marks[cell].is_empty() && !allowed[cell].is_empty();
            match (puzzle.entries != Grid::EMPTY, (!digits.filled()).iter().any(is_filled_in)) {
                (false, false) => return None,
                (true, false) => "shows the player's digits like clues",
                (false, true) => "shows every candidate where a cell has no marks",
                (true, true) => "shows the player's digits like clues, and every candidate where a cell has no marks",
            }
        }
        _ => LEAVES_OUT_PLAY,
    };
    Some(warning(to, change))
}

fn warning(to: To, change: &str) -> String {
    format!("the format `{}` {change}; `--to json` keeps everything", to.name())
}
