//! `diagnose`

use clap::Args;
use serde::Serialize;

use crate::cli::input::Need;
use crate::cli::options::Timed;
use crate::cli::report::{Failure, Status, cell_names};
use crate::cli::session::{Answers, FEW, Session};
use crate::diagnose::{Diagnosis, FEWEST_CLUES, Suggestion, diagnose, possibilities};
use crate::grid::Grid;
use crate::solver::{Deadline, Engine, Verdict};

/// Prose lists so many places to look unless it is asked for all.
const LIKELIEST: usize = 5;
/// Prose counts solutions up to here.
const MOST_SOLUTIONS: u64 = 1000;

#[derive(Args)]
pub(in crate::cli) struct Diagnose {
    /// List every suggestion, not just the likeliest (--json always does)
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    options: Timed,
}

#[derive(Serialize)]
struct Json {
    verdict: &'static str,
    clash: Vec<String>,
    suggestions: Vec<JsonSuggestion>,
    cause: Option<String>,
    note: Option<String>,
    complete: bool,
    puzzle: String,
}

#[derive(Serialize)]
struct JsonSuggestion {
    kind: &'static str,
    cells: Vec<String>,
    puzzles: Vec<String>,
    text: String,
}

impl Diagnose {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        Session::new(&self.options.common, Need::Everything, FEW).answer(|chunk, places, answers| {
            for place in places {
                let (grid, deadline) = (&chunk.grids[place], Deadline::after(self.options.time.timeout));
                let diagnosis = diagnose(grid, &deadline);
                answers.note(diagnosis.complete);
                if self.options.common.results.json {
                    answers.json(&json(grid, &diagnosis));
                } else {
                    answers.heading(chunk, place);
                    describe(grid, &diagnosis, &deadline, answers);
                    self.suggest(grid, &diagnosis, answers);
                }
            }
        })
    }

    fn suggest(&self, grid: &Grid, diagnosis: &Diagnosis, answers: &mut Answers) {
        let suggestions = &diagnosis.suggestions;
        if !suggestions.is_empty() {
            answers.line("Check these places against your source, the likeliest first:");
        } else if !diagnosis.complete {
            answers.line("Time ran out before the diagnosis was complete.");
        } else if diagnosis.verdict != Verdict::Unique && grid.filled().len() >= FEWEST_CLUES {
            answers.line("No small slip that explains this was found. Check the whole grid against your source.");
        }
        let shown = if self.all { suggestions.len() } else { suggestions.len().min(LIKELIEST) };
        for (suggestion, number) in suggestions[..shown].iter().zip(1..) {
            answers.line(format_args!("{number:>3}. {}", suggestion.message));
        }
        if shown < suggestions.len() {
            answers.line(format_args!("There are {} in all; --all lists them.", suggestions.len()));
        }
    }
}

fn describe(grid: &Grid, diagnosis: &Diagnosis, deadline: &Deadline, answers: &mut Answers) {
    match diagnosis.verdict {
        Verdict::Unique => answers.line("The puzzle has one solution."),
        Verdict::None => answers.line("The puzzle has no solution."),
        Verdict::Conflict => answers.line("The puzzle has no solution: a digit stands twice in a row, column or box."),
        Verdict::Multiple => describe_solutions(grid, deadline, answers),
        Verdict::Timeout | Verdict::Solvable => answers.line("It is not known how many solutions the puzzle has."),
    }
    if let Some(clash) = &diagnosis.clash {
        if let Some(cause) = &clash.cause {
            answers.line(format_args!("{}.", cause.message));
        }
        answers.line(format_args!("These clues cannot hold together: {}.", cell_names(clash.cells).join(", ")));
    }
    if let Some(note) = &diagnosis.note {
        answers.line(&note.message);
    }
}

fn describe_solutions(grid: &Grid, deadline: &Deadline, answers: &mut Answers) {
    let outcome = Engine::default().solve(grid, MOST_SOLUTIONS, deadline);
    let at_least = if outcome.complete { "" } else { "at least " };
    answers.line(format_args!("The puzzle has {at_least}{} solutions.", outcome.count.max(2)));
    match possibilities(grid, deadline).map(|possible| !possible.common.filled()) {
        Some(open) if open.len() <= 12 => {
            answers.line(format_args!("They differ only in {}.", cell_names(open).join(", ")));
        }
        Some(open) => answers.line(format_args!("They differ in {} cells.", open.len())),
        None => {}
    }
    if let Some(solution) = outcome.solution.filter(|_| grid.filled().len() < FEWEST_CLUES) {
        answers.line(format_args!("One of them is {solution}"));
    }
}

fn json(grid: &Grid, diagnosis: &Diagnosis) -> Json {
    let suggestion = |suggestion: &Suggestion| JsonSuggestion {
        kind: suggestion.kind.name(),
        cells: cell_names(suggestion.cells),
        puzzles: suggestion.repairs.iter().map(|repair| repair.puzzle.to_string()).collect(),
        text: suggestion.message.to_string(),
    };
    let clash = diagnosis.clash.as_ref();
    Json {
        verdict: diagnosis.verdict.name(),
        clash: clash.map(|clash| cell_names(clash.cells)).unwrap_or_default(),
        suggestions: diagnosis.suggestions.iter().map(suggestion).collect(),
        cause: clash.and_then(|clash| Some(clash.cause.as_ref()?.message.to_string())),
        note: diagnosis.note.as_ref().map(|note| note.message.to_string()),
        complete: diagnosis.complete,
        puzzle: grid.to_string(),
    }
}
