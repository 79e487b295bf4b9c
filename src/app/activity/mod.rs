//! The one thing that the user has asked to see beside the grid. It ends when the grid changes.

mod check;
mod compare;
mod corners;
mod help;
mod hint;
mod kinds;
mod lessons;
mod listing;
mod proof;
mod steps;
mod watch;

use std::collections::VecDeque;
use std::time::Duration;

pub(crate) use check::{Check, CheckStage, Mistake};
pub(crate) use compare::Compare;
pub(crate) use corners::Corners;
pub(super) use help::Help;
use help::{HelpContext, Tutor};
pub(crate) use hint::{Hint, HintStage};
pub(crate) use kinds::{Activity, ActivityCommand, ActivityEvent};
pub(crate) use lessons::{Example, Lessons};
pub(crate) use listing::{Listing, Subject};
pub(crate) use steps::Steps;
pub(crate) use watch::{Watch, WatchCommand};

use super::analysis::Analysis;
use super::feedback::{Feedback, Notice, Until};
use super::job::{Job, Runner};
use crate::document::{Document, Edit, Motion};
use crate::explain::{Position, Technique};
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::storage::Settings;
use crate::text::message;

pub(super) struct Activities {
    runner: Runner<ActivityEvent>,
    current: Option<Activity>,
    tutor: Tutor,
    /// Asked for before the verdict was known.
    wanted: VecDeque<Help>,
}

impl Activities {
    pub(super) fn new(runner: Runner<ActivityEvent>) -> Self {
        Self { tutor: Tutor::new(runner.clone()), runner, current: None, wanted: VecDeque::new() }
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

    /// Opens the page of `technique`.
    pub(super) fn learn(&mut self, technique: Technique) {
        let runner = self.runner.wrapping(|example| ActivityEvent::Example(Box::new(example)));
        self.show(Activity::Lessons(Lessons::open(technique, runner)));
    }

    /// Gives a game that stands at `position`. The first hint in it will be of `technique`.
    pub(super) fn practise(&mut self, technique: Technique, position: &Position) -> Puzzle {
        self.tutor.set_exercise(position.clone(), technique);
        lessons::game_at(position, technique)
    }

    pub(super) fn ask_for(&mut self, help: Help) {
        self.wanted.push_back(help);
    }

    /// Gives the help that was asked for, if the verdict is known, up to the first edit that this calls for.
    pub(super) fn give_help(
        &mut self,
        document: &mut Document,
        analysis: &Analysis,
        settings: &Settings,
        feedback: &mut Feedback,
    ) -> Option<Edit> {
        self.tutor.follow(self.current.as_ref());
        analysis.verdict()?;
        while let Some(help) = self.wanted.pop_front() {
            // A full grid that keeps the rules is right, even if the clues have other solutions too.
            let (puzzle, digits) = (document.puzzle(), document.puzzle().digits());
            let found = Some(digits).filter(|digits| puzzle.is_solved_by(digits) && !analysis.lacks_a_rule());
            let Some(solution) = analysis.answer().or(found.filter(|_| matches!(help, Help::Hint | Help::Check)))
            else {
                let why =
                    if analysis.lacks_a_rule() { message!("nothing-to-check") } else { message!("needs-one-solution") };
                feedback.show(Notice::remarks([why], Until::NextCommand));
                continue;
            };
            let has_steps = !analysis.lacks_a_rule();
            let context = HelpContext { document, solution, has_steps, settings, feedback };
            let edit = self.tutor.give(help, &mut self.current, context);
            self.tutor.follow(self.current.as_ref());
            if edit.is_some() {
                return edit;
            }
        }
        None
    }

    /// Gives the edit that the command calls for, if any.
    pub(super) fn apply(&mut self, command: ActivityCommand) -> Option<Edit> {
        match (command, &mut self.current) {
            (ActivityCommand::Close, _) => self.close(),
            (ActivityCommand::TellMore, Some(Activity::Check(check))) => check.tell_more(),
            (ActivityCommand::GoToStep(index), Some(Activity::Steps(steps))) => steps.go_to(index),
            (ActivityCommand::PickLine(line), Some(Activity::Steps(steps))) => steps.pick_line(line),
            (ActivityCommand::PickLine(line), Some(Activity::Hint(hint))) => hint.pick_line(line),
            (ActivityCommand::PickLine(line), Some(Activity::Lessons(lessons))) => lessons.pick_line(line),
            (ActivityCommand::PlayOn, Some(Activity::Steps(steps))) => {
                let edit = steps.play_on();
                self.close();
                return edit;
            }
            (ActivityCommand::Watch(command), Some(Activity::Watch(watch))) => watch.apply(command),
            (ActivityCommand::MoveCorner(index, to), Some(Activity::Corners(corners))) => {
                corners.move_corner(index, to)
            }
            _ => {}
        }
        None
    }

    /// Takes a key that was meant for the grid, if it walks a proof or the grid is not on show. True if it did.
    pub(super) fn steer(&mut self, edit: &Edit) -> bool {
        let Some(activity) = self.current.as_mut().filter(|_| edit.is_aimed_at_cells()) else { return false };
        match (&mut *activity, edit) {
            (Activity::Hint(hint), Edit::Move(motion)) => return hint.steer(*motion),
            // An answer has been read once the player turns to the grid again.
            (Activity::Steps(steps), Edit::Type(Some(_)) | Edit::Delete | Edit::Move(Motion::To(_)))
                if steps.is_answer() =>
            {
                self.close();
                return false;
            }
            (Activity::Steps(steps), Edit::Move(motion)) => steps.steer(*motion),
            (Activity::Lessons(lessons), Edit::Move(motion)) => lessons.steer(*motion),
            (Activity::Watch(watch), Edit::Move(Motion::Right)) => watch.apply(WatchCommand::Step),
            (Activity::Watch(watch), Edit::Type(None)) => watch.apply(WatchCommand::PauseOrPlay),
            _ => {}
        }
        activity.hides_grid()
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        if let Some(Activity::Watch(watch)) = &mut self.current {
            watch.tick(elapsed);
        }
    }

    pub(super) fn receive(&mut self, event: ActivityEvent) {
        match (event, &mut self.current) {
            (ActivityEvent::Step(found), Some(Activity::Hint(hint))) => {
                hint.receive(found.0);
                self.tutor.keep_to(found.1);
            }
            (ActivityEvent::Listing(found), Some(Activity::Steps(steps))) => {
                steps.receive(found.0);
                self.tutor.keep_to(found.1);
            }
            (ActivityEvent::Example(example), Some(Activity::Lessons(lessons))) => lessons.receive(*example),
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
