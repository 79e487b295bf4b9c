//! The Solve button's search, with the engine and the time that the user has chosen.

use std::time::{Duration, Instant};

use super::feedback::{Feedback, Notice, Until};
use super::job::{self, Control, Job, Runner, Task};
use super::wording;
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::solver::{self, Engine, Outcome, Verdict};
use crate::storage::Settings;
use crate::text::message;

pub(crate) struct Solved {
    outcome: Outcome,
    /// `None` is the engine for variants.
    engine: Option<Engine>,
    lacks_a_rule: bool,
    timeout: Duration,
    time: Duration,
}

impl Solved {
    pub(super) fn solution(&self) -> Option<Grid> {
        self.outcome.solution.filter(|_| !self.lacks_a_rule)
    }

    pub(super) fn tell(&self, feedback: &mut Feedback) {
        let (engine, after) = (self.engine.map_or("", Engine::name), wording::timeout(self.timeout));
        let gave_up = match (self.outcome.verdict, self.outcome.solution) {
            _ if self.lacks_a_rule => return feedback.say(message!("solve-lacks-a-rule")),
            (Verdict::Timeout, None) if self.engine.is_none() => message!("search-gave-up", after = after),
            (Verdict::Timeout, _) if self.engine.is_none() => message!("search-gave-up-with-one", after = after),
            (Verdict::Timeout, Some(_)) => message!("gave-up-with-one", engine = engine, after = after),
            (Verdict::Timeout, None) => message!("gave-up", engine = engine, after = after),
            (_, Some(_)) => return feedback.say(message!("solved-in", time = wording::duration(self.time))),
            (_, None) => return feedback.say(message!("nothing-to-show")),
        };
        feedback.show(Notice::remarks([gave_up], Until::GridChanges));
    }
}

/// Looks for two solutions: of a classic with `engine`, and of any other puzzle on every core.
pub(super) fn outcome_of(puzzle: &Puzzle, engine: Engine, timeout: Duration, job: &Control) -> Outcome {
    let deadline = job.within(timeout);
    if puzzle.rules.is_classic() {
        return engine.solve(&puzzle.clues, 2, &deadline);
    }
    job::on_own_threads(|| solver::solve_in_parallel(&puzzle.rules, &puzzle.clues, 2, &deadline))
}

pub(super) struct Solving {
    runner: Runner<Solved>,
    task: Option<Task>,
}

impl Solving {
    pub(super) fn new(runner: Runner<Solved>) -> Self {
        Self { runner, task: None }
    }

    pub(super) fn start(&mut self, puzzle: Puzzle, settings: &Settings) {
        let (engine, timeout) = (puzzle.rules.is_classic().then_some(settings.engine), settings.timeout);
        let job = self.runner.start(move |job| {
            let started = Instant::now();
            let outcome = outcome_of(&puzzle, engine.unwrap_or_default(), timeout, job);
            Solved { outcome, engine, lacks_a_rule: puzzle.lacks_a_rule(&outcome), timeout, time: started.elapsed() }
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
