//! Bringing another grid in: from a file, the clipboard or a picture.

use std::path::PathBuf;

use super::games::with_games;
use super::load::{self, Loaded, Loading};
use crate::app::activity::Corners;
use crate::app::feedback::{Notice, Until};
use crate::app::job::{Control, Job, Runner, Task};
use crate::app::wording;
use crate::diagnose::FEWEST_CLUES;
use crate::document::{Document, Edit, Origin, Resumed, Sheet, Source};
use crate::picture::{Picture, Pixels};
use crate::storage::shelf;
use crate::text::{Message, message};

/// Pasted text up to this size is read in well under a frame, so the keys that follow it find the new grid.
const MOST_BYTES_AT_ONCE: usize = 16 * 1024;

pub(crate) enum Opened {
    /// `source` is the file that was read, or `None` for the clipboard.
    New { source: Option<PathBuf>, loading: Loading },
    /// The collection of the sheet on show, read again.
    Again(Loading),
}

/// What is to be done about something that was opened.
pub(in crate::app) enum OpenOutcome {
    /// Show this sheet, and then the notice.
    Sheet(Box<Sheet>, Notice),
    Corners(Corners),
    Notice(Notice),
    Nothing,
}

pub(in crate::app) struct Opening {
    runner: Runner<Opened>,
    /// A later one takes its place.
    new: Option<Task>,
    /// Reads the collection of the sheet on show again, quietly, from this file.
    again: Option<(PathBuf, Job)>,
    recovery_folder: PathBuf,
}

impl Opening {
    pub(in crate::app) fn new(runner: Runner<Opened>, recovery_folder: PathBuf) -> Self {
        Self { runner, new: None, again: None, recovery_folder }
    }

    pub(in crate::app) fn open(&mut self, path: PathBuf) {
        let path = std::path::absolute(&path).unwrap_or(path);
        self.read(Some(path.clone()), move |job| load::file(&path, job));
    }

    /// Gives the result at once if the text is short.
    pub(in crate::app) fn paste_text(&mut self, text: String) -> Option<Opened> {
        let is_short = text.len() <= MOST_BYTES_AT_ONCE;
        let read = move |job: &Control| load::text(text.as_bytes(), text.len() as u64, None, job);
        if is_short {
            self.new = None;
            return Some(Opened::New { source: None, loading: read(&Control::default()) });
        }
        self.read(None, read);
        None
    }

    pub(in crate::app) fn paste_picture(&mut self, pixels: Pixels) {
        let [width, height] = pixels.size;
        self.read(None, move |job| load::picture(Picture::from_rgba(width, height, &pixels.rgba), None, job));
    }

    pub(in crate::app) fn paste_picture_file(&mut self, bytes: Vec<u8>) {
        self.read(None, move |job| load::picture(Picture::decode(&bytes), None, job));
    }

    /// Brings back the whole picture of a sheet, for the user to move the corners on.
    pub(in crate::app) fn adjust_corners(&mut self, sheet: &Sheet) {
        let Some((picture, reading)) = sheet.picture().zip(sheet.reading()) else { return };
        let (picture, corners, file) = (picture.clone(), reading.corners, sheet.file.clone());
        self.read(None, move |_| Ok(Loaded::Corners(Corners::new(picture, Some(corners), file, None))));
    }

    pub(in crate::app) fn read_within(&mut self, corners: Corners) {
        self.read(None, move |job| Ok(load::within(corners, job)));
    }

    fn read(&mut self, source: Option<PathBuf>, read: impl FnOnce(&Control) -> Loading + Send + 'static) {
        let job = self.runner.start(|job| Opened::New { loading: read(job), source });
        self.new = Some(Task { doing: message!("reading"), job });
    }

    /// Reads the collection of the sheet on show again, if it is not at hand.
    pub(in crate::app) fn follow(&mut self, sheet: &Sheet) {
        let source = sheet.source().filter(|_| sheet.browsing().is_none());
        let path = source.map(|source| match source {
            Source::File(path) => path.to_owned(),
            Source::Shelf(fingerprint) => shelf::path(&self.recovery_folder, fingerprint),
        });
        if self.again.as_ref().map(|(asked, _)| asked) != path.as_ref() {
            let start = |path: PathBuf| self.runner.start(move |job| Opened::Again(load::file(&path, job)));
            self.again = path.map(|path| (path.clone(), start(path)));
        }
    }

