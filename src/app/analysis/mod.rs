//! What is known of the current rules and clues. Each part is worked out in the background when it is first wanted.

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
use super::solving;
use crate::diagnose;
use crate::document::{Edit, Mode, Origin, RuleTool, Sheet};
use crate::explain::{self, Difficulty, Grade, Level, Rating};
use crate::grid::{Candidates, CellSet, Grid};
use crate::puzzle::Puzzle;
use crate::solver::{DEFAULT_TIMEOUT, Engine, Outcome, Verdict};

pub(crate) enum Finding {
    Outcome(Outcome),
    Difficulty(Option<Difficulty>),
    /// The same with nested chains measured.
    ExactDifficulty(Option<Difficulty>),
    /// That of a variant, which has no rating.
    Grade(Option<Grade>),
    Typos(typos::TypoFinding),
    Solutions(solutions::SolutionFinding),
    Count(counting::CountFinding),
    Spare(Option<CellSet>),
    Possible(Option<Box<Candidates>>),
    Changed(ChangedClues),
}

#[derive(Clone, Copy)]
pub(crate) enum AnalysisCommand {
    Typos(TyposCommand),
    Solutions(SolutionsCommand),
    CountAll,
    ShowPossible(bool),
}

pub(crate) struct Analysis {
    runner: Runner<Finding>,
    /// Without the player's work.
    puzzle: Puzzle,
    solving: Job,
    outcome: Option<Outcome>,
    rating: Option<Job>,
    /// Puts a number in place of `9.5+`. Nobody waits for it, so Escape leaves it running.
    refining: Option<Job>,
    difficulty: Option<Difficulty>,
    grade: Option<Grade>,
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
    /// Whether a setter wants the digits that are possible in some solution, if they have said.
    wants_possible: Option<bool>,
    finding_possible: Option<Job>,
    possible: Option<Box<Candidates>>,
}

impl Analysis {
    pub(super) fn of(puzzle: &Puzzle, runner: Runner<Finding>) -> Self {
        let (puzzle, theirs) = (puzzle.as_set(), puzzle.as_set());
        let solving =
            runner.start(move |job| Finding::Outcome(solving::outcome_of(&theirs, Engine::Fast, DEFAULT_TIMEOUT, job)));
        Self {
            runner,
            puzzle,
            solving,
            outcome: None,
            rating: None,
            refining: None,
            difficulty: None,
            grade: None,
            typos: None,
            solutions: None,
            counting: None,
            figure_before: None,
            shows_spare: false,
            finding_spare: None,
            spare: None,
            changing: None,
            wants_possible: None,
            finding_possible: None,
            possible: None,
        }
    }

