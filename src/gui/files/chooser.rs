//! Asking for a file: with the system's dialog if there is one, else with a path field.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;

use rfd::FileDialog;

use super::Purpose;
use crate::gui::app::App;
use crate::gui::dialogs::Dialog;
use crate::gui::tasks::Kind;

#[derive(Default)]
pub(in crate::gui) struct Chooser {
    system_dialog: Option<FileDialog>,
    /// Hangs up when the latest save is done. The next one waits for that, so saves land in order.
    pub(super) latest_save: Option<Receiver<()>>,
}

/// With neither a desktop portal nor zenity, rfd answers as if the user had cancelled. Only its log tells.
struct DialogWatch {
    failed: AtomicBool,
}

static WATCH: DialogWatch = DialogWatch { failed: AtomicBool::new(false) };

impl log::Log for DialogWatch {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("with zenity") {
            self.failed.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

impl Chooser {
    pub(in crate::gui) fn use_system_dialog(&mut self, dialog: FileDialog) {
        if log::set_logger(&WATCH).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        self.system_dialog = Some(dialog);
    }
}

impl App {
    pub(in crate::gui) fn choose(&mut self, purpose: Purpose) {
        if self.tasks.has(Kind::Choose) {
            return;
        }
        let near = self.document.sheet().path.iter().chain(&self.settings.recent).filter_map(|file| file.parent());
        let folders: Vec<PathBuf> =
            near.map(Path::to_owned).chain(dirs::document_dir()).chain(dirs::home_dir()).collect();
        let title = purpose.title().text(self.language());
        let dialog = self.chooser.system_dialog.clone().map(|dialog| dialog.set_title(title));
        self.start_task(Kind::Choose, purpose.title(), move |_| {
            // A start folder that is gone makes the dialog fail.
            let folder = folders.into_iter().find(|folder| folder.is_dir()).unwrap_or_else(|| ".".into());
            let answer = dialog.map(|dialog| ask(dialog.set_directory(&folder), &purpose));
            let answer = answer.filter(|_| !WATCH.failed.swap(false, Ordering::Relaxed));
            move |app: &mut App| match answer {
                Some(Some(path)) => app.use_path(purpose, path, true),
                Some(None) => {}
                None => {
                    let path = folder.join(purpose.file_name().unwrap_or_default()).to_string_lossy().into_owned();
                    app.dialog = Some(Dialog::PathField { purpose, path });
                }
            }
        });
    }

    /// `confirmed` if the user has agreed to replace a file at just this `path`.
    pub(in crate::gui) fn use_path(&mut self, purpose: Purpose, path: PathBuf, confirmed: bool) {
        let completed = purpose.completed(&path);
        let confirmed = confirmed && completed == path;
        let path = std::path::absolute(&completed).unwrap_or(completed);
        match purpose {
            Purpose::Open => self.open(path),
            _ if !confirmed && path.is_file() => self.dialog = Some(Dialog::Replace { purpose, path }),
            Purpose::Save(sheet) => self.save_as(*sheet, path),
            Purpose::SaveAll { sheet, solve } => self.save_all(*sheet, solve, path),
            Purpose::Print(sheet, printout) => self.export(*sheet, printout, path),
        }
    }
}

fn ask(dialog: FileDialog, purpose: &Purpose) -> Option<PathBuf> {
    // Files are known by their content, so Open hides none of them.
    let Some(name) = purpose.file_name() else { return dialog.pick_file() };
    let add = |dialog: FileDialog, extension: &str| dialog.add_filter(extension.to_uppercase(), &[extension]);
    purpose.extensions().into_iter().fold(dialog.set_file_name(name), add).save_file()
}
