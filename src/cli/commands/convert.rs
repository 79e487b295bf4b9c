//! `convert`

use std::sync::Once;

use clap::Args;

use crate::cli::chunk::{Chunk, Part, Refusal};
use crate::cli::export::{self, Exporter};
use crate::cli::export_options::{Export, To};
use crate::cli::extension::Content;
use crate::cli::input::{self, Need};
use crate::cli::options::{Common, SearchOptions};
use crate::cli::report::{self, Failure, Status};
use crate::cli::session::{Answers, MANY, SOME, Session};
use crate::format::{self, Layout, Puzzle};
use crate::grid::Grid;
use crate::rules::{Draft, Rules};
use crate::solver::Verdict;

const LEAVES_OUT_PLAY: &str = "leaves out the player's digits, pencil marks and colours";

#[derive(Args)]
pub(in crate::cli) struct Convert {
    /// Write the solutions, not just the clues
    #[arg(long)]
    solved: bool,
    #[command(flatten)]
    search: SearchOptions,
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
    pub(super) search: &'a SearchOptions,
    pub(super) common: &'a Common,
    pub(super) export: &'a Export,
}

/// A puzzle as it is to be written.
pub(super) struct Converted {
    number: u64,
    /// `None` if it is left out.
    pub(super) puzzle: Option<Puzzle>,
    /// Why it cannot be written as it was asked for. A format that keeps it whole may still have it.
    refusal: Option<Refusal>,
    /// The verdict, if it was to be solved and could not be.
    unsolved: Option<Verdict>,
    /// What the output leaves out or changes of the player's work.
    warning: Option<String>,
}

impl Converted {
    pub(super) fn refused(number: u64, refusal: Refusal) -> Self {
        Self { number, puzzle: None, refusal: Some(refusal), unsolved: None, warning: None }
    }

    /// Tells standard error what there is to say about it.
    pub(super) fn report(&self) -> Status {
        let number = self.number;
        let of_verdict = self.unsolved.map(|verdict| format!("puzzle {number} was not solved: {}", verdict.name()));
        let of_refusal = self.refusal.as_ref().map(|refusal| format!("puzzle {number}: {}", refusal.cause()));
        [&of_verdict, &of_refusal, &self.warning].into_iter().flatten().for_each(report::warn);
        if self.refusal.is_some() { Status::Failed } else { Status::answered_if(self.unsolved.is_none()) }
    }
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

