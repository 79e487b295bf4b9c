//! Which keys stand for which actions.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::app::Action;
use crate::document::Mode;
use crate::grid::Size;
use crate::puzzle::Colour;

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
const SHORTCUTS: &[(KeyboardShortcut, Action)] = &[
    (control(Key::Enter), Action::Solve),
    (plain(Key::F5), Action::Solve),
    (plain(Key::H), Action::Hint),
    (plain(Key::K), Action::Check),
    (KeyboardShortcut::new(Modifiers::SHIFT, Key::H), Action::Why),
    (plain(Key::L), Action::Alternatives),
    (plain(Key::S), Action::Steps),
    (control(Key::R), Action::Reveal),
    (plain(Key::A), Action::AutomaticMarks),
    (plain(Key::B), Action::LightPairs),
    (plain(Key::G), Action::ToggleClues),
    (control(Key::A), Action::SelectAll),
    (plain(Key::C), Action::Mode(Mode::Clues)),
    (plain(Key::D), Action::Mode(Mode::Rules)),
    (plain(Key::M), Action::Mode(Mode::Entries)),
    (plain(Key::P), Action::Mode(Mode::Marks)),
    (plain(Key::X), Action::Mode(Mode::Corners)),
    (plain(Key::Z), Action::Mode(Mode::Entries)),
    (plain(Key::F), Action::FillSingles),
    (plain(Key::N), Action::NewGame),
    (control(Key::B), Action::MarkPosition),
    (control_shift(Key::B), Action::ReturnToMark),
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
    (control(Key::L), Action::List),
    (plain(Key::Escape), Action::Back),
    (plain(Key::F1), Action::Keys),
    (control(Key::Q), Action::Quit),
    // On a Mac, F1 dims the screen, and closing a program's only window quits it.
    (KeyboardShortcut::new(Modifiers::MAC_CMD, Key::Slash), Action::Keys),
    (KeyboardShortcut::new(Modifiers::MAC_CMD, Key::W), Action::Quit),
];

/// In the order of [`Colour::ALL`]. With Shift they colour marks.
const COLOUR_KEYS: [Key; 6] = [Key::Q, Key::W, Key::E, Key::R, Key::T, Key::Y];

/// A letter that is a digit in a grid of this size is no shortcut there.
fn all(size: Size) -> impl Iterator<Item = (KeyboardShortcut, Action)> {
    let colours = COLOUR_KEYS.into_iter().zip(Colour::ALL).flat_map(|(key, colour)| {
        [
            (plain(key), Action::Colour(colour)),
            (KeyboardShortcut::new(Modifiers::SHIFT, key), Action::ColourLitMarks(colour)),
        ]
    });
    let is_digit = move |shortcut: &KeyboardShortcut| {
        let letter = shortcut.logical_key.name().parse().ok();
        !shortcut.modifiers.command && letter.and_then(|letter| size.digit_from_char(letter)).is_some()
    };
    SHORTCUTS.iter().copied().chain(colours).filter(move |(shortcut, _)| !is_digit(shortcut))
}

pub(super) fn action_for(key: Key, held: Modifiers, size: Size) -> Option<Action> {
    let matches = |shortcut: &KeyboardShortcut| shortcut.logical_key == key && held.matches_exact(shortcut.modifiers);
    all(size).find(|(shortcut, _)| matches(shortcut)).map(|(_, action)| action)
}

/// The shortcuts of `action`, as this system writes them.
pub(super) fn names_for(action: Action, size: Size, context: &Context) -> impl Iterator<Item = String> {
    let is_mac = context.os().is_mac();
    let here = all(size).filter(move |&(shortcut, other)| other == action && (is_mac || !shortcut.modifiers.mac_cmd));
    here.map(|(shortcut, _)| context.format_shortcut(&shortcut))
}