    /// `None` until it is known.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        self.outcome.map(|outcome| outcome.verdict)
    }

    /// The solution, if there is exactly one.
    pub(crate) fn only_solution(&self) -> Option<Grid> {
        self.outcome.filter(|outcome| outcome.verdict == Verdict::Unique && !self.lacks_a_rule())?.solution
    }

    /// Whether the puzzle has a rule that is only drawn or described, so that the verdict is not its own.
    pub(crate) fn lacks_a_rule(&self) -> bool {
        self.outcome.is_some_and(|outcome| self.puzzle.lacks_a_rule(&outcome))
    }

    /// What a game is checked against: the only solution, or else the one that the puzzle came with.
    pub(crate) fn answer(&self) -> Option<Grid> {
        if self.lacks_a_rule() { self.puzzle.whole_answer() } else { self.only_solution() }
    }

    /// Those who copy cages or regions from paper want to solve the puzzle, so they are not shown its digits unasked.
    pub(crate) fn shows_possible(&self, sheet: &Sheet) -> bool {
        let is_copying = [RuleTool::cages(), RuleTool::Regions].contains(&sheet.sketch.tool());
        sheet.mode == Mode::Rules && self.wants_possible.unwrap_or(!is_copying)
    }

    /// The digits that each blank has in some solution, once they have been asked for and found.
    pub(crate) fn possible(&self) -> Option<&Candidates> {
        self.possible.as_deref()
    }

    /// The search for the verdict, while it runs.
    pub(crate) fn solving(&self) -> &Job {
        &self.solving
    }

    /// That of a classic.
    pub(crate) fn difficulty(&self) -> Option<&Difficulty> {
        self.difficulty.as_ref()
    }

    pub(crate) fn level(&self) -> Option<Level> {
        self.grade.map(|grade| grade.level).or(self.classic_level())
    }

    /// The level, if the puzzle is a classic. Best times are kept only for those.
    pub(crate) fn classic_level(&self) -> Option<Level> {
        self.difficulty.map(|difficulty| difficulty.rating.level())
    }

    /// That of a variant.
    pub(crate) fn grade(&self) -> Option<Grade> {
        self.grade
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
        self.shows_spare && self.puzzle.rules.is_classic()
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
            || [&self.rating, &self.refining, &self.finding_spare, &self.finding_possible, &self.changing]
                .into_iter()
                .flatten()
                .any(Job::is_running)
            || self.typos.as_ref().is_some_and(|typos| typos.job().is_some())
            || self.solutions.as_ref().is_some_and(Solutions::is_busy)
            || self.counting.as_ref().is_some_and(Counting::is_busy)
    }

    /// Starts the work that `sheet` now calls for, and drops what it does not.
    pub(super) fn follow(&mut self, sheet: &Sheet) {
        let puzzle = &sheet.puzzle;
        let unread = |puzzle: &Puzzle| (puzzle.has_unread_rules(), puzzle.answer);
        if !puzzle.is_same_puzzle(&self.puzzle) || unread(puzzle) != unread(&self.puzzle) {
            let is_one_key = puzzle.clues.differences(&self.puzzle.clues).len() == 1 && puzzle.rules.is_classic();
            let figure_before = self.counting().and_then(Counting::figure).filter(|_| is_one_key);
            let (shows_spare, wants_possible) = (self.shows_spare, self.wants_possible);
            *self = Self { figure_before, shows_spare, wants_possible, ..Self::of(puzzle, self.runner.clone()) };
        }
        let (puzzle, is_multiple) = (&self.puzzle, self.verdict() == Some(Verdict::Multiple));
        // A variant is slow to solve, so it is examined only once it is known to have a fault.
        let has_fault = matches!(self.verdict(), Some(Verdict::Multiple | Verdict::None | Verdict::Conflict));
        let is_examined = sheet.clues_complete && (puzzle.rules.is_classic() || has_fault);
        if !is_examined || sheet.mode == Mode::MarkingClues || sheet.origin == Origin::Variant {
            self.typos = None;
        } else if self.typos.is_none() {
            let came_whole = sheet.origin == Origin::Whole && sheet.puzzle.entries.is_empty();
            self.typos = Some(Typos::start(puzzle.clone(), came_whole, self.runner.wrapping(Finding::Typos)));
        }
        if !is_multiple || sheet.puzzle.solution.is_none() {
            self.solutions = None;
        } else if self.solutions.is_none() {
            self.solutions = Some(Solutions::start(puzzle.clone(), &self.runner.wrapping(Finding::Solutions)));
        }
        if self.shows_spare() && self.verdict() == Some(Verdict::Unique) && self.finding_spare.is_none() {
            self.finding_spare = Some(setting::find_spare(puzzle.clues, &self.runner.wrapping(Finding::Spare)));
        }
        let is_solvable = self.outcome.is_some_and(|outcome| outcome.solution.is_some());
        if self.shows_possible(sheet) && is_solvable && self.finding_possible.is_none() {
            let puzzle = puzzle.clone();
            self.finding_possible = Some(self.runner.start(move |job| {
                let found = diagnose::possibilities_under(&puzzle.rules, &puzzle.clues, &job.within(DEFAULT_TIMEOUT));
                Finding::Possible(found.map(|found| Box::new(found.digits)))
            }));
        }
        // The empty grid of the first screen is not counted until it is solved.
        if is_multiple && !self.lacks_a_rule() && (puzzle.is_set() || self.solutions.is_some()) {
            let start = || Counting::start(puzzle, self.figure_before, self.runner.wrapping(Finding::Count));
            self.counting.get_or_insert_with(start);
        }
        if let Some(counting) = &mut self.counting {
            counting.follow(self.solutions.is_some());
        }
    }

    /// Gives back a finding that is a change to make.
    pub(super) fn receive(&mut self, finding: Finding) -> Option<ChangedClues> {
        match finding {
            Finding::Changed(changed) => return Some(changed),
            Finding::Spare(spare) => self.spare = spare,
            Finding::Possible(possible) => self.possible = possible,
            Finding::Outcome(outcome) => {
                self.outcome = Some(outcome);
                let (rules, clues) = (self.puzzle.rules.clone(), self.puzzle.clues);
                self.rating = self.only_solution().map(|_| {
                    self.runner.start(move |job| match rules.is_classic() {
                        true => Finding::Difficulty(explain::rate_quickly(&clues, &job.until_cancelled()).ok()),
                        false => Finding::Grade(explain::grade(&rules, &clues, &job.within(DEFAULT_TIMEOUT)).ok()),
                    })
                });
            }
            Finding::Grade(grade) => self.grade = grade,
            Finding::Difficulty(difficulty) => {
                self.difficulty = difficulty;
                let clues = self.puzzle.clues;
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
            AnalysisCommand::ShowPossible(is_wanted) => self.wants_possible = Some(is_wanted),
            AnalysisCommand::Solutions(command) => return self.solutions.as_mut()?.apply(command, &puzzle.solution?),
        }
        None
    }

    /// True if `which` picked a job that the user was waiting for. The search for the verdict goes on.
    pub(super) fn cancel(&mut self, which: &impl Fn(&Job) -> bool) -> bool {
        job::stop(&mut self.rating, &|job| job.is_slow() && which(job));
        self.typos.as_mut().is_some_and(|typos| typos.cancel(which))
            | self.solutions.as_mut().is_some_and(|solutions| solutions.cancel(which))
            | self.counting.as_mut().is_some_and(|counting| counting.cancel(which))
    }
}
