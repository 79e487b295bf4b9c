//! Writing files: the grid, a whole collection, a picture or a booklet.

use std::collections::VecDeque;
use std::io;
use std::path::{Path, PathBuf};

use super::collection;
use super::overwrite::{self, Objection};
use crate::app::dialog::Dialog;
use crate::app::feedback::{Feedback, Notice, Until};
use crate::app::job::{self, Job, Runner, Task};
use crate::app::printout::Printout;
use crate::app::purpose::Purpose;
use crate::app::wording;
use crate::document::{Document, Fingerprint, OpenFile, Puzzles, Sheet, SheetId};
use crate::format::Layout;
use crate::solver::Batch;
use crate::storage::{AtomicFile, Settings};
use crate::text::{Message, message};

/// How a write ended.
pub(crate) enum Written {
    /// One grid. Its file may not hold all of it if the user chose a plain layout.
    Grid {
        id: SheetId,
        file: OpenFile,
        is_whole: bool,
    },
    /// Anything else, with the status to show and what the user should know.
    Other {
        status: Message,
        remarks: Vec<Message>,
    },
    /// Nothing was written.
    Refused {
        sheet: Box<Sheet>,
        name: String,
        objection: Objection,
    },
    Failed {
        name: String,
        cause: Message,
    },
    Cancelled,
}

impl Written {
    fn failed(path: &Path, error: &io::Error) -> Self {
        Self::Failed { name: wording::file_name(path), cause: wording::sentence(wording::cause(error)) }
    }
}

enum Target {
    OwnFile { even_if_changed: bool },
    Named(PathBuf),
}

pub(in crate::app) struct Saving {
    runner: Runner<Written>,
    /// Grids are saved one at a time, so that each save knows what the one before it wrote. None is ever cancelled.
    grid: Option<Job>,
    waiting: VecDeque<(Sheet, Target)>,
    /// Collections and printouts. If one is cancelled, the old file stays.
    others: Vec<Task>,
}

impl Saving {
    pub(in crate::app) fn new(runner: Runner<Written>) -> Self {
        Self { runner, grid: None, waiting: VecDeque::new(), others: Vec::new() }
    }

    /// Writes over the sheet's own file if that loses nothing, and otherwise asks.
    pub(in crate::app) fn save(&mut self, sheet: Sheet, even_if_changed: bool, feedback: &mut Feedback) {
        if sheet.file.is_none() || sheet.is_in_collection() {
            return feedback.ask(Dialog::ChooseFile(Purpose::save(&sheet)));
        }
        self.waiting.push_back((sheet, Target::OwnFile { even_if_changed }));
    }

    pub(in crate::app) fn save_as(&mut self, sheet: Sheet, path: PathBuf) {
        self.waiting.push_back((sheet, Target::Named(path)));
    }

    pub(in crate::app) fn save_all(&mut self, puzzles: Puzzles, solve_with: Option<&Settings>, path: PathBuf) {
        let batch = solve_with.map(|settings| Batch::new(2).engine(settings.engine).timeout(settings.timeout));
        let doing = if batch.is_some() { message!("solving-all") } else { message!("saving") };
        let job = self.runner.start(move |job| {
            let (name, number) = (wording::file_name(&path), wording::grouped(puzzles.len() as u64));
            let status = message!("saved-all", count = puzzles.len(), number = number, name = name);
            let batch = batch.map(|batch| batch.cancel(job.cancel()));
            match job::on_own_threads(|| collection::write_all(&puzzles, batch.as_ref(), &path, job)) {
                Ok(remarks) => Written::Other { status, remarks },
                Err(_) if job.check().is_err() => Written::Cancelled,
                Err(error) => Written::failed(&path, &error),
            }
        });
        self.others.push(Task { doing, job });
    }

    pub(in crate::app) fn export(&mut self, sheet: Sheet, printout: Printout, path: PathBuf) {
        let job = self.runner.start(move |job| {
            let name = wording::file_name(&path);
            match printout.render(&sheet, job) {
                _ if job.check().is_err() => Written::Cancelled,
                Ok((bytes, remark)) => match AtomicFile::save(&path, &bytes) {
                    Ok(()) => {
                        Written::Other { status: message!("saved", name = name), remarks: Vec::from_iter(remark) }
                    }
                    Err(error) => Written::failed(&path, &error),
                },
                Err(cause) => Written::Failed { name, cause },
            }
        });
        self.others.push(Task { doing: message!("exporting"), job });
    }

