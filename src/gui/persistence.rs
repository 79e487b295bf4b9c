//! Tying the window to its settings file and its recovery file.

use std::io;
use std::sync::mpsc::{self, Receiver};

use eframe::egui::Context;

use super::app::Environment;
use super::wording;
use crate::document::{Cursor, Document, Memory};
use crate::storage::{Keeper, OnFailure, Settings, recovery, settings};
use crate::text::{Message, message};

pub(super) struct Persistence {
    settings: Option<Keeper<Settings>>,
    recovery: Option<Keeper<Memory>>,
    failures: Receiver<Message>,
    /// The revision, cursor and settledness that the recovery file was last given.
    kept: Option<(u64, Cursor, bool)>,
}

/// What earlier runs left.
pub(super) struct Restored {
    pub(super) settings: Settings,
    pub(super) memories: Vec<Memory>,
    pub(super) warnings: Vec<Message>,
}

fn recovery_failed(error: &io::Error) -> Message {
    message!("recovery-failed", cause = wording::cause(error))
}

fn settings_failed(error: &io::Error) -> Message {
    message!("settings-failed", cause = wording::cause(error))
}

impl Persistence {
    pub(super) fn open(context: &Context, environment: &Environment) -> (Self, Restored) {
        let (report, failures) = mpsc::channel();
        let reporter = |word: fn(&io::Error) -> Message| -> OnFailure {
            let (report, window) = (report.clone(), context.clone());
            Box::new(move |error| {
                let _ = report.send(word(&error));
                window.request_repaint();
            })
        };
        let open = |folder| settings::open(folder, reporter(settings_failed));
        let opened = environment.settings_folder.as_deref().map(open).unwrap_or_default();
        let mut damaged = Vec::from_iter(opened.set_aside);
        let mut this = Self { settings: opened.keeper, recovery: None, failures, kept: None };
        let mut restored = Restored { settings: opened.settings, memories: Vec::new(), warnings: Vec::new() };
        match environment.recovery_folder.as_deref().map(|folder| recovery::start(folder, reporter(recovery_failed))) {
            Some(Ok(found)) => {
                (this.recovery, restored.memories) = (Some(found.keeper), found.states);
                damaged.extend(found.set_aside);
            }
            Some(Err(error)) => restored.warnings.push(recovery_failed(&error)),
            None => {}
        }
        restored.warnings.extend(damaged.iter().map(|path| message!("set-aside", path = path.display().to_string())));
        (this, restored)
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

    pub(super) fn save_settings(&self, settings: &Settings) {
        self.settings.iter().for_each(|file| file.keep(settings.clone()));
    }

    pub(super) fn take_failures(&self) -> Vec<Message> {
        self.failures.try_iter().collect()
    }

    /// Waits for the last writes.
    pub(super) fn close(&mut self) {
        (self.recovery, self.settings) = (None, None);
    }
}
