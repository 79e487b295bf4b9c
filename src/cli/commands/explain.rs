//! `explain`

use clap::Args;
use serde::Serialize;

use crate::cli::chunk::Refusal;
use crate::cli::input::Need;
use crate::cli::options::{Timed, Wording};
use crate::cli::report::{Failure, Status, cell_names};
use crate::cli::session::{Answers, Session};
use crate::explain::{self, AvailableStep, Candidate, Claim, Position, Question, Step, StepGroup, Stop, Technique};
use crate::grid::{Cell, CellSet, Digit, Size};
use crate::solver::Deadline;
use crate::text::{Language, Message, message};

#[derive(Args)]
pub(in crate::cli) struct Explain {
    /// Go on from the player's digits and pencil marks where the file has them, and not from the clues alone
    #[arg(long)]
    resume: bool,
    /// Always take the simplest step, and not the route that is shortest to read
    #[arg(long, conflicts_with_all = ["cell", "all_steps"])]
    simplest: bool,
    /// Give only the steps that settle one cell, such as r4c7
    #[arg(long, value_name = "CELL", conflicts_with = "all_steps", value_parser = cell)]
    cell: Option<Cell>,
    /// With --cell, settle only whether that cell takes DIGIT
    #[arg(long, requires = "cell", conflicts_with_all = ["simplest", "all_steps"], value_parser = digit)]
    digit: Option<Digit>,
    /// List every step that applies now, by technique, with the singles that each unlocks
    #[arg(long)]
    all_steps: bool,
    /// Do without these techniques, such as "X-wing,Unique rectangle"
    #[arg(long, value_name = "TECHNIQUES", value_delimiter = ',', value_parser = optional_technique)]
    without: Vec<Technique>,
    #[command(flatten)]
    wording: Wording,
    #[command(flatten)]
    options: Timed,
}

/// What there is to say about one puzzle.
#[derive(Default)]
struct Explanation {
    /// Steps that follow one another.
    steps: Vec<Step>,
    /// Steps to choose from.
    groups: Vec<StepGroup>,
    /// Whether the steps are a planned route.
    is_planned: bool,
    /// Whether they should have been, but time ran out.
    fell_back: bool,
    is_solved: bool,
    answer: Option<Claim>,
    ending: Option<Message>,
    /// The cells in which the player has a wrong digit, or has struck the right one.
    mistakes: CellSet,
}

impl Explain {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        let session = Session::new(&self.options.common, Need::Everything, 4, self.options.time.timeout);
        session.answer_each(|chunk, place, answers| {
            let puzzle = chunk.puzzle(place);
            let position = if self.resume { Position::from(&puzzle) } else { Position::from(&puzzle.as_set()) };
            let position = position.avoiding(self.without.iter().copied().collect());
            let explanation = match self.explain(&position) {
                Err(Stop::NotInGrid) => {
                    return answers.refuse(
                        chunk,
                        place,
                        &Refusal::NotInGrid(puzzle.rules.size()),
                        self.options.common.results.json,
                    );
                }
                found => found.unwrap_or_else(Explanation::ending_in),
            };
            answers.note(explanation.is_solved || explanation.answer.is_some() || !explanation.groups.is_empty());
            if self.options.common.results.json {
                answers.named_json(
                    &puzzle.name,
                    &explanation.json(chunk.line(place), puzzle.rules.is_classic(), self.wording.language),
                );
            } else {
                answers.heading(chunk, place);
                explanation.prose(self.wording.language, answers);
            }
        })
    }

    fn explain(&self, position: &Position) -> Result<Explanation, Stop> {
        let deadline = &Deadline::after(self.options.time.timeout);
        if self.all_steps {
            return Ok(Explanation { groups: explain::all_steps(position, deadline)?, ..Explanation::default() });
        }
        if let Some(cell) = self.cell {
            let question =
                self.digit.map_or(Question::Cell(cell), |digit| Question::Candidate(Candidate::new(cell, digit)));
            let found = explain::why(position, question, deadline)?;
            let (steps, answer, ending) = (found.steps, Some(found.claim), Some(found.conclusion));
            return Ok(Explanation { steps, is_planned: true, answer, ending, ..Explanation::default() });
        }
        let path = if self.simplest { explain::path(position, deadline) } else { explain::route(position, deadline) };
        let fell_back = !self.simplest && !path.is_planned && !path.steps.is_empty() && deadline.has_passed();
        Ok(Explanation {
            steps: path.steps,
            is_planned: path.is_planned,
            fell_back,
            ..Explanation::ending_in(path.stop)
        })
    }
}

fn digit(text: &str) -> Result<Digit, &'static str> {
    let letter = || Size::LARGEST.digit_from_char(text.parse().ok()?);
    text.parse()
        .ok()
        .and_then(|value| Size::LARGEST.digit(value))
        .or_else(letter)
        .ok_or("expected a digit from 1 to 9, or up to 16 in a larger grid")
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    Size::LARGEST.cell_named(text).ok_or("a cell is written as r4c7, with its row and its column")
}

