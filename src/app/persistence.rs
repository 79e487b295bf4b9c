//! What outlives a run: the settings, and the recovery file.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::environment::Environment;
use super::job::Runner;
use super::wording;
use crate::document::{Cursor, Document, Mode, RecoveryState};
use crate::explain::{Level, TechniqueSet};
use crate::grid::Numerals;
use crate::solver::Engine;
use crate::storage::{DebouncedWriter, OnFailure, Settings, Theme, recovery, settings};
use crate::text::{Language, Message, message};

#[derive(Clone, Copy)]
pub(crate) enum Setting {
    /// `None` follows the system.
    Language(Option<Language>),
    Theme(Theme),
    Numerals(Numerals),
    Engine(Engine),
    Timeout(Duration),
    SimplestFirst(bool),
    /// The techniques that hints do without.
    Avoided(TechniqueSet),
    FixedMarks(bool),
    DigitFirst(bool),
    HidesTimer(bool),
}

pub(super) struct Persistence {
    settings: Settings,
    settings_file: Option<DebouncedWriter<Settings>>,
    recovery_file: Option<DebouncedWriter<RecoveryState>>,
    /// The state of the document that the recovery file holds.
    written: Version,
}

#[derive(PartialEq)]
struct Version {
    revision: u64,
    cursor: Cursor,
    mode: Mode,
    clues_complete: bool,
}

impl Version {
    fn of(document: &Document) -> Self {
        let sheet = document.sheet();
        Self {
            revision: document.revision(),
            cursor: sheet.cursor,
            mode: sheet.mode,
            clues_complete: sheet.clues_complete,
        }
    }
}

fn recovery_failed(error: &io::Error) -> Message {
    message!("recovery-failed", cause = wording::cause(error))
}

fn settings_failed(error: &io::Error) -> Message {
    message!("settings-failed", cause = wording::cause(error))
}

impl Persistence {
    /// Gives the document of the last run too, and what went wrong in getting it. Later failures go to `failures`.
    pub(super) fn open(environment: &Environment, failures: &Runner<Message>) -> (Self, Document, Vec<Message>) {
        let reporter = |word: fn(&io::Error) -> Message| -> OnFailure {
            let failures = failures.clone();
            Box::new(move |error| failures.post(word(&error)))
        };
        let open = |folder| settings::open(folder, reporter(settings_failed));
        let opened = environment.settings_folder.as_deref().map(open).unwrap_or_default();
        let mut damaged = Vec::from_iter(opened.set_aside);
        let (mut recovery_file, mut document, mut warnings) = (None, Document::default(), Vec::new());
        match environment.recovery_folder.as_deref().map(|folder| recovery::start(folder, reporter(recovery_failed))) {
            Some(Ok(found)) => {
                (recovery_file, document) = (Some(found.writer), RecoveryState::restore(&found.states));
                damaged.extend(found.set_aside);
            }
            Some(Err(error)) => warnings.push(recovery_failed(&error)),
            None => {}
        }
        warnings.extend(damaged.iter().map(|path| message!("set-aside", path = path.display().to_string())));
        let written = Version::of(&document);
        (Self { settings: opened.settings, settings_file: opened.writer, recovery_file, written }, document, warnings)
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn set(&mut self, setting: Setting) {
        self.change(|settings| match setting {
            Setting::Language(language) => settings.language = language,
            Setting::Theme(theme) => settings.theme = theme,
            Setting::Numerals(numerals) => settings.numerals = numerals,
            Setting::Engine(engine) => settings.engine = engine,
            Setting::Timeout(timeout) => settings.timeout = timeout,
            Setting::SimplestFirst(is_on) => settings.simplest_first = is_on,
            Setting::FixedMarks(is_on) => settings.fixed_marks = is_on,
            Setting::DigitFirst(is_on) => settings.digit_first = is_on,
            Setting::HidesTimer(is_on) => settings.hides_timer = is_on,
            Setting::Avoided(techniques) => settings.avoided = techniques,
        });
    }

    pub(super) fn note_recent(&mut self, path: &Path) {
        self.change(|settings| settings.note_recent(path));
    }

    /// Keeps the time of a game at this level, if it is the best.
    pub(super) fn note_time(&mut self, level: Level, seconds: u32) {
        if self.settings.best_time(level).is_none_or(|best| seconds < best) {
            self.change(|settings| settings.best_seconds.extend([(level.name().to_owned(), seconds)]));
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.settings_file.iter().for_each(|file| file.write(self.settings.clone()));
    }

    /// Has the document written to the recovery file, if it has changed.
    pub(super) fn follow(&mut self, document: &Document) {
        let version = Version::of(document);
        if version != self.written {
            self.written = version;
            self.recovery_file.iter().for_each(|file| file.write(RecoveryState::of(document)));
        }
    }

    /// Waits for the last writes.
    pub(super) fn close(&mut self) {
        (self.recovery_file, self.settings_file) = (None, None);
    }
}
