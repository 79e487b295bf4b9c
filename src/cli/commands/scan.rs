//! `scan`

use clap::Args;
use serde::Serialize;

use crate::cli::input::Need;
use crate::cli::options::Common;
use crate::cli::report::{Failure, Status, cell_names};
use crate::cli::session::Session;
use crate::puzzle::{DigitsByCell, by_cell};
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
}

impl Scan {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        Session::new(&self.common, Need::Pictures, 1, DEFAULT_TIMEOUT).answer_each(|chunk, place, answers| {
            let (puzzle, doubts) = (chunk.puzzle(place), chunk.doubts[place]);
            let (digits, doubtful) = (puzzle.digits(), cell_names(doubts.digits));
            match doubtful.is_empty() {
                _ if self.common.results.json => answers.json(&Json {
                    puzzle: digits.to_string(),
                    doubtful,
                    clues: puzzle.clues.to_string(),
                    entries: puzzle.entries.to_string(),
                    marks: by_cell(&puzzle.marks).unwrap_or_default(),
                    unread_marks: cell_names(doubts.marks),
                }),
                true => answers.line(format_args!("{digits}\t-")),
                false => answers.line(format_args!("{digits}\t{}", doubtful.join(","))),
            }
        })
    }
}
