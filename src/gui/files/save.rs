//! Saving the grid, and never over something that would be lost.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use super::Purpose;
use crate::document::Sheet;
use crate::format::{Layout, Puzzle, Reader};
use crate::gui::app::App;
use crate::gui::panels::Notice;
use crate::gui::tasks::Kind;
use crate::gui::wording;
use crate::storage::AtomicFile;
use crate::text::{Message, message};

/// One puzzle in any of our layouts is far smaller, so a larger file holds something else too.
const MOST_BYTES_OF_ONE: u64 = 64 * 1024;

impl App {
    /// Writes over the sheet's own file if that loses nothing, and otherwise asks for a name.
    pub(in crate::gui) fn save(&mut self) {
        let sheet = self.document.sheet().clone();
        match sheet.path.clone().filter(|_| sheet.browsing.is_none()) {
            Some(path) => self.write(sheet, path, lossless_layout),
            None => self.choose(Purpose::save(&sheet)),
        }
    }

    pub(super) fn save_as(&mut self, sheet: Sheet, path: PathBuf) {
        self.write(sheet, path, |path, _| Some(Layout::for_path(path).unwrap_or_default()));
    }

    fn write(&mut self, sheet: Sheet, path: PathBuf, layout: fn(&Path, &Puzzle) -> Option<Layout>) {
        let (done, latest) = mpsc::channel();
        let earlier = self.chooser.latest_save.replace(latest);
        self.start_task(Kind::Save, message!("saving"), move |_| {
            let _ = earlier.map(|earlier| earlier.recv());
            let text = layout(&path, &sheet.puzzle).map(|layout| layout.text(&sheet.puzzle));
            let written = text.map(|text| AtomicFile::save(&path, text.as_bytes()));
            drop(done);
            move |app: &mut App| {
                let name = wording::file_name(&path);
                let Some(written) = written else {
                    app.status = Some(message!("would-lose", name = name));
                    return app.choose(Purpose::save(&sheet));
                };
                if written.is_ok() {
                    app.document.saved_as(&sheet, &path);
                    app.note_recent(&path);
                }
                app.report_write(&path, written.map(|()| message!("saved", name = name)));
            }
        });
    }

    /// Tells the user how writing `path` went.
    pub(super) fn report_write(&mut self, path: &Path, result: io::Result<Message>) {
        match result {
            Ok(status) => {
                self.notice.take_if(|notice| notice.is_error());
                self.status = Some(status);
            }
            Err(error) => {
                let (name, cause) = (wording::file_name(path), wording::sentence(wording::cause(&error)));
                (self.notice, self.status) =
                    (Some(Notice::error(message!("save-failed", name = name, cause = cause))), None);
            }
        }
    }
}

/// The layout in which `puzzle` can replace the file with nothing lost from either.
///
/// It looks at the file as it is now, since undo or another program may have changed what the name stands for.
fn lossless_layout(path: &Path, puzzle: &Puzzle) -> Option<Layout> {
    match fs::metadata(path) {
        Ok(file) if file.is_file() && file.len() <= MOST_BYTES_OF_ONE => {}
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Layout::for_path(path).filter(|layout| layout.keeps(puzzle));
        }
        _ => return None,
    }
    let mut reader = Reader::new(File::open(path).ok()?);
    let old = reader.next()?.ok()?.puzzle;
    let layout = if reader.next().is_none() { reader.lossless_layout()? } else { return None };
    (layout.keeps(puzzle) || layout.text(puzzle) == layout.text(&old)).then_some(layout)
}
