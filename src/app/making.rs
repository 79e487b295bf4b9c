//! Making new puzzles. Whatever is found is handed in, even if the job is cancelled.

use super::game_kind::GameKind;
use super::job::{Control, Job, Runner, Task};
use super::order::{Delivery, Order};
use crate::document::{Mode, Sheet, SheetId};
use crate::explain::Level;
use crate::puzzle::{Collection, Puzzle};
use crate::text::{Language, Message, message};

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
    /// With a `language`, each puzzle is named after its level.
    pub(super) fn of(order: &Order, language: Option<Language>, ordered_on: SheetId, job: &Control) -> Self {
        let Delivery { puzzles, shortfall } =
            order.fill(job).unwrap_or_else(|why| Delivery { puzzles: Vec::new(), shortfall: Some(why) });
        let mut collection = Collection::default();
        for clues in puzzles {
            let level = |language| order.generator.level_of(&clues, &job.until_cancelled()).message().text(language);
            // A rating that was broken off would name the wrong level.
            let name = language.filter(|_| job.check().is_ok()).map(level).filter(|_| job.check().is_ok());
            collection.push(Puzzle { name: name.unwrap_or_default(), ..clues.into() });
        }
        let mut sheet = (collection.len() > 0).then(|| Box::new(Sheet::of_collection(collection)));
        sheet.iter_mut().for_each(|sheet| sheet.mode = Mode::Entries);
        Self { sheet, shortfall, is_cancelled: job.check().is_err(), ordered_on }
    }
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
    pub(super) fn start(&mut self, order: Order, ordered_on: SheetId) {
        let doing = if order.count == 1 { message!("generating") } else { message!("generating-many") };
        self.replace_with(doing, move |job| Made::of(&order, None, ordered_on, job));
    }

    /// The same for one puzzle to play.
    pub(super) fn start_game(&mut self, kind: GameKind, level: Level, ordered_on: SheetId) {
        self.replace_with(message!("generating"), move |job| {
            let puzzle = kind.puzzle(level, fastrand::u64(..), &job.until_cancelled());
            let mut sheet = puzzle.map(|puzzle| Box::new(Sheet::of(puzzle)));
            sheet.iter_mut().for_each(|sheet| sheet.mode = Mode::Entries);
            Made { sheet, shortfall: None, is_cancelled: job.check().is_err(), ordered_on }
        });
    }

    fn replace_with(&mut self, doing: Message, make: impl FnOnce(&Control) -> Made + Send + 'static) {
        self.cancel(&|_| true);
        self.tasks.retain(|task| task.job.is_running());
        self.tasks.push(Task { doing, job: self.runner.start(make) });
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