    /// Starts the next save, if the last one has ended.
    pub(in crate::app) fn follow(&mut self, document: &Document) {
        self.others.retain(|task| task.job.is_running());
        self.grid.take_if(|job| !job.is_running());
        if let Some((sheet, target)) = self.waiting.pop_front_if(|_| self.grid.is_none()) {
            let own = document.file_of(sheet.id).or(sheet.file.as_ref()).cloned();
            self.grid = Some(self.runner.start(move |_| write_grid(sheet, target, own)));
        }
    }

    /// Tells the user how it went. Gives the file that now holds the grid, if there is one.
    pub(in crate::app) fn receive(
        &mut self,
        written: Written,
        document: &mut Document,
        feedback: &mut Feedback,
    ) -> Option<PathBuf> {
        let mut succeed = |status: Message, remarks: Vec<Message>| {
            feedback.expire(Until::Saved);
            feedback.say(status);
            feedback.show(Notice::remarks(remarks, Until::GridChanges));
        };
        match written {
            Written::Grid { id, file, is_whole } => {
                let name = wording::file_name(&file.path);
                let remark = (!is_whole).then(|| message!("saved-digits-only", name = name.clone()));
                succeed(message!("saved", name = name), Vec::from_iter(remark));
                document.saved_as(id, &file);
                return Some(file.path);
            }
            Written::Other { status, remarks } => succeed(status, remarks),
            Written::Cancelled => {}
            Written::Failed { name, cause } => {
                feedback.stop_quitting();
                feedback.show(Notice::error(message!("save-failed", name = name, cause = cause), Until::Saved));
            }
            Written::Refused { mut sheet, name, objection } => {
                // Later saves of the same grid would meet the same objection, so the question is about the latest.
                let is_same = |(later, target): &(Sheet, Target)| {
                    later.id == sheet.id && matches!(target, Target::OwnFile { .. })
                };
                let (same, others): (VecDeque<_>, _) = std::mem::take(&mut self.waiting).into_iter().partition(is_same);
                self.waiting = others;
                same.into_iter().for_each(|(later, _)| *sheet = later);
                feedback.stop_quitting();
                if objection == Objection::ChangedOnDisk {
                    feedback.ask(Dialog::ChangedOnDisk(sheet));
                } else {
                    feedback.say(message!("would-lose", name = name));
                    feedback.ask(Dialog::ChooseFile(Purpose::Save(sheet)));
                }
            }
        }
        None
    }

    /// The writes that show their progress and can be cancelled.
    pub(in crate::app) fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.others.iter().filter(|task| !task.job.is_cancelled())
    }

    /// Whether any file is being written, or a cancelled one cleared away.
    pub(in crate::app) fn is_busy(&self) -> bool {
        self.grid.is_some() || !self.waiting.is_empty() || !self.others.is_empty()
    }

    /// True if `which` picked any. They are kept until they have removed their drafts.
    pub(in crate::app) fn cancel(&mut self, which: &impl Fn(&Job) -> bool) -> bool {
        self.tasks().filter(|task| which(&task.job)).map(|task| task.job.cancel()).count() > 0
    }
}

fn write_grid(sheet: Sheet, target: Target, own: Option<OpenFile>) -> Written {
    let (path, layout) = match (target, own) {
        (Target::Named(path), _) => (path.clone(), Ok(Layout::for_path(&path).unwrap_or_default())),
        (Target::OwnFile { even_if_changed }, Some(own)) => {
            (own.path.clone(), overwrite::layout_for(&own, &sheet.puzzle, even_if_changed))
        }
        (Target::OwnFile { .. }, None) => (PathBuf::new(), Err(Objection::WouldLose)),
    };
    let layout = match layout {
        Ok(layout) => layout,
        Err(objection) => {
            return Written::Refused { sheet: Box::new(sheet), name: wording::file_name(&path), objection };
        }
    };
    let text = layout.text(&sheet.puzzle);
    if let Err(error) = AtomicFile::save(&path, text.as_bytes()) {
        return Written::failed(&path, &error);
    }
    let is_whole = overwrite::is_saved_whole(layout, &sheet.puzzle);
    Written::Grid { id: sheet.id, file: OpenFile { path, content: Some(Fingerprint::of(text.as_bytes())) }, is_whole }
}
