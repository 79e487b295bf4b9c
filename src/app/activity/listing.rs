//! Finding the steps that answer a request: the whole route, "Why?", or "What else is there?".

use crate::explain::{self, Answer, Position, Question, Route, Step, Stop};
use crate::grid::{Cell, CellSet};
use crate::puzzle::Puzzle;
use crate::solver::Deadline;
use crate::text::Message;

/// What a list of steps is about.
#[derive(Clone)]
pub(crate) enum Subject {
    /// The way to the solution. With `ignores_player`, their work has a mistake in it and is left out.
    Route {
        ignores_player: bool,
    },
    Why(Question),
    WrongDigit {
        cell: Cell,
        /// Every wrong digit, this one among them.
        wrong: CellSet,
        /// The latest position of the game that had no mistake, if undo knows one.
        last_right: Option<Box<Puzzle>>,
    },
    /// Every step that applies now. They do not follow one another.
    Alternatives,
}

pub(crate) struct Listing {
    /// The position that the first step applies to.
    pub(crate) start: Position,
    pub(crate) steps: Vec<Step>,
    /// For alternatives, what each step unlocks.
    pub(crate) outcomes: Vec<Option<Message>>,
    /// The answer to the question, or why the steps end before the solution.
    pub(crate) conclusion: Option<Message>,
    /// The time for planning ran out, so these are the simplest steps and not the fewest.
    pub(crate) is_fallback: bool,
}

impl Listing {
    /// With no `route`, the way to the solution takes the simplest step each time.
    pub(super) fn find(subject: &Subject, start: Position, route: Option<&mut Route>, deadline: &Deadline) -> Self {
        let empty = Self { start, steps: Vec::new(), outcomes: Vec::new(), conclusion: None, is_fallback: false };
        let start = &empty.start;
        let answer = match subject {
            Subject::Why(question) => explain::why(start, *question, deadline),
            Subject::WrongDigit { cell, .. } => explain::why_wrong(start, *cell, deadline),
            Subject::Route { .. } => {
                let wants_plan = route.is_some();
                let path = route.map_or_else(|| explain::path(start, deadline), |route| route.path(start, deadline));
                let conclusion = (path.stop != Stop::Solved).then(|| path.stop.message());
                return Self { steps: path.steps, conclusion, is_fallback: wants_plan && !path.is_planned, ..empty };
            }
            Subject::Alternatives => match explain::all_steps(start, deadline) {
                Ok(groups) => {
                    let found = groups.into_iter().flat_map(|group| group.steps);
                    let (outcomes, steps) = found.map(|found| (found.outcome(), found.step)).unzip();
                    return Self { steps, outcomes, ..empty };
                }
                Err(stop) => Err(stop),
            },
        };
        match answer {
            Ok(Answer { start, steps, conclusion, .. }) => Self { start, steps, conclusion: Some(conclusion), ..empty },
            Err(stop) => Self { conclusion: Some(stop.message()), ..empty },
        }
    }
}
