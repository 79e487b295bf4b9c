//! Writing files: the document, some of its puzzles, a picture or a booklet.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::writing::{self, Drafted, layout_named_by};
use crate::app::command::Command;
use crate::app::dialog::Dialog;
use crate::app::feedback::{Feedback, Notice, Until};
use crate::app::job::{self, Control, Job, Runner, Task};
use crate::app::making::Made;
use crate::app::printout::Printout;
use crate::app::purpose::Purpose;
use crate::app::wording::{self, file_name};
use crate::document::{Document, OpenFile, Puzzles, Sheet, SheetId};
use crate::solver::Batch;
use crate::storage::{self, Draft, Loss, Seen, Settings};
use crate::text::{Message, message};

/// How a write ended.
pub(crate) enum Written {
    Done {
        status: Message,
        notice: Notice,
        /// If it was the document: its sheet, its file, and whether that holds all of it.
        own: Option<(SheetId, OpenFile, bool)>,
    },
    /// Nothing was written, since Save would rather ask than put the old file aside.
    Refused {
        sheet: Box<Sheet>,
        name: String,
        loss: Loss,
    },
    Failed {
        name: String,
        cause: Message,
    },
    Cancelled,
    /// It has not ended yet, but a booklet's new puzzles are there.
    Made(Made),
}

impl Written {
    fn of(result: io::Result<Self>, path: &Path, job: &Control) -> Self {
        result.unwrap_or_else(|error| match job.check() {
            Ok(()) => Self::Failed { name: file_name(path), cause: wording::sentence(wording::cause(&error)) },
            Err(_) => Self::Cancelled,
        })
    }
}

enum Target {
    OwnFile { even_if_changed: bool },
    Named(PathBuf),
}

pub(in crate::app) struct Saving {
    runner: Runner<Written>,
    /// Documents are saved one at a time, so that each save knows what the one before it wrote. Only that of a
    /// collection is slow enough to show, or to be cancelled.
    document: Option<(Task, bool)>,
    waiting: VecDeque<(Sheet, Target)>,
    /// If one is cancelled, the old file stays.
    others: Vec<Task>,
}

impl Saving {
    pub(in crate::app) fn new(runner: Runner<Written>) -> Self {
        Self { runner, document: None, waiting: VecDeque::new(), others: Vec::new() }
    }

    /// Writes over the sheet's own file if that loses nothing, and otherwise asks.
    pub(in crate::app) fn save(&mut self, sheet: Sheet, even_if_changed: bool, feedback: &mut Feedback) {
        if sheet.file.is_none() {
            return feedback.ask(Dialog::ChooseFile(Purpose::save(&sheet)));
        }
        self.waiting.push_back((sheet, Target::OwnFile { even_if_changed }));
    }

    pub(in crate::app) fn save_as(&mut self, sheet: Sheet, path: PathBuf) {
        self.waiting.push_back((sheet, Target::Named(path)));
    }

    pub(in crate::app) fn save_one(&mut self, sheet: &Sheet, path: PathBuf) {
        self.save_some(sheet.puzzles().narrowed_to(vec![sheet.place()]), false, None, path);
    }

    pub(in crate::app) fn save_all(&mut self, puzzles: Puzzles, solve_with: Option<&Settings>, path: PathBuf) {
        let batch = solve_with.map(|settings| Batch::new(2).engine(settings.engine).timeout(settings.timeout));
        self.save_some(puzzles, true, batch, path);
    }

    fn save_some(&mut self, puzzles: Puzzles, is_list: bool, batch: Option<Batch>, path: PathBuf) {
        let doing = if batch.is_some() { message!("solving-all") } else { message!("saving") };
        let job = self.runner.start(move |job| {
            let (batch, count) = (batch.map(|batch| batch.cancel(job.cancel())), is_list.then(|| puzzles.len()));
            let layout = layout_named_by(&path, is_list).unwrap_or_default();
            let drafted = job::on_own_threads(|| writing::draft(&puzzles, batch.as_ref(), &path, layout, job));
            let done = drafted.and_then(|drafted| {
                let omission = omission(&drafted, is_list && batch.is_none(), &path);
                commit(drafted.draft, &path, count, drafted.remarks.into_iter().chain(omission))
            });
            Written::of(done.map(|(status, notice)| Written::Done { status, notice, own: None }), &path, job)
        });
        self.others.push(Task { doing, job });
    }

    pub(in crate::app) fn export(&mut self, sheet: Sheet, printout: Printout, path: PathBuf) {
        let job = self.runner.start_in_stages(move |job, hand_in| {
            let done = Draft::create(&path).and_then(|mut draft| {
                let rendered = printout.render(&sheet, job, |made| hand_in(Written::Made(made)));
                job.check()?;
                match rendered {
                    Ok(bytes) => draft.write_all(&bytes)?,
                    Err(cause) => return Ok(Written::Failed { name: file_name(&path), cause }),
                }
                let (status, mut notice) = commit(draft, &path, None, [])?;
                if let Some(sheet) = printout.renumbered() {
                    notice = notice.and_quietly(message!("booklet-renumbered"));
                    notice = notice.offering(message!("open-as-in-booklet"), Command::Show(Box::new(sheet)));
                }
                Ok(Written::Done { status, notice, own: None })
            });
            Written::of(done, &path, job)
        });
        self.others.push(Task { doing: message!("exporting"), job });
    }

