//! Turning key presses, pastes and dropped files into commands.

use eframe::egui::{Context, Event, FocusDirection, ImeEvent, Key, KeyboardShortcut, Modifiers};

use super::command::{Command, SHORTCUTS};
use crate::document::{Edit, Motion};
use crate::format::Layout;
use crate::grid::Digit;

/// Takes the events that mean something to us out of the input, in the order that they came.
///
/// Digits always go to the grid. Arrows, Enter and Space go there only while `grid_has_focus`.
pub(super) fn take_commands(context: &Context, mut grid_has_focus: bool) -> Vec<Command> {
    let mut commands = Vec::new();
    let mut took_arrow = false;
    context.input_mut(|input| {
        let mut held = input.modifiers;
        input.events.retain(|event| {
            let before = commands.len();
            match event {
                Event::ModifiersChanged(modifiers) => held = *modifiers,
                Event::Key { key, modifiers, pressed, .. } => {
                    held = *modifiers;
                    let in_grid = grid_key(*key).filter(|_| grid_has_focus && !held.command && !held.alt);
                    took_arrow |= *pressed && in_grid.is_some();
                    commands.extend(shortcut(*key, held).or(in_grid.map(Command::Edit)).filter(|_| *pressed));
                }
                Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) if !held.alt => {
                    for edit in text.chars().filter(|c| grid_has_focus || !c.is_whitespace()).filter_map(typed) {
                        commands.push(Command::Edit(edit));
                    }
                    grid_has_focus |= commands.len() > before;
                }
                Event::Copy => commands.push(Command::Copy(Layout::Line)),
                Event::Paste(text) => commands.push(Command::PasteText(text.clone())),
                Event::PasteImage(image) => commands.push(Command::PasteImage(image.clone())),
                _ => {}
            }
            commands.len() == before
        });
        commands.extend(input.raw.dropped_files.first().map(|file| Command::OpenPath(file.path().to_owned())));
        input.raw.dropped_files.clear();
    });
    if took_arrow {
        // egui has already taken the arrow as a wish to move the focus to another control.
        context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    commands
}

fn shortcut(key: Key, held: Modifiers) -> Option<Command> {
    let matches = |shortcut: &KeyboardShortcut| shortcut.logical_key == key && held.matches_exact(shortcut.modifiers);
    SHORTCUTS.iter().find(|(shortcut, _)| matches(shortcut)).map(|&(_, action)| Command::Do(action))
}

fn grid_key(key: Key) -> Option<Edit> {
    Some(match key {
        Key::Backspace => Edit::Backspace,
        Key::Delete => Edit::Delete,
        Key::Enter => Edit::Move(Motion::NextRow),
        Key::ArrowLeft => Edit::Move(Motion::Left),
        Key::ArrowRight => Edit::Move(Motion::Right),
        Key::ArrowUp => Edit::Move(Motion::Up),
        Key::ArrowDown => Edit::Move(Motion::Down),
        Key::Home => Edit::Move(Motion::RowStart),
        Key::End => Edit::Move(Motion::RowEnd),
        _ => return None,
    })
}

fn typed(c: char) -> Option<Edit> {
    match c {
        // The comma is what many number pads have for a point; the rest come from Chinese input methods.
        '0' | '.' | ' ' | ',' | '０' | '．' | '。' | '\u{3000}' => Some(Edit::Type(None)),
        _ => Digit::from_char(c).map(|digit| Edit::Type(Some(digit))),
    }
}
