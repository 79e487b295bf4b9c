//! The one thing that the user has asked to see beside the grid. It ends when the grid changes.

mod check;
mod compare;
mod corners;
mod hint;
mod steps;
mod watch;

use std::collections::VecDeque;
use std::time::Duration;

pub(crate) use check::{Check, CheckStage, Mistake};
pub(crate) use compare::Compare;
pub(crate) use corners::Corners;
pub(crate) use hint::{Hint, HintStage};
pub(crate) use steps::Steps;
pub(crate) use watch::{Watch, WatchCommand};

use super::analysis::Analysis;
use super::feedback::{Feedback, Notice, Until};
use super::job::{Job, Runner};
use crate::document::{Edit, Motion};
use crate::explain::{Candidate, Path, Step, Stop};
use crate::grid::{Cell, Grid};
use crate::picture::Point;
use crate::puzzle::Puzzle;
use crate::solver::Trial;
use crate::text::message;

#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub(crate) enum Activity {
    Hint(Hint),
    Steps(Steps),
    Check(Check),
    Compare(Compare),
    Watch(Watch),
    Corners(Corners),
}

/// What goes on from the player's position, and needs a puzzle with one solution.
#[derive(Clone, Copy)]
pub(super) enum Help {
    Hint,
    Steps,
    Check,
    Reveal(Cell),
}

#[derive(Clone, Copy)]
pub(crate) enum ActivityCommand {
    Close,
    /// Go on to the next stage of a check.
    TellMore,
    GoToStep(usize),
    Watch(WatchCommand),
    /// Show the whole picture, to move the grid's corners on.
    AdjustCorners,
    /// Put a corner at these shares of the picture's width and height.
    MoveCorner(usize, Point),
    ReadWithinCorners,
}

pub(crate) enum ActivityEvent {
    Step(Box<Result<Step, Stop>>),
    Path(Path),
    /// `None` after the last.
    Trial(Option<Trial>),
    SearchEnded,
}

impl Activity {
    /// The job that the user is waiting for.
    pub(crate) fn job(&self) -> Option<&Job> {
        let job = match self {
            Self::Hint(hint) => Some(hint.job()),
            Self::Steps(steps) => Some(steps.job()),
            Self::Compare(compare) => compare.job(),
            Self::Check(_) | Self::Watch(_) | Self::Corners(_) => None,
        };
        job.filter(|job| job.is_running())
    }

    /// Whether something else stands in place of the player's grid, so that keys do not type.
    pub(crate) fn hides_grid(&self) -> bool {
        matches!(self, Self::Steps(_) | Self::Watch(_) | Self::Corners(_))
    }
}

pub(super) struct Activities {
    runner: Runner<ActivityEvent>,
    current: Option<Activity>,
    /// Asked for before the verdict was known.
    wanted: VecDeque<Help>,
}

impl Activities {
    pub(super) fn new(runner: Runner<ActivityEvent>) -> Self {
        Self { runner, current: None, wanted: VecDeque::new() }
    }

    pub(super) fn current(&self) -> Option<&Activity> {
        self.current.as_ref()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.current.as_ref().and_then(Activity::job).is_some()
    }

    pub(super) fn show(&mut self, activity: Activity) {
        self.current = Some(activity);
    }

    pub(super) fn close(&mut self) {
        self.current = None;
        self.wanted.clear();
    }

    pub(super) fn compare(&mut self, clues: Grid, timeout: Duration) {
        self.show(Activity::Compare(Compare::start(clues, timeout, &self.runner.wrapping(ActivityEvent::Trial))));
    }

    pub(super) fn watch(&mut self, clues: Grid) {
        self.show(Activity::Watch(Watch::start(clues, &self.runner.wrapping(|()| ActivityEvent::SearchEnded))));
    }

    pub(super) fn ask_for(&mut self, help: Help) {
        self.wanted.push_back(help);
    }

    /// Gives the help that was asked for, if the verdict is known, up to the first edit that this calls for.
    pub(super) fn give_help(&mut self, puzzle: &Puzzle, analysis: &Analysis, feedback: &mut Feedback) -> Option<Edit> {
        analysis.verdict()?;
        while let Some(help) = self.wanted.pop_front() {
            let Some(solution) = analysis.only_solution() else {
                feedback.show(Notice::remarks([message!("needs-one-solution")], Until::NextCommand));
                continue;
            };
            if let Some(edit) = self.give(help, puzzle, &solution, feedback) {
                return Some(edit);
            }
        }
        None
    }

