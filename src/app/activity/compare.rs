//! All five engines on the current grid, one after another.

use std::time::Duration;

use crate::app::job::{Job, Runner};
use crate::grid::Grid;
use crate::solver::{self, Trial};

pub(crate) struct Compare {
    job: Option<Job>,
    trials: Vec<Trial>,
}

impl Compare {
    pub(super) fn start(clues: Grid, timeout: Duration, runner: &Runner<Option<Trial>>) -> Self {
        let job = runner.start_in_stages(move |job, hand_in| {
            solver::compare(&clues, timeout, job.cancel()).for_each(|trial| hand_in(Some(trial)));
            None
        });
        Self { job: Some(job), trials: Vec::new() }
    }

    /// `None` once it was cancelled.
    pub(crate) fn job(&self) -> Option<&Job> {
        self.job.as_ref()
    }

    /// The engines that have finished.
    pub(crate) fn trials(&self) -> &[Trial] {
        &self.trials
    }

    pub(super) fn receive(&mut self, trial: Trial) {
        self.trials.push(trial);
    }

    pub(super) fn stop(&mut self) {
        self.job = None;
    }
}