fn optional_technique(text: &str) -> Result<Technique, String> {
    let technique = text.parse::<Technique>().map_err(|error| error.to_string())?;
    Some(technique)
        .filter(|technique| technique.is_optional())
        .ok_or_else(|| "singles, suppositions, and trial and error cannot be left out".to_owned())
}

impl Explanation {
    fn ending_in(stop: Stop) -> Self {
        let mistakes =
            if let Stop::WrongDigits(cells) | Stop::WrongCandidates(cells) = stop { cells } else { CellSet::EMPTY };
        Self { is_solved: stop == Stop::Solved, ending: Some(stop.message()), mistakes, ..Self::default() }
    }

    fn prose(&self, language: Language, answers: &mut Answers) {
        let write = |answers: &mut Answers, number: usize, text: &Message, step: &Step| {
            answers.line(format_args!("{number:>3}. {}", text.text(language)));
            reasons(step, language).for_each(|reason| answers.line(format_args!("       {reason}")));
        };
        if !(self.steps.is_empty() && self.groups.is_empty()) {
            answers.line(explain::notation().text(language));
        }
        if self.fell_back {
            answers.line(message!("explain-not-planned").text(language));
        }
        for (step, number) in self.steps.iter().zip(1..) {
            let titled = message!("explain-titled", name = step.technique.message(), text = step.text.clone());
            write(answers, number, &titled, step);
        }
        for group in &self.groups {
            let title = message!("explain-group", name = group.technique.message(), count = group.steps.len());
            answers.line(title.text(language));
            for (available, number) in group.steps.iter().zip(1..) {
                write(answers, number, &available.step.text, &available.step);
                if let Some(outcome) = available.outcome() {
                    answers.line(format_args!("     {}", outcome.text(language)));
                }
            }
        }
        if let Some(ending) = &self.ending {
            answers.line(ending.text(language));
        }
        if !self.mistakes.is_empty() {
            answers.line(message!("explain-mistakes", cells = cell_names(self.mistakes).join(", ")).text(language));
        }
    }

    fn json(&self, puzzle: String, is_rated: bool, language: Language) -> Json {
        let in_turn = self.steps.iter().map(|step| JsonStep::new(step, is_rated, language));
        let to_choose =
            self.groups.iter().flat_map(|group| &group.steps).map(|AvailableStep { step, unlocks, finishes }| {
                JsonStep {
                    unlocks: Some(pairs(unlocks)),
                    finishes: Some(*finishes),
                    ..JsonStep::new(step, is_rated, language)
                }
            });
        let answer = self.answer.map(|claim| JsonAnswer {
            cell: claim.candidate().cell.to_string(),
            digit: claim.candidate().digit.get(),
            holds: matches!(claim, Claim::Is(_)),
        });
        Json {
            steps: in_turn.chain(to_choose).collect(),
            solved: self.is_solved,
            ending: self.ending.as_ref().map_or_else(String::new, |ending| ending.text(language)),
            puzzle,
            planned: self.is_planned,
            answer,
            mistakes: cell_names(self.mistakes),
        }
    }
}

/// The lines of a chain, each indented by the assumptions that it stands under.
fn reasons(step: &Step, language: Language) -> impl Iterator<Item = String> {
    step.reasons.iter().map(move |reason| format!("{}{}", "  ".repeat(reason.depth), reason.text.text(language)))
}

#[derive(Serialize)]
struct Json {
    steps: Vec<JsonStep>,
    solved: bool,
    ending: String,
    puzzle: String,
    planned: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<JsonAnswer>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mistakes: Vec<String>,
}

#[derive(Serialize)]
struct JsonAnswer {
    cell: String,
    digit: u8,
    holds: bool,
}

#[derive(Serialize)]
struct JsonStep {
    technique: &'static str,
    text: String,
    place: Vec<(String, u8)>,
    eliminate: Vec<(String, u8)>,
    reasons: Vec<String>,
    /// A variant has none.
    rating: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unlocks: Option<Vec<(String, u8)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finishes: Option<bool>,
}

impl JsonStep {
    fn new(step: &Step, is_rated: bool, language: Language) -> Self {
        Self {
            technique: step.technique.name(),
            text: step.text.text(language),
            place: pairs(&step.placements),
            eliminate: pairs(&step.eliminations),
            reasons: reasons(step, language).collect(),
            rating: is_rated.then(|| step.rating.to_string()),
            unlocks: None,
            finishes: None,
        }
    }
}

fn pairs(candidates: &[Candidate]) -> Vec<(String, u8)> {
    candidates.iter().map(|each| (each.cell.to_string(), each.digit.get())).collect()
}
