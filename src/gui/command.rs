//! Everything that a key or a click can ask for.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{ColorImage, Key, KeyboardShortcut, Modifiers};

use super::files::Purpose;
use crate::document::{Edit, Mode};
use crate::explain::Level;
use crate::format::Layout;
use crate::picture::{Picture, Point};
use crate::solver::Engine;
use crate::storage::Theme;
use crate::text::{Language, Message, message};

pub(super) enum Command {
    Do(Action),
    Edit(Edit),
    Copy(Layout),
    PasteText(String),
    PasteImage(Arc<ColorImage>),
    OpenPath(PathBuf),
    Generate(Level),
    Set(Setting),
    /// Ask for a file.
    Choose(Purpose),
    /// A file was named. `confirmed` if the user has agreed to replace a file of just this name.
    Chosen {
        purpose: Purpose,
        path: PathBuf,
        confirmed: bool,
    },
    AdjustCorners,
    ReadWithin {
        picture: Arc<Picture>,
        corners: [Point; 4],
        path: Option<PathBuf>,
    },
    CloseActivity,
}

pub(super) enum Setting {
    Language(Option<Language>),
    Theme(Theme),
    Engine(Engine),
    Timeout(Duration),
}

/// A command with a name of its own, for a menu, a button or a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    New,
    Open,
    Save,
    SaveAs,
    SaveAll,
    SolveAll,
    Export,
    Booklet,
    Quit,
    Undo,
    Redo,
    Copy,
    Paste,
    Clear,
    Restart,
    Mode(Mode),
    AutomaticMarks,
    Solve,
    Hint,
    Steps,
    Check,
    Reveal,
    Previous,
    Next,
    GoTo,
    Compare,
    Watch,
    Keys,
    About,
    Menu,
    Back,
}

const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn control(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn control_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

/// Menus show an action's first shortcut.
pub(super) const SHORTCUTS: &[(KeyboardShortcut, Action)] = &[
    (control(Key::Enter), Action::Solve),
    (plain(Key::F5), Action::Solve),
    (plain(Key::H), Action::Hint),
    (plain(Key::C), Action::Mode(Mode::Clues)),
    (plain(Key::M), Action::Mode(Mode::Entries)),
    (plain(Key::P), Action::Mode(Mode::Marks)),
    (control(Key::Z), Action::Undo),
    (control_shift(Key::Z), Action::Redo),
    (control(Key::Y), Action::Redo),
    (control(Key::C), Action::Copy),
    (control(Key::V), Action::Paste),
    (control(Key::N), Action::New),
    (control(Key::O), Action::Open),
    (control(Key::S), Action::Save),
    (control_shift(Key::S), Action::SaveAs),
    (control(Key::P), Action::Export),
    (plain(Key::PageUp), Action::Previous),
    (plain(Key::PageDown), Action::Next),
    (control(Key::G), Action::GoTo),
    (plain(Key::Escape), Action::Back),
    (plain(Key::F10), Action::Menu),
    (plain(Key::F1), Action::Keys),
    (control(Key::Q), Action::Quit),
];

impl Action {
    pub(super) fn shortcuts(self) -> impl Iterator<Item = &'static KeyboardShortcut> {
        SHORTCUTS.iter().filter(move |(_, action)| *action == self).map(|(shortcut, _)| shortcut)
    }

    pub(super) fn name(self) -> Message {
        match self {
            Self::New => message!("action-new"),
            Self::Open => message!("action-open"),
            Self::Save => message!("action-save"),
            Self::SaveAs => message!("action-save-as"),
            Self::SaveAll => message!("action-save-all"),
            Self::SolveAll => message!("action-solve-all"),
            Self::Export => message!("action-export"),
            Self::Booklet => message!("action-booklet"),
            Self::Quit => message!("action-quit"),
            Self::Undo => message!("action-undo"),
            Self::Redo => message!("action-redo"),
            Self::Copy => message!("action-copy"),
            Self::Paste => message!("action-paste"),
            Self::Clear => message!("action-clear"),
            Self::Restart => message!("action-restart"),
            Self::Mode(Mode::Clues) => message!("action-enter-clues"),
            Self::Mode(Mode::Entries) => message!("action-enter-digits"),
            Self::Mode(Mode::Marks) => message!("action-enter-marks"),
            Self::AutomaticMarks => message!("action-automatic-marks"),
            Self::Solve => message!("action-solve"),
            Self::Hint => message!("action-hint"),
            Self::Steps => message!("action-steps"),
            Self::Check => message!("action-check"),
            Self::Reveal => message!("action-reveal"),
            Self::Previous => message!("action-previous"),
            Self::Next => message!("action-next"),
            Self::GoTo => message!("action-go-to"),
            Self::Compare => message!("action-compare"),
            Self::Watch => message!("action-watch"),
            Self::Keys => message!("action-keys"),
            Self::About => message!("action-about"),
            Self::Menu => message!("action-menu"),
            Self::Back => message!("action-back"),
        }
    }
}
