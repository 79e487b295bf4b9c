//! `diagnose`

use clap::Args;
use serde::Serialize;

use crate::cli::input::Need;
use crate::cli::options::{Timed, Wording};
use crate::cli::report::{Failure, Status, cell_names};
use crate::cli::session::{Answers, FEW, Session};
use crate::diagnose::{Diagnosis, FEWEST_CLUES, Suggestion, diagnose, possibilities};
use crate::grid::{CellSet, Grid};
use crate::solver::{Deadline, Engine, Verdict};
use crate::text::{Language, Message, message};

/// Prose lists so many places to look unless it is asked for all.
const LIKELIEST: usize = 5;
/// Prose counts solutions up to here.
const MOST_SOLUTIONS: u64 = 1000;
/// Prose names the cells in which the solutions differ if they fit on a line of 100 characters.
const MOST_NAMED_CELLS: usize = 12;

#[derive(Args)]
pub(in crate::cli) struct Diagnose {
    /// List every suggestion, not just the likeliest (--json always does)
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    wording: Wording,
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
        let language = self.wording.language;
        Session::new(&self.options.common, Need::Everything, FEW).answer(|chunk, places, answers| {
            for place in places {
                let (grid, deadline) = (&chunk.grids[place], Deadline::after(self.options.time.timeout));
                let diagnosis = diagnose(grid, &deadline);
                answers.note(diagnosis.complete);
                if self.options.common.results.json {
                    answers.json(&json(grid, &diagnosis, language));
                } else {
                    answers.heading(chunk, place);
                    let mut prose = Prose { answers, language };
                    prose.describe(grid, &diagnosis, &deadline);
                    prose.suggest(grid, &diagnosis, if self.all { usize::MAX } else { LIKELIEST });
                }
            }
        })
    }
}

/// Writes a diagnosis as sentences.
struct Prose<'a> {
    answers: &'a mut Answers,
    language: Language,
}

impl Prose<'_> {
    fn say(&mut self, sentence: &Message) {
        self.answers.line(sentence.text(self.language));
    }

    fn list(&self, cells: CellSet) -> String {
        cell_names(cells).join(&message!("list-separator").text(self.language))
    }

    fn describe(&mut self, grid: &Grid, diagnosis: &Diagnosis, deadline: &Deadline) {
        match diagnosis.verdict {
            Verdict::Unique => self.say(&message!("diagnose-unique")),
            Verdict::None => self.say(&message!("diagnose-none")),
            Verdict::Conflict => self.say(&message!("diagnose-conflict")),
            Verdict::Multiple => self.describe_solutions(grid, deadline),
            Verdict::Timeout | Verdict::Solvable => self.say(&message!("diagnose-unknown")),
        }
        if let Some(clash) = &diagnosis.clash {
            if let Some(cause) = &clash.cause {
                self.say(&message!("diagnose-cause", cause = cause.message.clone()));
            }
            self.say(&message!("diagnose-clash", cells = self.list(clash.cells)));
        }
        if let Some(note) = &diagnosis.note {
            self.say(&note.message);
        }
    }

    fn describe_solutions(&mut self, grid: &Grid, deadline: &Deadline) {
        let outcome = Engine::default().solve(grid, MOST_SOLUTIONS, deadline);
        self.say(&if outcome.complete {
            message!("diagnose-solutions", count = outcome.count)
        } else {
            message!("diagnose-solutions-at-least", count = outcome.count.max(2))
        });
        match possibilities(grid, deadline).map(|possible| !possible.common.filled()) {
            Some(open) if open.len() <= MOST_NAMED_CELLS => {
                self.say(&message!("diagnose-differ-only-in", cells = self.list(open)));
            }
            Some(open) => self.say(&message!("diagnose-differ-in", count = open.len())),
            None => {}
        }
        if let Some(solution) = outcome.solution.filter(|_| grid.filled().len() < FEWEST_CLUES) {
            self.say(&message!("diagnose-one-of-them", solution = solution.to_string()));
        }
    }

    fn suggest(&mut self, grid: &Grid, diagnosis: &Diagnosis, most: usize) {
        let suggestions = &diagnosis.suggestions;
        if let Some(interruption) = diagnosis.interruption {
            self.say(&interruption.message());
        } else if !suggestions.is_empty() {
            self.say(&message!("diagnose-check-these"));
        } else if diagnosis.verdict != Verdict::Unique && grid.filled().len() >= FEWEST_CLUES {
            self.say(&message!("diagnose-no-slip"));
        }
        for (suggestion, number) in suggestions.iter().take(most).zip(1..) {
            self.answers.line(format_args!("{number:>3}. {}", suggestion.message.text(self.language)));
        }
        if most < suggestions.len() {
            self.say(&message!("diagnose-more", count = suggestions.len()));
        }
    }
}

fn json(grid: &Grid, diagnosis: &Diagnosis, language: Language) -> Json {
    let suggestion = |suggestion: &Suggestion| JsonSuggestion {
        kind: suggestion.kind.name(),
        cells: cell_names(suggestion.cells),
        puzzles: suggestion.repairs.iter().map(|repair| repair.puzzle.to_string()).collect(),
        text: suggestion.message.text(language),
    };
    let clash = diagnosis.clash.as_ref();
    Json {
        verdict: diagnosis.verdict.name(),
        clash: clash.map(|clash| cell_names(clash.cells)).unwrap_or_default(),
        suggestions: diagnosis.suggestions.iter().map(suggestion).collect(),
        cause: clash.and_then(|clash| Some(clash.cause.as_ref()?.message.text(language))),
        note: diagnosis.note.as_ref().map(|note| note.message.text(language)),
        complete: diagnosis.complete,
        puzzle: grid.to_string(),
    }
}
