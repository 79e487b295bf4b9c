//! Turning key presses and pastes into commands.

use eframe::egui::{Event, ImeEvent, Key, Modifiers};

use super::shortcuts;
use crate::app::{Action, Command};
use crate::document::{Edit, Motion};
use crate::grid::Digit;
use crate::picture::Pixels;

/// The keyboard's state while a frame's events are gone through in order.
pub(super) struct Keyboard {
    held: Modifiers,
    grid_has_focus: bool,
}

impl Keyboard {
    pub(super) fn new(held: Modifiers, grid_has_focus: bool) -> Self {
        Self { held, grid_has_focus }
    }

    pub(super) fn note_modifiers(&mut self, event: &Event) {
        if let Event::ModifiersChanged(modifiers) | Event::Key { modifiers, .. } = event {
            self.held = *modifiers;
        }
    }

    /// The one shortcut that works over a dialog.
    pub(super) fn quit(event: &Event) -> Option<Vec<Command>> {
        let Event::Key { key, modifiers, pressed: true, .. } = event else { return None };
        (shortcuts::action_for(*key, *modifiers)? == Action::Quit).then(|| vec![Command::Do(Action::Quit)])
    }

    /// What `event` asks for, or `None` if it is for the control that has the focus.
    ///
    /// Digits always go to the grid. Arrows, Enter and Space go there only while it has the focus.
    pub(super) fn commands(&mut self, event: &Event) -> Option<Vec<Command>> {
        let held = self.held;
        let command = match event {
            Event::Key { key, pressed: true, .. } => {
                let in_grid = grid_key(*key).filter(|_| self.grid_has_focus && !held.command && !held.alt);
                shortcuts::action_for(*key, held).map(Command::Do).or(in_grid.map(Command::Edit))?
            }
            Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) if !held.alt => {
                let keys = text.chars().filter(|c| self.grid_has_focus || !c.is_whitespace());
                let commands: Vec<Command> = keys.filter_map(typed).map(Command::Edit).collect();
                self.grid_has_focus |= !commands.is_empty();
                return Some(commands).filter(|commands| !commands.is_empty());
            }
            Event::Copy => Command::Do(Action::Copy),
            Event::Paste(text) => Command::PasteText(text.clone()),
            Event::PasteImage(image) => Command::PastePicture(Pixels {
                size: [image.width(), image.height()],
                rgba: image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect(),
            }),
            _ => return None,
        };
        Some(vec![command])
    }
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
