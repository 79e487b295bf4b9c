//! `diagnose`

use clap::Args;
use serde::Serialize;

use crate::cli::chunk::line_of;
use crate::cli::input::Need;
use crate::cli::options::{Timed, Wording};
use crate::cli::report::{Failure, Status, cell_names};
use crate::cli::session::{Answers, FEW, Session};
use crate::diagnose::{
    Clash, Diagnosis, Examination, FEWEST_CLUES, Suggestion, possibilities_under, wrong_move_notice,
};
use crate::grid::CellSet;
use crate::puzzle::Puzzle;
use crate::rules::Rule;
use crate::solver::{Deadline, Verdict};
use crate::text::{Language, Message, Value, message};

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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    clash_rules: Vec<Rule>,
    suggestions: Vec<JsonSuggestion>,
    cause: Option<String>,
    note: Option<String>,
    complete: bool,
    puzzle: String,
    probably_a_game: bool,
    wrong_moves: Vec<JsonSuggestion>,
}

#[derive(Serialize)]
struct JsonSuggestion {
    kind: &'static str,
    cells: Vec<String>,
    puzzles: Vec<String>,
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<String>,
}

impl Diagnose {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        let language = self.wording.language;
        let session = Session::new(&self.options.common, Need::Mistyped, FEW, self.options.time.timeout);
        session.answer_each(|chunk, place, answers| {
            let (puzzle, deadline) = (chunk.puzzle(place), Deadline::after(self.options.time.timeout));
            let examination = Examination::of(&puzzle, &deadline);
            // A file that keeps the player's digits apart has only clues in the grid.
            let is_game = examination.may_be_a_game() && puzzle.entries.is_empty();
            let diagnosis =
                if is_game { examination.find_wrong_moves(&deadline) } else { examination.find_typos(&deadline) };
            answers.note(diagnosis.complete);
            if self.options.common.results.json {
                answers.named_json(chunk.name(place), &json(chunk.line(place), &diagnosis, is_game, language));
            } else {
                answers.heading(chunk, place);
                let mut prose = Prose { answers, language, most_listed: if self.all { usize::MAX } else { LIKELIEST } };
                prose.describe(&puzzle, &diagnosis, &deadline);
                if is_game {
                    prose.say(&wrong_move_notice());
                }
                prose.suggest(&diagnosis, !examination.diagnosis().complete);
            }
        })
    }
}

/// Writes a diagnosis as sentences.
struct Prose<'a> {
    answers: &'a mut Answers,
    language: Language,
    most_listed: usize,
}

