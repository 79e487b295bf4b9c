//! Which keys stand for which actions.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::app::Action;
use crate::document::Mode;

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
    (plain(Key::F1), Action::Keys),
    (control(Key::Q), Action::Quit),
];

pub(super) fn action_for(key: Key, held: Modifiers) -> Option<Action> {
    let matches = |shortcut: &KeyboardShortcut| shortcut.logical_key == key && held.matches_exact(shortcut.modifiers);
    SHORTCUTS.iter().find(|(shortcut, _)| matches(shortcut)).map(|&(_, action)| action)
}

/// The first shortcut of `action`, as this system writes it.
pub(super) fn name_for(action: Action, context: &Context) -> Option<String> {
    SHORTCUTS.iter().find(|&&(_, other)| other == action).map(|(shortcut, _)| context.format_shortcut(shortcut))
}