    pub(in crate::app) fn task(&self) -> Option<&Task> {
        self.new.as_ref().filter(|task| task.job.is_running() && !task.job.is_cancelled())
    }

    pub(in crate::app) fn is_busy(&self) -> bool {
        self.new.iter().map(|task| &task.job).chain(self.again.iter().map(|(_, job)| job)).any(Job::is_running)
    }

    /// True if something was being opened and `which` picked it.
    pub(in crate::app) fn cancel(&mut self, which: &impl Fn(&Job) -> bool) -> bool {
        self.task().filter(|task| which(&task.job)).map(|task| task.job.cancel()).is_some()
    }

    /// What a cancelled job brings never takes the grid's place.
    pub(in crate::app) fn outcome(&mut self, opened: Opened, document: &mut Document) -> OpenOutcome {
        match opened {
            Opened::New { .. } if self.new.as_ref().is_some_and(|task| task.job.is_cancelled()) => OpenOutcome::Nothing,
            Opened::New { source, loading } => {
                outcome_of(source.as_deref().map(wording::file_name), loading, document.sheet())
            }
            Opened::Again(loading) => {
                let name = self.again.take().map(|(path, _)| wording::file_name(&path)).unwrap_or_default();
                let reread = if let Ok(Loaded::Sheet(sheet, _)) = loading { Some(*sheet) } else { None };
                let Resumed { returned, lacks_some } = document.resume_browsing(reread);
                let remark = if document.sheet().path().is_some() {
                    message!("collection-changed", name = name)
                } else {
                    message!("collection-gone", name = name)
                };
                let notice = Notice::remarks(lacks_some.then_some(remark), Until::GridChanges);
                OpenOutcome::Notice(with_games(notice, returned, document.sheet()))
            }
        }
    }
}

/// `name` is that of the file, or `None` for the clipboard.
fn outcome_of(name: Option<String>, loading: Loading, current: &Sheet) -> OpenOutcome {
    let failed = |cause: Message| match name.clone() {
        Some(name) => Notice::error(message!("open-failed", name = name, cause = cause), Until::GridChanges),
        None => Notice::error(message!("paste-failed", cause = cause), Until::GridChanges),
    };
    match loading {
        Ok(Loaded::Sheet(sheet, remarks)) => {
            let heading = name.map_or(message!("about-pasted"), |name| message!("about-file", name = name));
            let lines = Some(heading).filter(|_| !remarks.is_empty()).into_iter().chain(remarks);
            let notice = if continues(&sheet, current) {
                let edit = Edit::Continue(Box::new(current.puzzle.clone()));
                Notice::remarks(lines.chain([message!("continues-game")]), Until::GridChanges)
                    .offering(message!("take-as-mine"), edit)
            } else {
                Notice::remarks(lines, Until::GridChanges)
            };
            OpenOutcome::Sheet(sheet, notice)
        }
        Ok(Loaded::Corners(corners)) => OpenOutcome::Corners(corners),
        Ok(Loaded::Variant(cause, digits)) => {
            let mut sheet = Sheet::of(*digits);
            sheet.origin = Origin::Variant;
            OpenOutcome::Notice(failed(cause).offering(message!("open-digits"), Edit::Replace(Box::new(sheet))))
        }
        Err(cause) => OpenOutcome::Notice(failed(cause)),
    }
}

/// Whether `new` looks like the puzzle of `current` with more digits filled in, all of them as clues.
fn continues(new: &Sheet, current: &Sheet) -> bool {
    let (clues, more) = (current.puzzle.clues, new.puzzle.clues);
    let is_puzzle =
        current.clues_complete && new.puzzle.rules == current.puzzle.rules && clues.filled().len() >= FEWEST_CLUES;
    is_puzzle && !new.is_in_collection() && more != clues && more.restricted_to(clues.filled()) == clues
}
