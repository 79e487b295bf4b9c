//! The user's choices, kept between runs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::debounced::{DebouncedWriter, OnFailure};
use super::versioned::{Format, Loaded};
use crate::explain::{Level, TechniqueSet};
use crate::grid::Numerals;
use crate::solver::{DEFAULT_TIMEOUT, Engine};
use crate::text::Language;

const FORMAT: Format = Format { name: "sudoku-calc-settings", version: 1 };
const MOST_RECENT: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    Light,
    Dark,
    #[default]
    #[serde(other)]
    System,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) theme: Theme,
    pub(crate) numerals: Numerals,
    pub(crate) engine: Engine,
    pub(crate) timeout: Duration,
    /// Hints take the simplest step, in place of the shortest route.
    pub(crate) simplest_first: bool,
    /// The techniques that hints do without.
    pub(crate) avoided: TechniqueSet,
    /// Each mark has its place in the cell, as on a telephone. Otherwise notes stand in the centre or the corners.
    pub(crate) fixed_marks: bool,
    /// A digit is picked on the pad, and then clicked into cells.
    pub(crate) digit_first: bool,
    pub(crate) hides_timer: bool,
    /// The shortest time in which a classic was solved without help, by the name of its level.
    pub(crate) best_seconds: BTreeMap<String, u32>,
    /// The latest first.
    pub(crate) recent: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Stored::default().into()
    }
}

impl Settings {
    pub(crate) fn best_time(&self, level: Level) -> Option<u32> {
        self.best_seconds.get(level.name()).copied()
    }

    pub(crate) fn note_recent(&mut self, path: &Path) {
        self.recent.retain(|known| known != path);
        self.recent.insert(0, path.to_owned());
        self.recent.truncate(MOST_RECENT);
    }
}

/// Settings as they stand in the file. A value that is missing or unknown costs no other.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    language: Option<String>,
    theme: Theme,
    numerals: Numerals,
    engine: String,
    timeout_seconds: f64,
    simplest_first: bool,
    /// By their English names.
    avoided_techniques: Vec<String>,
    fixed_marks: bool,
    digit_first: bool,
    hides_timer: bool,
    best_seconds: BTreeMap<String, u32>,
    recent: Vec<String>,
}

impl From<Stored> for Settings {
    fn from(stored: Stored) -> Self {
        let timeout = Duration::try_from_secs_f64(stored.timeout_seconds).ok().filter(|timeout| !timeout.is_zero());
        Self {
            language: stored.language.as_deref().and_then(Language::from_locale),
            theme: stored.theme,
            numerals: stored.numerals,
            engine: Engine::from_name(&stored.engine).unwrap_or_default(),
            timeout: timeout.unwrap_or(DEFAULT_TIMEOUT),
            simplest_first: stored.simplest_first,
            avoided: stored.avoided_techniques.iter().filter_map(|name| name.parse().ok()).collect(),
            fixed_marks: stored.fixed_marks,
            digit_first: stored.digit_first,
            hides_timer: stored.hides_timer,
            best_seconds: stored.best_seconds,
            recent: stored.recent.into_iter().take(MOST_RECENT).map(PathBuf::from).collect(),
        }
    }
}

impl From<&Settings> for Stored {
    fn from(settings: &Settings) -> Self {
        Self {
            language: settings.language.map(|language| language.tag().to_owned()),
            theme: settings.theme,
            numerals: settings.numerals,
            engine: settings.engine.name().to_owned(),
            timeout_seconds: settings.timeout.as_secs_f64(),
            simplest_first: settings.simplest_first,
            avoided_techniques: settings.avoided.iter().map(|technique| technique.name().to_owned()).collect(),
            fixed_marks: settings.fixed_marks,
            digit_first: settings.digit_first,
            hides_timer: settings.hides_timer,
            best_seconds: settings.best_seconds.clone(),
            recent: settings.recent.iter().filter_map(|path| Some(path.to_str()?.to_owned())).collect(),
        }
    }
}

#[derive(Default)]
pub(crate) struct Opened {
    /// Writes the file, unless it must be left alone.
    pub(crate) writer: Option<DebouncedWriter<Settings>>,
    pub(crate) settings: Settings,
    /// Where a damaged file was moved to.
    pub(crate) set_aside: Option<PathBuf>,
}

/// Reads the settings in `folder`.
pub(crate) fn open(folder: &Path, failed: OnFailure) -> Opened {
    let path = folder.join("settings.json");
    let (stored, set_aside) = match FORMAT.load(&path) {
        Loaded::Content(stored) => (stored, None),
        Loaded::Missing => (Stored::default(), None),
        Loaded::SetAside(aside) => (Stored::default(), Some(aside)),
        Loaded::Untouchable => return Opened::default(),
    };
    let writer = DebouncedWriter::start(move |settings| FORMAT.save(&path, &Stored::from(settings)), failed).ok();
    Opened { writer, settings: stored.into(), set_aside }
}
