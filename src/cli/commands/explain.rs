//! `explain`

use clap::Args;
use serde::Serialize;

use crate::cli::input::Need;
use crate::cli::options::Timed;
use crate::cli::report::{Failure, Status};
use crate::cli::session::{Answers, Session};
use crate::explain::{self, Candidate, Path, Position, Step, Stop};
use crate::grid::Grid;
use crate::solver::Deadline;

#[derive(Args)]
pub(in crate::cli) struct Explain {
    /// Go on from the player's digits and pencil marks where the file has them, and not from the clues alone
    #[arg(long)]
    resume: bool,
    #[command(flatten)]
    options: Timed,
}

#[derive(Serialize)]
struct Json {
    steps: Vec<JsonStep>,
    solved: bool,
    ending: String,
    puzzle: String,
}

#[derive(Serialize)]
struct JsonStep {
    technique: &'static str,
    text: String,
    place: Vec<(String, u8)>,
    eliminate: Vec<(String, u8)>,
    reasons: Vec<String>,
}

impl Explain {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        Session::new(&self.options.common, Need::Everything, 4).answer(|chunk, places, answers| {
            for place in places {
                let puzzle = chunk.puzzle(place);
                let position =
                    if self.resume { Position::from(&puzzle) } else { Position::new(&puzzle.clues, &Grid::EMPTY) };
                let path = explain::path(&position, &Deadline::after(self.options.time.timeout));
                answers.note(path.stop == Stop::Solved);
                if self.options.common.results.json {
                    let steps = path.steps.iter().map(JsonStep::from).collect();
                    let (solved, ending) = (path.stop == Stop::Solved, path.stop.to_string());
                    answers.json(&Json { steps, solved, ending, puzzle: puzzle.clues.to_string() });
                } else {
                    answers.heading(chunk, place);
                    prose(&path, answers);
                }
            }
        })
    }
}

fn prose(path: &Path, answers: &mut Answers) {
    if !path.steps.is_empty() {
        answers.line(explain::notation());
    }
    for (step, number) in path.steps.iter().zip(1..) {
        answers.line(format_args!("{number:>3}. {}: {}", step.technique.name(), step.text));
        for reason in reasons(step) {
            answers.line(format_args!("       {reason}"));
        }
    }
    answers.line(path.stop);
}

/// The lines of a chain, each indented by the assumptions that it stands under.
fn reasons(step: &Step) -> impl Iterator<Item = String> {
    step.reasons.iter().map(|reason| format!("{}{}", "  ".repeat(reason.depth), reason.text))
}

impl From<&Step> for JsonStep {
    fn from(step: &Step) -> Self {
        let pairs = |list: &[Candidate]| list.iter().map(|each| (each.cell.to_string(), each.digit.get())).collect();
        Self {
            technique: step.technique.name(),
            text: step.text.to_string(),
            place: pairs(&step.placements),
            eliminate: pairs(&step.eliminations),
            reasons: reasons(step).collect(),
        }
    }
}