    fn session(&self, need: Need, largest_chunk: usize) -> Session<'_> {
        Session::new(self.common, need, largest_chunk, self.search.time.timeout)
    }

    /// Writes one line for each record, so that a damaged or unsolved one keeps its place.
    fn write_lines(&self, to: To, layout: Layout) -> Result<Status, Failure> {
        let session =
            if to == To::Line { self.session(Need::Clues, MANY) } else { self.session(Need::Everything, SOME) };
        let (warning_of_loss, as_json) = (Once::new(), to == To::Json);
        session.writing(Content::Puzzles(to)).answer_parts(|chunk, part, answers: &mut Answers| match part {
            Part::Damaged(cause) => answers.unreadable(cause, as_json),
            Part::Classics(places) if to == To::Line && !self.solved => {
                // Only the clues were kept, so which puzzles had more is no longer known.
                if chunk.has_play {
                    warning_of_loss.call_once(|| answers.warnings.push(warning(to, LEAVES_OUT_PLAY)));
                }
                answers.text.reserve(places.len() * 82);
                chunk.grids[places].iter().for_each(|grid| answers.grid(grid));
            }
            part => {
                for Converted { number, puzzle, refusal, unsolved, warning } in self.convert(chunk, part, to) {
                    answers.note(unsolved.is_none());
                    answers.warnings.extend(warning);
                    match (puzzle, &refusal) {
                        (Some(puzzle), _) if as_json => answers.line(format::json_line(&puzzle)),
                        (Some(Puzzle { solution: Some(solution), .. }), _) if to == To::Line => answers.line(solution),
                        (Some(puzzle), _) if unsolved.is_none() => {
                            answers.text.extend_from_slice(layout.text(&puzzle).as_bytes())
                        }
                        (_, Some(refusal)) => answers.no_answer("", refusal, as_json),
                        _ => answers.line('-'),
                    }
                    if let Some(refusal) = refusal {
                        answers.fail(number, &refusal);
                    }
                }
            }
        })
    }

    fn write_document(&self, to: To) -> Result<Status, Failure> {
        let mut exporter =
            Exporter::open(self.export, &self.common.results, input::may_be_endless(&self.common.files))?;
        let mut written = 0;
        let (status, summary) = self.session(Need::Everything, SOME).run(
            |chunk| chunk.parts().into_iter().flat_map(|part| self.convert(chunk, part, to)).collect(),
            |converted: Vec<Converted>| {
                let status = converted.iter().map(Converted::report).max().unwrap_or_default();
                let puzzles: Vec<Puzzle> = converted.into_iter().filter_map(|each| each.puzzle).collect();
                written += puzzles.len();
                exporter.add(puzzles).map(|()| status)
            },
        )?;
        if written == 0 {
            return Ok(status);
        }
        exporter.finish()?.commit_after(summary, &self.common.files).map(|()| status)
    }

    /// The puzzles of a part, solved if that was asked for, and with as much as `to` can hold.
    pub(super) fn convert(&self, chunk: &Chunk, part: Part<'_>, to: To) -> Vec<Converted> {
        match part {
            Part::Classics(places) if self.solved => {
                let outcomes = self.search.batch(2).solve(&chunk.grids[places.clone()]);
                let found = outcomes.into_iter().map(|outcome| (outcome.solution.map(Grid::from), outcome.verdict));
                places.zip(found).map(|(place, found)| self.convert_one(chunk, place, Some(found), to)).collect()
            }
            Part::Classics(places) => places.map(|place| self.convert_one(chunk, place, None, to)).collect(),
            Part::Variant(place, _)
                if self.solved
                    && let Err(refusal) = self.search.for_variants() =>
            {
                vec![Converted::refused(chunk.number(place), refusal)]
            }
            Part::Variant(place, _) => {
                let outcome = self.solved.then(|| chunk.solve(place, self.search.time.timeout));
                vec![self.convert_one(chunk, place, outcome.map(|outcome| (outcome.solution, outcome.verdict)), to)]
            }
            Part::Refused(place, refusal) => {
                let is_drawn = to.layout().is_none() && !self.solved && matches!(refusal, Refusal::LacksARule);
                let puzzle = (to == To::Json || is_drawn).then(|| chunk.puzzle(place));
                vec![Converted { puzzle, ..Converted::refused(chunk.number(place), refusal) }]
            }
            Part::Damaged(_) => Vec::new(),
        }
    }

    /// `found` is the solution and the verdict, if the puzzle was to be solved.
    fn convert_one(&self, chunk: &Chunk, place: usize, found: Option<(Option<Grid>, Verdict)>, to: To) -> Converted {
        let (mut puzzle, number, mut warning) = (chunk.puzzle(place), chunk.number(place), None);
        if to != To::Json {
            puzzle.solution = None;
            warning = what_changes(&puzzle, to).filter(|_| !self.solved).map(|why| format!("puzzle {number}: {why}"));
            if self.solved || !(is_for_a_program(to) || to == To::Candidates) {
                puzzle = puzzle.as_set();
            }
        }
        match found {
            // Other programs have no place for a solution but the player's digits.
            Some((Some(solution), _)) if is_for_a_program(to) => {
                puzzle.entries = solution.restricted_to(puzzle.clues.blanks())
            }
            // A full grid needs no rules but its boxes.
            Some((Some(solution), _)) if matches!(to, To::Grid | To::Sdk | To::Csv | To::Tsv | To::Candidates) => {
                let draft = Draft { extra: Vec::new(), ..puzzle.rules.draft().clone() };
                puzzle = Puzzle::new(Rules::as_drawn(draft), solution);
            }
            Some((Some(solution), _)) if to == To::Iss => puzzle.clues = solution,
            Some((solution, _)) => puzzle.solution = solution,
            None => {}
        }
        // It is known by now that no rule is missing. A line turns to ISS's notation by itself.
        let fits = |layout: Layout| to == To::Line || layout.has_place_for(&puzzle) && !(to == To::Ps && self.solved);
        if !to.layout().is_none_or(fits) {
            return Converted::refused(number, Refusal::NoPlace(to.name()));
        }
        let unsolved =
            found.map(|found| found.1).filter(|verdict| !matches!(verdict, Verdict::Unique | Verdict::Multiple));
        Converted { number, puzzle: Some(puzzle), refusal: None, unsolved, warning }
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
            let (digits, allowed) = (puzzle.digits(), puzzle.rules.candidates(&puzzle.digits()));
            let marks = puzzle.marks();
            let is_filled_in = |cell| marks[cell].is_empty() && !allowed[cell].is_empty();
            match (!puzzle.entries.is_empty(), digits.blanks().iter().any(is_filled_in)) {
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
