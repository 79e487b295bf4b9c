//! What is known of the current clues. Each part is worked out in the background when it is first wanted.

mod solutions;
mod typos;

pub(crate) use solutions::{Solutions, SolutionsCommand};
pub(crate) use typos::{Typos, TyposCommand};

use super::job::{self, Job, Runner};
use crate::document::{Edit, Mode, Origin, Sheet};
use crate::explain::{self, Difficulty, Rating};
use crate::grid::Grid;
use crate::puzzle::Puzzle;
use crate::solver::{DEFAULT_TIMEOUT, Engine, Outcome, Verdict};

pub(crate) enum Finding {
    Outcome(Outcome),
    Difficulty(Option<Difficulty>),
    /// The same with nested chains measured.
    ExactDifficulty(Option<Difficulty>),
    Typos(typos::TypoFinding),
    Solutions(solutions::SolutionFinding),
}

#[derive(Clone, Copy)]
pub(crate) enum AnalysisCommand {
    Typos(TyposCommand),
    Solutions(SolutionsCommand),
}

pub(crate) struct Analysis {
    runner: Runner<Finding>,
    clues: Grid,
    solving: Job,
    outcome: Option<Outcome>,
    rating: Option<Job>,
    /// Puts a number in place of `9.5+`. Nobody waits for it, so Escape leaves it running.
    refining: Option<Job>,
    difficulty: Option<Difficulty>,
    typos: Option<Typos>,
    solutions: Option<Solutions>,
}

impl Analysis {
    pub(super) fn of(clues: Grid, runner: Runner<Finding>) -> Self {
        let solving =
            runner.start(move |job| Finding::Outcome(Engine::Fast.solve(&clues, 2, &job.within(DEFAULT_TIMEOUT))));
        Self {
            runner,
            clues,
            solving,
            outcome: None,
            rating: None,
            refining: None,
            difficulty: None,
            typos: None,
            solutions: None,
        }
    }

    /// `None` until it is known.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.outcome.map(|outcome| outcome.verdict)
    }

    /// The solution, if there is exactly one.
    pub(crate) fn only_solution(&self) -> Option<Grid> {
        self.outcome.filter(|outcome| outcome.verdict == Verdict::Unique)?.solution
    }

    pub(crate) fn difficulty(&self) -> Option<&Difficulty> {
        self.difficulty.as_ref()
    }

    /// What may be wrong with the clues, once they are complete.
    pub(crate) fn typos(&self) -> Option<&Typos> {
        self.typos.as_ref()
    }

    /// The other solutions, while one of several is on show.
    pub(crate) fn solutions(&self) -> Option<&Solutions> {
        self.solutions.as_ref()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.solving.is_running()
            || self.rating.iter().chain(&self.refining).any(Job::is_running)
            || self.typos.as_ref().is_some_and(|typos| typos.job().is_some())
            || self.solutions.as_ref().is_some_and(Solutions::is_busy)
    }

    /// Starts the work that `sheet` now calls for, and drops what it does not.
    pub(super) fn follow(&mut self, sheet: &Sheet) {
        let clues = sheet.puzzle.clues;
        if clues != self.clues {
            *self = Self::of(clues, self.runner.clone());
        }
        if !sheet.clues_complete || sheet.origin == Origin::Variant || sheet.mode == Mode::MarkingClues {
            self.typos = None;
        } else if self.typos.is_none() {
            self.typos = Some(Typos::start(
                clues,
                sheet.origin == Origin::Whole && sheet.puzzle.entries == Grid::EMPTY,
                self.runner.wrapping(Finding::Typos),
            ));
        }
        if self.verdict() != Some(Verdict::Multiple) || sheet.puzzle.solution.is_none() {
            self.solutions = None;
        } else if self.solutions.is_none() {
            self.solutions = Some(Solutions::start(clues, self.runner.wrapping(Finding::Solutions)));
        }
    }

    pub(super) fn receive(&mut self, finding: Finding) {
        match finding {
            Finding::Outcome(outcome) => {
                self.outcome = Some(outcome);
                let clues = self.clues;
                self.rating = (outcome.verdict == Verdict::Unique).then(|| {
                    self.runner.start(move |job| {
                        Finding::Difficulty(explain::rate_quickly(&clues, &job.until_cancelled()).ok())
                    })
                });
            }
            Finding::Difficulty(difficulty) => {
                self.difficulty = difficulty;
                let clues = self.clues;
                self.refining = difficulty.filter(|difficulty| difficulty.rating == Rating::BEYOND).map(|_| {
                    self.runner.start(move |job| {
                        Finding::ExactDifficulty(explain::rate(&clues, &job.within(DEFAULT_TIMEOUT)).ok())
                    })
                });
            }
            Finding::ExactDifficulty(difficulty) => self.difficulty = difficulty.or(self.difficulty),
            Finding::Typos(finding) => self.typos.as_mut().map_or((), |typos| typos.receive(finding)),
            Finding::Solutions(finding) => self.solutions.as_mut().map_or((), |solutions| solutions.receive(finding)),
        }
    }

    /// Gives the edit that the command calls for, if any.
    pub(super) fn apply(&mut self, command: AnalysisCommand, puzzle: &Puzzle) -> Option<Edit> {
        match command {
            AnalysisCommand::Typos(command) => self.typos.as_mut()?.apply(command),
            AnalysisCommand::Solutions(command) => return self.solutions.as_mut()?.apply(command, &puzzle.solution?),
        }
        None
    }

    /// True if `which` picked a job that the user was waiting for. The verdict takes under a millisecond, and goes on.
    pub(super) fn cancel(&mut self, which: &impl Fn(&Job) -> bool) -> bool {
        job::stop(&mut self.rating, &|job| job.is_slow() && which(job));
        self.typos.as_mut().is_some_and(|typos| typos.cancel(which))
            | self.solutions.as_mut().is_some_and(|solutions| solutions.cancel(which))
    }
}