impl Prose<'_> {
    fn say(&mut self, sentence: &Message) {
        self.answers.line(sentence.text(self.language));
    }

    fn list(&self, cells: CellSet) -> String {
        cell_names(cells).join(&message!("list-separator").text(self.language))
    }

    fn describe(&mut self, puzzle: &Puzzle, diagnosis: &Diagnosis, deadline: &Deadline) {
        match diagnosis.verdict {
            Verdict::Unique => self.say(&message!("diagnose-unique")),
            Verdict::None => self.say(&message!("diagnose-none")),
            Verdict::Conflict if puzzle.rules.is_classic() => self.say(&message!("diagnose-conflict")),
            Verdict::Conflict => self.say(&message!("diagnose-none")),
            Verdict::Multiple => self.describe_solutions(puzzle, deadline),
            Verdict::Timeout | Verdict::Solvable => self.say(&message!("diagnose-unknown")),
        }
        if let Some(clash) = &diagnosis.clash {
            self.describe_clash(clash);
        }
        if let Some(note) = &diagnosis.note {
            self.say(&note.message);
        }
    }

    fn describe_clash(&mut self, Clash { cells, rules, cause, .. }: &Clash) {
        if let Some(cause) = cause {
            self.answers.line(message!("diagnose-cause", cause = cause.message.clone()).capitalized(self.language));
        }
        let name = |alike: &[Rule]| match &Vec::from_iter(alike.iter().filter_map(|rule| rule.cells().first()))[..] {
            [] => alike[0].title(),
            [cell] => message!("rule-at", rule = alike[0].name(), cell = cell.to_string()),
            firsts => {
                let cells = Value::all_of(firsts.iter().map(ToString::to_string));
                message!("diagnose-rules-at", rule = alike[0].name(), cells = cells)
            }
        };
        let groups = rules.chunk_by(|one, next| one.tool() == next.tool() && !one.cells().is_empty());
        let parts = cell_names(*cells).into_iter().map(Value::from).chain(groups.map(|alike| name(alike).into()));
        match (cells.len(), rules.len()) {
            // The cause has named the one rule that cannot hold.
            (0, 0 | 1) if cause.is_some() => {}
            (0, 0) => self.say(&message!("diagnose-clash-of-regions")),
            (_, 0) => self.say(&message!("diagnose-clash", cells = self.list(*cells))),
            _ => self.say(&message!("diagnose-clash-of-rules", parts = Value::all_of(parts))),
        }
    }

    fn describe_solutions(&mut self, puzzle: &Puzzle, deadline: &Deadline) {
        let (grid, outcome) = (&puzzle.clues, puzzle.solve(MOST_SOLUTIONS, deadline));
        self.say(&if outcome.complete {
            message!("diagnose-solutions", count = outcome.count)
        } else {
            message!("diagnose-solutions-at-least", count = outcome.count.max(2))
        });
        let possible = (puzzle.rules.is_classic() || outcome.complete)
            .then(|| possibilities_under(&puzzle.rules, grid, deadline))
            .flatten();
        match possible.map(|possible| possible.common.blanks()) {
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

    fn suggest(&mut self, diagnosis: &Diagnosis, was_searched: bool) {
        let Diagnosis { wrong_moves, suggestions, .. } = diagnosis;
        self.enumerate(&message!("diagnose-try-erasing"), wrong_moves);
        let heading =
            if wrong_moves.is_empty() { message!("diagnose-check-these") } else { message!("diagnose-or-a-typo") };
        self.enumerate(&heading, suggestions);
        if let Some(interruption) = diagnosis.interruption {
            self.say(&interruption.message());
        } else if was_searched && wrong_moves.is_empty() && suggestions.is_empty() {
            self.say(&message!("diagnose-no-slip"));
        }
    }

    /// Numbers the likeliest `suggestions` under `heading`, if there are any.
    fn enumerate(&mut self, heading: &Message, suggestions: &[Suggestion]) {
        if !suggestions.is_empty() {
            self.say(heading);
        }
        for (suggestion, number) in suggestions.iter().take(self.most_listed).zip(1..) {
            self.answers.line(format_args!("{number:>3}. {}", suggestion.message.text(self.language)));
        }
        if self.most_listed < suggestions.len() {
            self.say(&message!("diagnose-more", count = suggestions.len()));
        }
    }
}

fn json(puzzle: String, diagnosis: &Diagnosis, probably_a_game: bool, language: Language) -> Json {
    let suggestion = |suggestion: &Suggestion| JsonSuggestion {
        kind: suggestion.kind.name(),
        cells: cell_names(suggestion.cells),
        puzzles: suggestion.repairs.iter().map(|repair| line_of(&repair.rules, repair.puzzle)).collect(),
        text: suggestion.message.text(language),
        first: suggestion.first_wrong_move.map(|cell| cell.to_string()),
    };
    let clash = diagnosis.clash.as_ref();
    Json {
        verdict: diagnosis.verdict.name(),
        clash: clash.map(|clash| cell_names(clash.cells)).unwrap_or_default(),
        clash_rules: clash.map(|clash| clash.rules.clone()).unwrap_or_default(),
        suggestions: diagnosis.suggestions.iter().map(suggestion).collect(),
        cause: clash.and_then(|clash| Some(clash.cause.as_ref()?.message.text(language))),
        note: diagnosis.note.as_ref().map(|note| note.message.text(language)),
        complete: diagnosis.complete,
        puzzle,
        probably_a_game,
        wrong_moves: diagnosis.wrong_moves.iter().map(suggestion).collect(),
    }
}
