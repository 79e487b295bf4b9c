//! The Solve button's search, with the engine and the time that the user has chosen.

use std::time::{Duration, Instant};

use super::feedback::{Feedback, Notice, Until};
use super::job::{self, Job, Runner, Task};
use super::wording;
use crate::grid::Grid;
use crate::solver::{Engine, Outcome, Verdict};
use crate::storage::Settings;
use crate::text::message;

pub(crate) struct Solved {
    outcome: Outcome,
    engine: Engine,
    timeout: Duration,
    time: Duration,
}

impl Solved {
    pub(super) fn solution(&self) -> Option<Grid> {
        self.outcome.solution
    }

    pub(super) fn tell(&self, feedback: &mut Feedback) {
        let (engine, after) = (self.engine.name(), wording::timeout(self.timeout));
        let gave_up = match (self.outcome.verdict, self.outcome.solution) {
            (Verdict::Timeout, Some(_)) => message!("gave-up-with-one", engine = engine, after = after),
            (Verdict::Timeout, None) => message!("gave-up", engine = engine, after = after),
            (_, Some(_)) => return feedback.say(message!("solved-in", time = wording::duration(self.time))),
            (_, None) => return feedback.say(message!("nothing-to-show")),
        };
        feedback.show(Notice::remarks([gave_up], Until::GridChanges));
    }
}

pub(super) struct Solving {
    runner: Runner<Solved>,
    task: Option<Task>,
}

impl Solving {
    pub(super) fn new(runner: Runner<Solved>) -> Self {
        Self { runner, task: None }
    }

    pub(super) fn start(&mut self, clues: Grid, settings: &Settings) {
        let (engine, timeout) = (settings.engine, settings.timeout);
        let job = self.runner.start(move |job| {
            let started = Instant::now();
            let outcome = engine.solve(&clues, 2, &job.within(timeout));
            Solved { outcome, engine, timeout, time: started.elapsed() }
        });
        self.task = Some(Task { doing: message!("solving"), job });
    }

    pub(super) fn task(&self) -> Option<&Task> {
        self.task.as_ref().filter(|task| task.job.is_running())
    }

    /// True if a search was running and `which` picked it.
    pub(super) fn cancel(&mut self, which: &impl Fn(&Job) -> bool) -> bool {
        job::stop(&mut self.task, which)
    }
}
