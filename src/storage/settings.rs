//! The user's choices, kept between runs.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::debounced::{DebouncedWriter, OnFailure};
use super::versioned::{Format, Loaded};
use crate::explain::TechniqueSet;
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
    /// The latest first.
    pub(crate) recent: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Stored::default().into()
    }
}

impl Settings {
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
