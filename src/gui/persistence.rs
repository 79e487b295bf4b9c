//! Tying the window to its settings file and its recovery file.

use std::io;
use std::sync::mpsc::{self, Receiver};

use eframe::egui::Context;

use super::app::Environment;
use super::wording;
use crate::document::{Cursor, Document, Memory};
use crate::storage::{Recovery, Settings, SettingsFile};
use crate::text::{Message, message};

pub(super) struct Persistence {
    settings_file: SettingsFile,
    recovery: Option<Recovery<Memory>>,
    failures: Receiver<io::Error>,
    /// The revision, cursor and settledness that the recovery file was last given.
    kept: Option<(u64, Cursor, bool)>,
}

/// What earlier runs left.
pub(super) struct Restored {
    pub(super) settings: Settings,
    pub(super) memories: Vec<Memory>,
    pub(super) warnings: Vec<Message>,
}

fn unprotected(error: &io::Error) -> Message {
    message!("recovery-failed", cause = wording::cause(error))
}

impl Persistence {
    pub(super) fn open(context: &Context, environment: &Environment) -> (Self, Restored) {
        let opened = environment.settings_folder.as_deref().map(SettingsFile::open);
        let (settings_file, settings, damaged) = opened.unwrap_or_default();
        let mut damaged = Vec::from_iter(damaged);
        let mut restored = Restored { settings, memories: Vec::new(), warnings: Vec::new() };

        let (report, failures) = mpsc::channel();
        let window = context.clone();
        let failed = move |error| {
            let _ = report.send(error);
            window.request_repaint();
        };
        let recovery = match environment.recovery_folder.as_deref().map(|folder| Recovery::start(folder, failed)) {
            Some(Ok((recovery, found))) => {
                restored.memories = found.states;
                damaged.extend(found.set_aside);
                Some(recovery)
            }
            Some(Err(error)) => {
                restored.warnings.push(unprotected(&error));
                None
            }
            None => None,
        };
        restored.warnings.extend(damaged.iter().map(|path| message!("set-aside", path = path.display().to_string())));
        (Self { settings_file, recovery, failures, kept: None }, restored)
    }

    /// Has the document written to the recovery file, if it has changed.
    pub(super) fn remember(&mut self, document: &Document) {
        let state = (document.revision(), document.sheet().cursor, document.sheet().settled);
        let before = self.kept.replace(state).unwrap_or((0, state.1, state.2));
        // What was just recovered stays as it is on disk until something changes.
        if let Some(recovery) = self.recovery.as_ref().filter(|_| before != state) {
            recovery.keep(document.memory());
        }
    }

    pub(super) fn save_settings(&self, settings: &Settings) -> Result<(), Message> {
        self.settings_file.save(settings).map_err(|error| message!("settings-failed", cause = wording::cause(&error)))
    }

    pub(super) fn take_failure(&self) -> Option<Message> {
        self.failures.try_recv().ok().as_ref().map(unprotected)
    }

    /// Waits for the last write.
    pub(super) fn close(&mut self) {
        self.recovery = None;
    }
}
