//! Bringing another grid into the window: from a file, the clipboard or a picture.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::ColorImage;

use super::load::{self, Loaded, Loading};
use crate::document::{Edit, Memory, Sheet};
use crate::gui::app::App;
use crate::gui::job::Control;
use crate::gui::panels::{Activity, Corners, Notice, Unplaced};
use crate::gui::tasks::Kind;
use crate::gui::wording;
use crate::picture::{Picture, Point};
use crate::solver::DEFAULT_TIMEOUT;
use crate::text::message;

impl App {
    pub(in crate::gui) fn open(&mut self, path: PathBuf) {
        let path = std::path::absolute(&path).unwrap_or(path);
        self.load(Some(path.clone()), move |job| load::file(&path, job));
    }

    pub(in crate::gui) fn paste_text(&mut self, text: String) {
        self.load(None, move |job| {
            // A file that was copied in a file manager arrives as its path.
            match Path::new(text.trim()) {
                path if path.is_absolute() && path.is_file() => load::file(path, job),
                _ => load::text(text.as_bytes(), text.len() as u64, None, job),
            }
        });
    }

    pub(in crate::gui) fn paste_image(&mut self, image: Arc<ColorImage>) {
        self.load(None, move |job| {
            let rgba: Vec<u8> = image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
            load::picture(Picture::from_rgba(image.width(), image.height(), &rgba), None, job)
        });
    }

    pub(in crate::gui) fn adjust_corners(&mut self) {
        let sheet = self.document.sheet();
        let (Some(scan), path) = (sheet.scan.clone(), sheet.path.clone()) else { return };
        self.start_task(Kind::Load, message!("reading"), move |_| {
            let unplaced = Unplaced::new(scan.picture.clone(), Some(scan.reading.corners), path);
            move |app: &mut App| app.activity = Some(Activity::Corners(Corners::new(&app.context, unplaced, None)))
        });
    }

    pub(in crate::gui) fn read_within(&mut self, picture: Arc<Picture>, corners: [Point; 4], path: Option<PathBuf>) {
        self.load(path.clone(), move |job| match picture.read_within(corners, &job.within(DEFAULT_TIMEOUT)) {
            Ok(reading) => Ok(load::scanned(picture, reading, path)),
            Err(error) => Ok(Loaded::Unplaced(Unplaced::new(picture, Some(corners), path), error.message())),
        });
    }

    /// Reads the collection that the recovered grid came from, so that browsing goes on where it stopped.
    pub(in crate::gui) fn resume_browsing(&mut self, memory: Memory) {
        let Some(path) = memory.collection_path().map(Path::to_owned) else { return };
        let recovered = self.document.sheet().clone();
        self.start_task(Kind::Resume, message!("reading"), move |job| {
            let loading = load::file(&path, job);
            move |app: &mut App| {
                if let Ok(Loaded::Sheet(reopened, _)) = loading {
                    app.document.resume_browsing(&recovered, &memory, *reopened);
                }
            }
        });
    }

    /// Shows another sheet, one undo away from this one.
    pub(in crate::gui) fn replace(&mut self, sheet: Sheet) {
        if let Some(path) = &sheet.path {
            self.note_recent(path);
        }
        self.edit(Edit::Replace(Box::new(sheet)));
        (self.activity, self.status) = (None, None);
    }

    pub(super) fn note_recent(&mut self, path: &Path) {
        self.settings.note_recent(path);
        self.persistence.save_settings(&self.settings);
    }

    /// `source` is the file that is read, or `None` for the clipboard.
    fn load(&mut self, source: Option<PathBuf>, read: impl FnOnce(&Control) -> Loading + Send + 'static) {
        self.start_task(Kind::Load, message!("reading"), move |job| {
            let loading = read(job);
            move |app: &mut App| match (loading, source.as_deref().map(wording::file_name)) {
                (Ok(Loaded::Sheet(sheet, mut remarks)), name) => {
                    app.replace(*sheet);
                    app.notice.take_if(|notice| notice.is_error());
                    if !remarks.is_empty() {
                        remarks.insert(
                            0,
                            name.map_or(message!("about-pasted"), |name| message!("about-file", name = name)),
                        );
                        app.notice = Some(Notice::remarks(remarks));
                    }
                }
                (Ok(Loaded::Unplaced(unplaced, cause)), _) => {
                    app.activity = Some(Activity::Corners(Corners::new(&app.context, unplaced, Some(cause))));
                }
                (Err(cause), Some(name)) => {
                    app.notice = Some(Notice::error(message!("open-failed", name = name, cause = cause)));
                }
                (Err(cause), None) => app.notice = Some(Notice::error(message!("paste-failed", cause = cause))),
            }
        });
    }
}
