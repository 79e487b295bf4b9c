//! The search for what is wrong with the clues: first a clash, then the likely typos.

use crate::app::job::{self, Job, Runner};
use crate::diagnose::{Diagnosis, Examination, Interruption};
use crate::grid::Grid;
use crate::solver::DEFAULT_TIMEOUT;

pub(crate) enum Finding {
    /// The verdict and the clash, with the suggestions still to come.
    Begun(Diagnosis),
    Ended(Diagnosis),
}

#[derive(Clone, Copy)]
pub(crate) enum TyposCommand {
    ShowAll(bool),
    SearchAgain,
}

pub(crate) struct Typos {
    runner: Runner<Finding>,
    clues: Grid,
    job: Option<Job>,
    diagnosis: Option<Diagnosis>,
    interruption: Option<Interruption>,
    shows_all: bool,
}

impl Typos {
    pub(super) fn start(clues: Grid, runner: Runner<Finding>) -> Self {
        let mut typos = Self { runner, clues, job: None, diagnosis: None, interruption: None, shows_all: false };
        typos.search(true);
        typos
    }

    /// A search that the user asks for goes on until it ends or is cancelled.
    fn search(&mut self, is_timed: bool) {
        let clues = self.clues;
        self.interruption = None;
        self.job = Some(self.runner.start_in_stages(move |job, hand_in| {
            let deadline = if is_timed { job.within(DEFAULT_TIMEOUT) } else { job.until_cancelled() };
            let examination = Examination::new(&clues, &deadline);
            hand_in(Finding::Begun(examination.diagnosis().clone()));
            Finding::Ended(examination.find_typos(&deadline))
        }));
    }

    /// What has been found so far.
    pub(crate) fn diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnosis.as_ref()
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

    pub(super) fn receive(&mut self, finding: Finding) {
        match finding {
            Finding::Begun(diagnosis) => self.diagnosis = Some(diagnosis),
            Finding::Ended(diagnosis) => {
                self.interruption = diagnosis.interruption;
                self.diagnosis = Some(diagnosis);
            }
        }
    }

    pub(super) fn apply(&mut self, command: TyposCommand) {
        match command {
            TyposCommand::ShowAll(all) => self.shows_all = all,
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
