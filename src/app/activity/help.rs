//! Help with a puzzle that has one solution: what each request leads to, and what successive ones share.

use super::check::{Check, Mistake};
use super::hint::Hint;
use super::kinds::{Activity, ActivityEvent};
use super::listing::Subject;
use super::steps::Steps;
use crate::app::action::Action;
use crate::app::feedback::{Feedback, Notice, Until};
use crate::app::job::Runner;
use crate::document::{Document, Edit};
use crate::explain::{Candidate, Position, Question, Route, Technique};
use crate::grid::{Cell, Grid};
use crate::puzzle::fill_singles;
use crate::storage::Settings;
use crate::text::message;

#[derive(Clone, Copy)]
pub(in crate::app) enum Help {
    Hint,
    Steps,
    Check,
    Reveal(Cell),
    FillSingles,
    Why(Question),
    Alternatives,
}

pub(super) struct Tutor {
    runner: Runner<ActivityEvent>,
    /// The route that hints keep to while the player follows it.
    route: Route,
    /// The position for which help was last counted, so that asking again costs nothing.
    counted: Option<Position>,
    has_explained_notation: bool,
    /// A position that was opened for practice, and the technique that its hint is to show.
    exercise: Option<(Position, Technique)>,
}

/// What a request is answered from.
pub(super) struct HelpContext<'a> {
    pub(super) document: &'a mut Document,
    pub(super) solution: Grid,
    /// Whether all the rules are known. If not, a game can only be checked, and a cell revealed.
    pub(super) has_steps: bool,
    pub(super) settings: &'a Settings,
    pub(super) feedback: &'a mut Feedback,
}

impl Tutor {
    pub(super) fn new(runner: Runner<ActivityEvent>) -> Self {
        Self { runner, route: Route::default(), counted: None, has_explained_notation: false, exercise: None }
    }

    pub(super) fn set_exercise(&mut self, position: Position, technique: Technique) {
        self.exercise = Some((position, technique));
    }

    pub(super) fn keep_to(&mut self, route: Option<Route>) {
        if let Some(route) = route {
            self.route = route;
        }
    }

    /// Notes what `shown` has told the player, which need not be told again.
    pub(super) fn follow(&mut self, shown: Option<&Activity>) {
        self.has_explained_notation |= match shown {
            Some(Activity::Hint(hint)) => hint.explains_notation(),
            Some(Activity::Steps(steps)) => steps.explains_notation(),
            _ => false,
        };
    }

    /// Changes what is `shown`, and gives the edit that the request calls for, if any.
    pub(super) fn give(&mut self, help: Help, shown: &mut Option<Activity>, context: HelpContext<'_>) -> Option<Edit> {
        let HelpContext { document, solution, has_steps, settings, feedback } = context;
        let puzzle = document.puzzle();
        let check = Check::of(puzzle, &solution);
        let can_go_on = check.mistake().is_none() && check.open_cells() > 0;
        let (mut position, route) = (Position::from(puzzle), (!settings.simplest_first).then(|| self.route.clone()));
        let practised = self.exercise.as_ref().filter(|(start, _)| *start == position).map(|&(_, technique)| technique);
        position = position.avoiding(settings.avoided);
        let subject = match (help, &mut *shown) {
            (Help::Hint, Some(Activity::Hint(hint))) => return hint.go_on(puzzle, feedback),
            (Help::Hint | Help::Check, Some(Activity::Check(shown))) if matches!(help, Help::Check) || !can_go_on => {
                shown.tell_more();
                return None;
            }
            (Help::Hint | Help::Steps | Help::Why(_) | Help::Alternatives, _)
                if !has_steps && (can_go_on || !matches!(help, Help::Hint)) =>
            {
                let notice = Notice::remarks([], Until::NextCommand).and_quietly(message!("no-steps-without-rule"));
                let offers = [Action::Check, Action::Reveal].into_iter();
                feedback.show(offers.fold(notice, |notice, action| notice.offering(action.name(), action)));
                return Some(Edit::StartSolving);
            }
            (Help::Hint, _) if can_go_on => {
                self.count(document, &position);
                let runner = self.runner.wrapping(|found| ActivityEvent::Step(Box::new(found)));
                *shown = Some(Activity::Hint(Hint::start(
                    position,
                    practised,
                    route,
                    !self.has_explained_notation,
                    &runner,
                )));
                return Some(Edit::StartSolving);
            }
            (Help::FillSingles, _) if can_go_on => {
                let digits = puzzle.digits();
                let filled = fill_singles(&puzzle.rules, digits, &puzzle.candidates_trusted_by(|| Some(solution)));
                let place = Vec::from_iter(
                    filled.without(digits.filled()).digits().map(|(cell, digit)| Candidate::new(cell, digit)),
                );
                // Singles follow from the rules that we know, which a link may have given another meaning.
                if place.is_empty() || !solution.completes(&filled) {
                    feedback.say(message!("no-singles"));
                    return Some(Edit::StartSolving);
                }
                feedback.say(message!("singles-filled", count = place.len()));
                self.count(document, &position);
                return Some(Edit::Advance { place, strike: Vec::new() });
            }
            (Help::Reveal(cell), _) if puzzle.clues.get(cell).is_some() => {
                feedback.say(message!("reveal-a-blank"));
                return None;
            }
            (Help::Reveal(cell), _) => {
                self.count(document, &position);
                return Some(Edit::Advance {
                    place: vec![Candidate::new(cell, solution.get(cell)?)],
                    strike: Vec::new(),
                });
            }
            (Help::Steps, _) => {
                if !can_go_on {
                    position = Position::from(&puzzle.as_set()).avoiding(settings.avoided);
                }
                Some(Subject::Route { ignores_player: check.mistake().is_some() })
            }
            (Help::Why(question), _) => subject_of(question, &check, document, &solution),
            (Help::Alternatives, _) => can_go_on.then_some(Subject::Alternatives),
            (Help::Hint | Help::Check | Help::FillSingles, _) => None,
        };
        let Some(subject) = subject else {
            *shown = Some(Activity::Check(check));
            return None;
        };
        if check.open_cells() > 0 {
            self.count(document, &position);
        }
        let starts_solving = !matches!(subject, Subject::Route { .. });
        let runner = self.runner.wrapping(|found| ActivityEvent::Listing(Box::new(found)));
        *shown = Some(Activity::Steps(Steps::start(subject, position, route, !self.has_explained_notation, &runner)));
        starts_solving.then_some(Edit::StartSolving)
    }

    fn count(&mut self, document: &mut Document, position: &Position) {
        if self.counted.replace(position.clone()).as_ref() != Some(position) || document.puzzle().hints_taken == 0 {
            document.count_hint();
        }
    }
}

/// `None` if a mistake elsewhere has to be mended first.
fn subject_of(question: Question, check: &Check, document: &Document, solution: &Grid) -> Option<Subject> {
    let cell = question.cell();
    match check.mistake() {
        None => Some(Subject::Why(question)),
        Some(Mistake::Digits(wrong)) if wrong.contains(cell) => {
            let mut earlier = document.earlier_positions().filter(|puzzle| puzzle.solution.is_none());
            let last_right = earlier.find(|&puzzle| Check::of(puzzle, solution).mistake().is_none());
            Some(Subject::WrongDigit { cell, wrong, last_right: last_right.cloned().map(Box::new) })
        }
        Some(_) => None,
    }
}
