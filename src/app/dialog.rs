//! The questions that hold everything else back until they are answered.

use std::path::PathBuf;

use super::purpose::Purpose;
use crate::document::{Puzzles, Sheet};

pub(crate) enum Dialog {
    ChooseFile(Purpose),
    /// The same question, with a path field even if the system has a dialog.
    TypePath {
        purpose: Purpose,
        has_dialog_failed: bool,
    },
    /// Another file of that name is in the way.
    Replace {
        purpose: Purpose,
        path: PathBuf,
    },
    /// The sheet's own file is no longer what was opened.
    ChangedOnDisk(Box<Sheet>),
    /// The program quits as soon as its files are written.
    Quitting,
    GoTo,
    List,
    NewGame,
    Generate,
    Export,
    /// With the puzzles that are on offer besides new ones.
    Booklet(Puzzles),
    Keys,
    About,
}