    fn give(&mut self, help: Help, puzzle: &Puzzle, solution: &Grid, feedback: &mut Feedback) -> Option<Edit> {
        let check = Check::of(puzzle, solution);
        match (help, &mut self.current) {
            (Help::Hint, Some(Activity::Hint(hint))) => return hint.go_on(puzzle, feedback),
            (Help::Hint, Some(Activity::Check(shown))) if check.mistake().is_some() => shown.tell_more(),
            (Help::Check, Some(Activity::Check(shown))) => shown.tell_more(),
            (Help::Hint, _) if check.mistake().is_none() && check.open_cells() > 0 => {
                let runner = self.runner.wrapping(|step| ActivityEvent::Step(Box::new(step)));
                self.show(Activity::Hint(Hint::start(puzzle, &runner)));
                return Some(Edit::StartSolving);
            }
            (Help::Hint | Help::Check, _) => self.show(Activity::Check(check)),
            (Help::Steps, _) => {
                self.show(Activity::Steps(Steps::start(puzzle, &check, &self.runner.wrapping(ActivityEvent::Path))));
            }
            (Help::Reveal(cell), _) if puzzle.clues.get(cell).is_some() => feedback.say(message!("reveal-a-blank")),
            (Help::Reveal(cell), _) => {
                return Some(Edit::Advance {
                    place: vec![Candidate::new(cell, solution.get(cell)?)],
                    strike: Vec::new(),
                });
            }
        }
        None
    }

    pub(super) fn apply(&mut self, command: ActivityCommand) {
        match (command, &mut self.current) {
            (ActivityCommand::Close, _) => self.close(),
            (ActivityCommand::TellMore, Some(Activity::Check(check))) => check.tell_more(),
            (ActivityCommand::GoToStep(index), Some(Activity::Steps(steps))) => steps.go_to(index),
            (ActivityCommand::Watch(command), Some(Activity::Watch(watch))) => watch.apply(command),
            (ActivityCommand::MoveCorner(index, to), Some(Activity::Corners(corners))) => {
                corners.move_corner(index, to)
            }
            _ => {}
        }
    }

    /// Takes a key that was meant for the grid, if the grid is not on show. True if it did.
    pub(super) fn steer(&mut self, edit: &Edit) -> bool {
        let is_key = matches!(edit, Edit::Type(_) | Edit::Move(_) | Edit::Backspace | Edit::Delete);
        let Some(activity) = self.current.as_mut().filter(|activity| is_key && activity.hides_grid()) else {
            return false;
        };
        match (activity, edit) {
            (Activity::Steps(steps), Edit::Move(motion)) => steps.steer(*motion),
            (Activity::Watch(watch), Edit::Move(Motion::Right)) => watch.apply(WatchCommand::Step),
            (Activity::Watch(watch), Edit::Type(None)) => watch.apply(WatchCommand::PauseOrPlay),
            _ => {}
        }
        true
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        if let Some(Activity::Watch(watch)) = &mut self.current {
            watch.tick(elapsed);
        }
    }

    pub(super) fn receive(&mut self, event: ActivityEvent) {
        match (event, &mut self.current) {
            (ActivityEvent::Step(step), Some(Activity::Hint(hint))) => hint.receive(*step),
            (ActivityEvent::Path(path), Some(Activity::Steps(steps))) => steps.receive(path),
            (ActivityEvent::Trial(Some(trial)), Some(Activity::Compare(compare))) => compare.receive(trial),
            _ => {}
        }
    }

    /// True if `which` picked the activity's job. A comparison keeps the results that it has; the others close.
    pub(super) fn cancel(&mut self, which: &impl Fn(&Job) -> bool) -> bool {
        let is_picked = self.current.as_ref().and_then(Activity::job).is_some_and(which);
        match &mut self.current {
            Some(Activity::Compare(compare)) if is_picked => compare.stop(),
            _ if is_picked => self.close(),
            _ => {}
        }
        is_picked
    }
}
