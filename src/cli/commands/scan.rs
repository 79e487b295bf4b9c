//! `scan`

use clap::Args;
use serde::Serialize;

use crate::cli::chunk::{Chunk, Part, Refusal, line_of};
use crate::cli::input::Need;
use crate::cli::options::Common;
use crate::cli::report::{Failure, Status, cell_names};
use crate::cli::session::{Answers, Session};
use crate::puzzle::{DigitsByCell, by_cell};
use crate::rules::Draft;
use crate::solver::DEFAULT_TIMEOUT;

#[derive(Args)]
pub(in crate::cli) struct Scan {
    #[command(flatten)]
    common: Common,
}

#[derive(Serialize)]
struct Json {
    /// Every large digit.
    puzzle: String,
    doubtful: Vec<String>,
    clues: String,
    entries: String,
    marks: DigitsByCell,
    unread_marks: Vec<String>,
    /// Left out for a classic.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Draft>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    doubtful_rules: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unread_rules: Vec<String>,
}

impl Scan {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        let as_json = self.common.results.json;
        Session::new(&self.common, Need::Pictures, 1, DEFAULT_TIMEOUT).answer_parts(|chunk, part, answers| match part {
            Part::Classics(places) => places.for_each(|place| self.print(chunk, place, answers)),
            // What was read is worth having even if a rule was not. Standard error says so.
            Part::Variant(place, _) | Part::Refused(place, Refusal::LacksARule) => self.print(chunk, place, answers),
            Part::Refused(place, _) if as_json => self.print(chunk, place, answers),
            Part::Refused(place, refusal) => answers.refuse(chunk, place, &refusal, as_json),
            Part::Damaged(cause) => answers.unreadable(cause, as_json),
        })
    }

    fn print(&self, chunk: &Chunk, place: usize, answers: &mut Answers) {
        let (puzzle, doubts) = (chunk.puzzle(place), chunk.doubts[place]);
        if self.common.results.json {
            return answers.json(&Json {
                puzzle: puzzle.digits().to_string(),
                doubtful: cell_names(doubts.digits),
                clues: puzzle.clues.to_string(),
                entries: puzzle.entries.to_string(),
                marks: by_cell(&puzzle.marks()).unwrap_or_default(),
                unread_marks: cell_names(doubts.marks),
                rules: (!puzzle.rules.is_classic()).then(|| puzzle.rules.draft().clone()),
                doubtful_rules: cell_names(doubts.rules),
                unread_rules: puzzle.unread_rules,
            });
        }
        let doubtful = cell_names(doubts.digits | doubts.rules).join(",");
        let doubtful = if doubtful.is_empty() { "-" } else { &doubtful };
        answers.line(format_args!("{}\t{doubtful}", line_of(&puzzle.rules, puzzle.digits())));
    }
}
