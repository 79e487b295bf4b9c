//! What the program takes from the system.

use std::path::PathBuf;

use crate::text::Language;

/// What the window takes from the system.
#[derive(Clone, Default)]
pub struct Environment {
    /// Where the settings are kept, if anywhere.
    pub settings_folder: Option<PathBuf>,
    /// Where the open grid is kept between runs, if anywhere.
    pub recovery_folder: Option<PathBuf>,
    /// The system's language.
    pub language: Language,
    /// A file to open on top of the recovered grid.
    pub file: Option<PathBuf>,
}
