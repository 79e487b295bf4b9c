//! What a file is wanted for, and the name to offer for it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::printout::Printout;
use crate::document::{Puzzles, Sheet};
use crate::format::Layout;
use crate::text::{Message, message};

/// Each kind of writing carries the sheet as it was when the user asked.
#[derive(Clone)]
pub(crate) enum Purpose {
    Open,
    /// The whole document: the puzzle, or all of its collection. The file becomes the sheet's own.
    Save(Box<Sheet>),
    /// The puzzle on show, out of its collection.
    SaveOne(Box<Sheet>),
    /// Those that are chosen in the list, or all of them solved.
    SaveAll {
        sheet: Box<Sheet>,
        puzzles: Puzzles,
        solve: bool,
    },
    Print(Box<Sheet>, Printout),
}

impl Purpose {
    pub(crate) fn save(sheet: &Sheet) -> Self {
        Self::Save(Box::new(sheet.clone()))
    }

    pub(crate) fn save_all(sheet: &Sheet, puzzles: Puzzles, solve: bool) -> Self {
        Self::SaveAll { sheet: Box::new(sheet.clone()), puzzles, solve }
    }

    pub(crate) fn title(&self) -> Message {
        match self {
            Self::Open => message!("title-open"),
            Self::Save(sheet) if sheet.is_in_collection() => message!("title-save-all"),
            Self::Save(_) | Self::SaveOne(_) => message!("title-save"),
            Self::SaveAll { .. } if self.is_of_selection() => message!("title-save-selected"),
            Self::SaveAll { .. } => message!("title-save-all"),
            Self::Print(..) => message!("title-export"),
        }
    }

    fn is_of_selection(&self) -> bool {
        match self {
            Self::SaveAll { puzzles, .. } => puzzles.is_narrowed(),
            Self::Print(_, printout) => printout.is_of_selection(),
            Self::Open | Self::Save(_) | Self::SaveOne(_) => false,
        }
    }

    /// The extensions that can be written, the default first.
    pub(crate) fn extensions(&self) -> Vec<&'static str> {
        let mut extensions = vec!["json", "txt", "sdk", "csv"];
        let preferred = match self {
            Self::Open => return Vec::new(),
            Self::Print(_, printout) => return vec![printout.extension()],
            Self::SaveAll { solve: true, .. } => Some("txt".into()),
            Self::Save(sheet) if sheet.is_in_collection() => None,
            // The file's own kind, unless it would turn the user's digits into clues.
            Self::Save(sheet) | Self::SaveOne(sheet)
                if sheet.puzzle.is_clues_only() || sheet.puzzle.solution.is_some() =>
            {
                sheet.path().and_then(Path::extension).map(|own| own.to_ascii_lowercase())
            }
            Self::Save(_) | Self::SaveOne(_) | Self::SaveAll { .. } => None,
        };
        extensions.sort_by_key(|&extension| preferred.as_deref() != Some(extension.as_ref()));
        extensions
    }

    /// A name in the sheet's own style, which is never that of the file it came from.
    pub(crate) fn file_name(&self) -> Option<String> {
        let (sheet, one, solved) = match self {
            Self::Open => return None,
            Self::Save(sheet) if sheet.is_in_collection() => (sheet, false, false),
            Self::Save(sheet) | Self::SaveOne(sheet) => (sheet, true, sheet.puzzle.solution.is_some()),
            Self::SaveAll { sheet, solve, .. } => (sheet, false, *solve),
            Self::Print(sheet, printout) => (sheet, printout.is_of_one_puzzle(), printout.is_solved()),
        };
        let source = sheet.path().filter(|_| !matches!(self, Self::Print(_, printout) if printout.is_new()));
        let mut stem =
            source.and_then(Path::file_stem).map_or("sudoku".into(), |stem| stem.to_string_lossy().into_owned());
        if let Some(browsing) = sheet.browsing().filter(|_| one) {
            stem += &format!("-{}", browsing.index() + 1);
        }
        if self.is_of_selection() {
            stem += "-selected";
        }
        if solved && !stem.ends_with("-solved") {
            stem += "-solved";
        }
        let extension = self.extensions()[0];
        let name = format!("{stem}.{extension}");
        let is_taken = source.and_then(Path::file_name).is_some_and(|own| own.eq_ignore_ascii_case(&name));
        Some(if is_taken { format!("{stem}-copy.{extension}") } else { name })
    }

    /// `path` with the default extension added, if it has none that can be written.
    pub(super) fn completed(&self, path: &Path) -> PathBuf {
        let extensions = self.extensions();
        let fits = match self {
            Self::Open => true,
            Self::Save(_) | Self::SaveOne(_) | Self::SaveAll { .. } => Layout::for_path(path).is_some(),
            Self::Print(..) => path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extensions[0])),
        };
        if fits || path.is_dir() {
            return path.to_owned();
        }
        let mut name = OsString::from(path);
        name.push(format!(".{}", extensions[0]));
        name.into()
    }
}
