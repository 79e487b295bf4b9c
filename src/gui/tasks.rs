//! Jobs that the user asked for, and that change the window when they end.

use std::time::Duration;

use eframe::egui::Ui;

use super::app::App;
use super::job::{Control, Job};
use super::panels::Notice;
use super::view::View;
use crate::text::{Message, message};

/// What a task does to the window once its work is done.
pub(super) type Ending = Box<dyn FnOnce(&mut App) + Send>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Solves the grid, and is dropped if that changes.
    Solve,
    /// Brings another grid. A later one takes its place.
    Load,
    /// Reads the recovered grid's collection again.
    Resume,
    /// Saves one grid, and is always carried through.
    Save,
    /// Writes a file at length. If it is cancelled, the old file stays.
    Write,
    /// Waits for the system's file dialog.
    Choose,
}

struct Task {
    kind: Kind,
    doing: Message,
    job: Job<Ending>,
}

#[derive(Default)]
pub(super) struct Tasks(Vec<Task>);

impl Tasks {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn has(&self, kind: Kind) -> bool {
        self.0.iter().any(|task| task.kind == kind)
    }

    pub(super) fn drop_solving(&mut self) {
        self.0.retain(|task| task.kind != Kind::Solve);
    }

    /// Cancels the latest task that can be cancelled. False if there is none.
    pub(super) fn cancel_latest(&mut self) -> bool {
        let latest = self.0.iter().rposition(Task::can_be_cancelled);
        latest.map(|index| self.0.remove(index)).is_some()
    }

    /// Shows the progress of slow tasks. True if the user cancelled one.
    pub(super) fn show(&mut self, view: &mut View, ui: &mut Ui) -> bool {
        let before = self.0.len();
        self.0.retain(|task| {
            let shown = task.can_be_cancelled() && task.job.is_slow();
            !(shown && view.card(ui, None, |view, ui| view.progress(ui, &task.doing, &task.job)))
        });
        self.0.len() < before
    }

    /// Lets saves end, and long writes clear their drafts away.
    pub(super) fn close(&mut self) {
        for mut task in self.0.drain(..).filter(|task| matches!(task.kind, Kind::Save | Kind::Write)) {
            task.job.cancel();
            task.job.wait(Duration::from_secs(10));
        }
    }
}

impl Task {
    fn can_be_cancelled(&self) -> bool {
        !matches!(self.kind, Kind::Save | Kind::Choose)
    }
}

impl App {
    /// Starts `work` on another thread. What it returns is then called with the window.
    pub(super) fn start_task<E>(
        &mut self,
        kind: Kind,
        doing: Message,
        work: impl FnOnce(&Control) -> E + Send + 'static,
    ) where
        E: FnOnce(&mut Self) + Send + 'static,
    {
        if matches!(kind, Kind::Solve | Kind::Load) {
            self.tasks.0.retain(|task| task.kind != kind);
        }
        let job = Job::start(&self.context, |control| Box::new(work(control)) as Ending);
        self.tasks.0.push(Task { kind, doing, job });
        self.finish_tasks();
    }

    pub(super) fn finish_tasks(&mut self) {
        for task in &mut self.tasks.0 {
            match task.kind {
                // A dialog may stand open for hours, and there is no progress to redraw.
                Kind::Choose => task.job.wait(Duration::ZERO),
                _ => task.job.poll(),
            }
        }
        while let Some(index) = self.tasks.0.iter().position(|task| !task.job.is_running()) {
            match self.tasks.0.remove(index).job.into_result() {
                Some(ending) => ending(self),
                None => self.notice = Some(Notice::error(message!("job-lost"))),
            }
            self.follow_document();
        }
    }
}
