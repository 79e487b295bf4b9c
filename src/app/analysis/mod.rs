//! What is known of the current clues. Each part is worked out in the background when it is first wanted.

mod counting;
mod setting;
mod solutions;
mod typos;

#[cfg(test)]
pub(super) use counting::CountFinding;
pub(crate) use counting::{Counting, Figure};
pub(crate) use setting::{ChangedClues, ClueChange};
pub(crate) use solutions::{Solutions, SolutionsCommand};
pub(crate) use typos::{Typos, TyposCommand};

use super::job::{self, Job, Runner};
use crate::document::{Edit, Mode, Origin, Sheet};
use crate::explain::{self, Difficulty, Rating};
use crate::grid::{CellSet, Grid};
use crate::puzzle::Puzzle;
use crate::solver::{DEFAULT_TIMEOUT, Engine, Outcome, Verdict};

pub(crate) enum Finding {
    Outcome(Outcome),
    Difficulty(Option<Difficulty>),
    /// The same with nested chains measured.
    ExactDifficulty(Option<Difficulty>),
    Typos(typos::TypoFinding),
    Solutions(solutions::SolutionFinding),
    Count(counting::CountFinding),
    Spare(Option<CellSet>),
    Changed(ChangedClues),
}

#[derive(Clone, Copy)]
pub(crate) enum AnalysisCommand {
    Typos(TyposCommand),
    Solutions(SolutionsCommand),
    CountAll,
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
    counting: Option<Counting>,
    /// The number of solutions of the clues before these.
    figure_before: Option<Figure>,
    /// It stays on as the clues change.
    shows_spare: bool,
    finding_spare: Option<Job>,
    spare: Option<CellSet>,
    changing: Option<Job>,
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
            counting: None,
            figure_before: None,
            shows_spare: false,
            finding_spare: None,
            spare: None,
            changing: None,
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

    /// The number of solutions, if there are several.
    pub(crate) fn counting(&self) -> Option<&Counting> {
        self.counting.as_ref()
    }

    pub(crate) fn shows_spare(&self) -> bool {
        self.shows_spare
    }

    /// The clues that could go, once they have been asked for and found.
    pub(crate) fn spare(&self) -> Option<CellSet> {
        self.spare
    }

    pub(super) fn show_spare(&mut self, is_on: bool) {
        self.shows_spare = is_on;
    }

    /// The result comes as [`Finding::Changed`], unless the clues are others by then.
    pub(super) fn change_clues(&mut self, change: ClueChange, puzzle: &Puzzle) {
        self.changing = Some(change.start(puzzle, &self.runner.wrapping(Finding::Changed)));
    }

    pub(super) fn is_busy(&self) -> bool {
        self.solving.is_running()
            || [&self.rating, &self.refining, &self.finding_spare, &self.changing]
                .into_iter()
                .flatten()
                .any(Job::is_running)
            || self.typos.as_ref().is_some_and(|typos| typos.job().is_some())
            || self.solutions.as_ref().is_some_and(Solutions::is_busy)
            || self.counting.as_ref().is_some_and(Counting::is_busy)
    }

    /// Starts the work that `sheet` now calls for, and drops what it does not.
    pub(super) fn follow(&mut self, sheet: &Sheet) {
        let clues = sheet.puzzle.clues;
        if clues != self.clues {
            let is_one_key = clues.differences(&self.clues).len() == 1;
            let figure_before = self.counting().and_then(Counting::figure).filter(|_| is_one_key);
            *self = Self { figure_before, shows_spare: self.shows_spare, ..Self::of(clues, self.runner.clone()) };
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
            self.solutions = Some(Solutions::start(clues, &self.runner.wrapping(Finding::Solutions)));
        }
        if self.shows_spare && self.verdict() == Some(Verdict::Unique) && self.finding_spare.is_none() {
            self.finding_spare = Some(setting::find_spare(clues, &self.runner.wrapping(Finding::Spare)));
        }
        // The empty grid of the first screen is not counted until it is solved.
        if self.verdict() == Some(Verdict::Multiple) && (clues != Grid::EMPTY || self.solutions.is_some()) {
            let start = || Counting::start(clues, self.figure_before, self.runner.wrapping(Finding::Count));
            self.counting.get_or_insert_with(start);
        }
        self.counting.iter_mut().for_each(|counting| counting.follow(self.solutions.is_some()));
    }

    /// Gives back a finding that is a change to make.
    pub(super) fn receive(&mut self, finding: Finding) -> Option<ChangedClues> {
        match finding {
            Finding::Changed(changed) => return Some(changed),
            Finding::Spare(spare) => self.spare = spare,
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
            Finding::Count(finding) => self.counting.as_mut().map_or((), |counting| counting.receive(finding)),
            Finding::Solutions(finding) => self.solutions.as_mut().map_or((), |solutions| solutions.receive(finding)),
        }
        None
    }

    /// Gives the edit that the command calls for, if any.
    pub(super) fn apply(&mut self, command: AnalysisCommand, puzzle: &Puzzle) -> Option<Edit> {
        match command {
            AnalysisCommand::Typos(command) => self.typos.as_mut()?.apply(command),
            AnalysisCommand::CountAll => self.counting.as_mut()?.count_all(),
            AnalysisCommand::Solutions(command) => return self.solutions.as_mut()?.apply(command, &puzzle.solution?),
        }
        None
    }

    /// True if `which` picked a job that the user was waiting for. The verdict takes under a millisecond, and goes on.
    pub(super) fn cancel(&mut self, which: &impl Fn(&Job) -> bool) -> bool {
        job::stop(&mut self.rating, &|job| job.is_slow() && which(job));
        self.typos.as_mut().is_some_and(|typos| typos.cancel(which))
            | self.solutions.as_mut().is_some_and(|solutions| solutions.cancel(which))
            | self.counting.as_mut().is_some_and(|counting| counting.cancel(which))
    }
}