    /// Starts the next save, if the last one has ended.
    pub(in crate::app) fn follow(&mut self, document: &Document) {
        self.others.retain(|task| task.job.is_running());
        self.document.take_if(|(task, _)| !task.job.is_running());
        if let Some((sheet, target)) = self.waiting.pop_front_if(|_| self.document.is_none()) {
            let (own, is_slow) =
                (document.file_of(sheet.id).or(sheet.file.as_ref()).cloned(), sheet.is_in_collection());
            let path = match &target {
                Target::Named(path) => path.clone(),
                Target::OwnFile { .. } => own.as_ref().map(|own| own.path.clone()).unwrap_or_default(),
            };
            let own = own.filter(|own| own.path == path);
            let job =
                self.runner.start(move |job| Written::of(write_document(sheet, &target, &path, own, job), &path, job));
            self.document = Some((Task { doing: message!("saving"), job }, is_slow));
        }
    }

    /// Tells the user how it went. Gives the file that now holds the document, if there is one.
    pub(in crate::app) fn receive(
        &mut self,
        written: Written,
        document: &mut Document,
        feedback: &mut Feedback,
    ) -> Option<PathBuf> {
        match written {
            Written::Done { status, notice, own } => {
                feedback.expire(Until::Saved);
                feedback.say(status);
                feedback.show(notice);
                let (id, file, is_whole) = own?;
                document.saved_as(id, &file, is_whole);
                return Some(file.path);
            }
            Written::Cancelled | Written::Made(_) => {}
            Written::Failed { name, cause } => {
                feedback.stop_quitting();
                feedback.show(Notice::error(message!("save-failed", name = name, cause = cause), Until::Saved));
            }
            Written::Refused { mut sheet, name, loss } => {
                // Later saves of the same sheet would be refused as well, so the question is about the latest.
                let is_same = |(later, target): &(Sheet, Target)| {
                    later.id == sheet.id && matches!(target, Target::OwnFile { .. })
                };
                let (same, others): (VecDeque<_>, _) = std::mem::take(&mut self.waiting).into_iter().partition(is_same);
                self.waiting = others;
                if let Some((later, _)) = same.into_iter().next_back() {
                    *sheet = later;
                }
                feedback.stop_quitting();
                if loss == Loss::OutsideChange {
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
        let document = self.document.iter().filter(|(_, is_slow)| *is_slow).map(|(task, _)| task);
        document.chain(&self.others).filter(|task| !task.job.is_cancelled())
    }

    /// Whether any file is being written, or a cancelled one cleared away.
    pub(in crate::app) fn is_busy(&self) -> bool {
        self.document.is_some() || !self.waiting.is_empty() || !self.others.is_empty()
    }

    /// True if `which` picked any. They are kept until they have removed their drafts.
    pub(in crate::app) fn cancel(&mut self, which: &impl Fn(&Job) -> bool) -> bool {
        self.tasks().filter(|task| which(&task.job)).map(|task| task.job.cancel()).count() > 0
    }
}

/// `own` is what the sheet knows of the file at `path`.
fn write_document(
    sheet: Sheet,
    target: &Target,
    path: &Path,
    own: Option<OpenFile>,
    job: &Control,
) -> io::Result<Written> {
    let (puzzles, is_list) = (sheet.puzzles(), sheet.is_in_collection());
    let refusal = |loss| Ok(Written::Refused { sheet: Box::new(sheet.clone()), name: file_name(path), loss });
    let layout = match target {
        Target::Named(_) => Some(layout_named_by(path, is_list).unwrap_or_default()),
        Target::OwnFile { .. } => storage::layout_of(path).or(layout_named_by(path, is_list)),
    };
    let Some(layout) = layout else { return refusal(Loss::Content) };
    let drafted = writing::draft(&puzzles, None, path, layout, job)?;
    let (omission, is_whole) = (omission(&drafted, is_list, path), drafted.has_games && !drafted.drops_names);
    let seen = own.and_then(|own| Some(Seen { content: own.content?, is_edited: is_whole && !own.is_cleared }));
    let draft = drafted.draft.over(seen);
    if let Target::OwnFile { even_if_changed } = *target {
        let loss = if drafted.drops_work { Some(Loss::Content) } else { draft.loss()? };
        if let Some(loss) = loss.filter(|&loss| loss == Loss::Content || !even_if_changed) {
            return refusal(loss);
        }
    }
    let file = OpenFile::new(path.to_owned(), draft.fingerprint());
    let (status, notice) = commit(draft, path, is_list.then(|| puzzles.len()), omission)?;
    Ok(Written::Done { status, notice, own: Some((sheet.id, file, is_whole)) })
}

/// What the user would miss in the file. A single grid is saved plainly on purpose, and so are solutions that were asked for.
fn omission(drafted: &Drafted, is_all_wanted: bool, path: &Path) -> Option<Message> {
    if is_all_wanted && (drafted.drops_names || !drafted.has_games) {
        return Some(message!("saved-grids-only", name = file_name(path)));
    }
    drafted.drops_work.then(|| message!("saved-digits-only", name = file_name(path)))
}

/// Puts the file in place, and gives the status and the notice. `count` is the number of puzzles in a list.
fn commit(
    draft: Draft,
    path: &Path,
    count: Option<usize>,
    remarks: impl IntoIterator<Item = Message>,
) -> io::Result<(Message, Notice)> {
    let name = file_name(path);
    let kept = draft.commit()?.map(|kept| message!("old-file-kept", name = name.clone(), kept = file_name(&kept)));
    let status = match count {
        Some(count) => message!("saved-all", count = count, number = wording::grouped(count as u64), name = name),
        None => message!("saved", name = name),
    };
    Ok((status, Notice::remarks(kept.into_iter().chain(remarks), Until::GridChanges)))
}
