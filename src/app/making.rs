//! Making new puzzles. Whatever is found is handed in, even if the job is cancelled.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::job::{self, Control, Job, Runner, Task};
use super::wording::grouped;
use crate::document::{Mode, Sheet, SheetId};
use crate::generate::{PATIENCE, Series};
use crate::puzzle::{Collection, Puzzle};
use crate::solver::Deadline;
use crate::text::{Language, Message, message};

/// So many puzzles are made before they are packed into the collection.
const ROUND: u64 = 4096;

pub(crate) struct Made {
    /// The new puzzles, if any were found.
    pub(super) sheet: Option<Box<Sheet>>,
    /// Why they are fewer than were ordered.
    pub(super) shortfall: Option<Message>,
    pub(super) is_cancelled: bool,
    /// The sheet that was on show when they were ordered.
    pub(super) ordered_on: SheetId,
}

impl Made {
    /// With a `language`, each puzzle is named after its level. Rare puzzles are looked for only so long.
    pub(super) fn of(series: &Series, language: Option<Language>, ordered_on: SheetId, job: &Control) -> Self {
        let deadline = if series.may_be_rare() { job.within(PATIENCE) } else { job.until_cancelled() };
        let (found, shortfall) = found_by(&deadline, series, language, job);
        let mut sheet = (found.len() > 0).then(|| Box::new(Sheet::of_collection(found)));
        if let Some(sheet) = &mut sheet {
            sheet.mode = Mode::Entries;
        }
        Self { sheet, shortfall, is_cancelled: job.check().is_err(), ordered_on }
    }
}

/// The puzzles that were made in time, and a sentence if they are not all.
pub(super) fn found_by(
    deadline: &Deadline,
    series: &Series,
    language: Option<Language>,
    job: &Control,
) -> (Collection, Option<Message>) {
    let (count, done, mut collection) = (series.count(), AtomicU64::new(0), Collection::default());
    let make = |number: u64| {
        let puzzle = series.puzzle(number, deadline)?;
        let name = |language| Some(series.level_of(number, &puzzle, &job.until_cancelled())?.message().text(language));
        job.report(done.fetch_add(1, Relaxed) + 1, count);
        Some(Puzzle { name: language.and_then(name).unwrap_or_default(), ..puzzle })
    };
    for first in (0..count).step_by(ROUND as usize).take_while(|_| !deadline.has_passed()) {
        let numbers = (first..count.min(first + ROUND)).into_par_iter();
        for puzzle in job::on_own_threads(|| numbers.filter_map(make).collect::<Vec<Puzzle>>()) {
            collection.push(puzzle);
        }
    }
    let shortfall = match collection.len() as u64 {
        0 => Some(message!("new-none")),
        found => (found < count).then(|| message!("new-too-few", found = grouped(found), count = grouped(count))),
    };
    (collection, shortfall)
}

pub(super) struct Making {
    runner: Runner<Made>,
    /// A cancelled one stays until it has handed in.
    tasks: Vec<Task>,
}

impl Making {
    pub(super) fn new(runner: Runner<Made>) -> Self {
        Self { runner, tasks: Vec::new() }
    }

    /// Any earlier order is cancelled.
    pub(super) fn start(&mut self, series: Series, ordered_on: SheetId) {
        let doing = if series.count() == 1 { message!("generating") } else { message!("generating-many") };
        self.cancel(&|_| true);
        self.tasks.retain(|task| task.job.is_running());
        self.tasks.push(Task { doing, job: self.runner.start(move |job| Made::of(&series, None, ordered_on, job)) });
    }

    pub(super) fn task(&self) -> Option<&Task> {
        self.tasks.last().filter(|task| task.job.is_running() && !task.job.is_cancelled())
    }

    pub(super) fn is_busy(&self) -> bool {
        self.tasks.iter().any(|task| task.job.is_running())
    }

    /// True if puzzles were being made and `which` picked the job.
    pub(super) fn cancel(&self, which: &impl Fn(&Job) -> bool) -> bool {
        self.task().filter(|task| which(&task.job)).map(|task| task.job.cancel()).is_some()
    }
}
