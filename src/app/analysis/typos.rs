//! The search for what is wrong with the clues or the rules: first a clash, then the likely typos.

use crate::app::job::{self, Job, Runner};
use crate::diagnose::{Diagnosis, Examination, Interruption, Kind, Repair, Suggestion};
use crate::puzzle::Puzzle;
use crate::solver::DEFAULT_TIMEOUT;

/// The most clues that a clash about one cell or one house needs: eight that leave a cell no digit, and one more.
const LARGEST_PLAIN_CLASH: usize = 9;

pub(crate) enum TypoFinding {
    /// The verdict and the clash, with the suggestions still to come.
    Begun {
        diagnosis: Diagnosis,
        is_game: bool,
    },
    Ended(Diagnosis),
}

#[derive(Clone, Copy)]
pub(crate) enum TyposCommand {
    ShowAll(bool),
    ShowClash(bool),
    SearchAgain,
}

pub(crate) struct Typos {
    runner: Runner<TypoFinding>,
    puzzle: Puzzle,
    /// The digits came as one piece, all as clues.
    came_whole: bool,
    is_game: bool,
    wants_clash: bool,
    job: Option<Job>,
    diagnosis: Option<Diagnosis>,
    interruption: Option<Interruption>,
    shows_all: bool,
}

impl Typos {
    pub(super) fn start(puzzle: Puzzle, came_whole: bool, runner: Runner<TypoFinding>) -> Self {
        let mut typos = Self {
            runner,
            puzzle,
            came_whole,
            is_game: false,
            wants_clash: false,
            job: None,
            diagnosis: None,
            interruption: None,
            shows_all: false,
        };
        typos.search(true);
        typos
    }

    /// A search that the user asks for goes on until it ends or is cancelled.
    fn search(&mut self, is_timed: bool) {
        let (puzzle, came_whole) = (self.puzzle.clone(), self.came_whole);
        self.interruption = None;
        self.job = Some(self.runner.start_in_stages(move |job, hand_in| {
            let deadline = if is_timed { job.within(DEFAULT_TIMEOUT) } else { job.until_cancelled() };
            let examination = Examination::of(&puzzle, &deadline);
            let is_game = came_whole && examination.may_be_a_game();
            hand_in(TypoFinding::Begun { diagnosis: examination.diagnosis().clone(), is_game });
            TypoFinding::Ended(if is_game {
                examination.find_wrong_moves(&deadline)
            } else {
                examination.find_typos(&deadline)
            })
        }));
    }

    /// What has been found so far.
    pub(crate) fn diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnosis.as_ref()
    }

    /// Whether the digits are probably a game with a wrong move in it, and no mistyped puzzle.
    pub(crate) fn is_game(&self) -> bool {
        self.is_game
    }

    /// The places to check, likeliest first.
    pub(crate) fn suggestions(&self) -> impl Iterator<Item = &Suggestion> {
        self.diagnosis
            .iter()
            .flat_map(|found| found.wrong_moves.iter().chain(&found.suggestions))
            .filter(|found| found.kind != Kind::MissingRule)
    }

    /// The further rules with which the puzzle has one solution.
    pub(crate) fn missing_rules(&self) -> impl Iterator<Item = &Repair> {
        let suggestions = self.diagnosis.iter().flat_map(|found| &found.suggestions);
        suggestions.flat_map(|found| &found.repairs).filter(|repair| repair.kind == Kind::MissingRule)
    }

    /// Whether the clash is so large that it would drown the suggestions, which are there or about to be.
    pub(crate) fn is_clash_optional(&self) -> bool {
        let clash = self.diagnosis.as_ref().and_then(|found| found.clash.as_ref());
        clash.is_some_and(|clash| clash.cells.len() > LARGEST_PLAIN_CLASH || !clash.rules.is_empty())
            && (self.suggestions().next().is_some() || self.job().is_some_and(|job| !job.is_slow()))
    }

    pub(crate) fn shows_clash(&self) -> bool {
        self.wants_clash || !self.is_clash_optional()
    }

    /// The search, while it runs.
    pub(crate) fn job(&self) -> Option<&Job> {
        self.job.as_ref().filter(|job| job.is_running())
    }

    /// Why there may be typos that are not listed.
    pub(crate) fn interruption(&self) -> Option<Interruption> {
        self.interruption
    }

    /// Whether the list goes beyond the likeliest few.
    pub(crate) fn shows_all(&self) -> bool {
        self.shows_all
    }

    pub(super) fn receive(&mut self, finding: TypoFinding) {
        match finding {
            TypoFinding::Begun { diagnosis, is_game } => (self.diagnosis, self.is_game) = (Some(diagnosis), is_game),
            TypoFinding::Ended(diagnosis) => {
                self.interruption = diagnosis.interruption;
                self.diagnosis = Some(diagnosis);
            }
        }
    }

    pub(super) fn apply(&mut self, command: TyposCommand) {
        match command {
            TyposCommand::ShowAll(all) => self.shows_all = all,
            TyposCommand::ShowClash(wanted) => self.wants_clash = wanted,
            TyposCommand::SearchAgain => self.search(false),
        }
    }

    pub(super) fn cancel(&mut self, which: &impl Fn(&Job) -> bool) -> bool {
        let stopped = job::stop(&mut self.job, which);
        // With nothing left to look for, it was only about to end.
        let was_searching = stopped && !self.diagnosis.as_ref().is_some_and(|found| found.complete);
        if was_searching {
            self.interruption = Some(Interruption::Cancelled);
        }
        was_searching
    }
}
