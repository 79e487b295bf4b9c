//! The menus. They take every key while they are open, and work by keyboard as any desktop's do.

mod contents;
mod draw;
mod item;
mod path;

use eframe::egui::{Event, Key, Modifiers, Ui};

use self::draw::Pass;
use self::path::MenuPath;
use super::view::View;
use crate::app::{App, Command};

#[derive(Default)]
pub(super) struct Menus {
    path: MenuPath,
    pointer_leads: bool,
    /// The last key was used up here, and the text that it types is still to come.
    awaits_text: bool,
}

impl Menus {
    pub(super) fn is_open(&self) -> bool {
        self.path.is_open()
    }

    pub(super) fn close(&mut self) {
        self.path.close();
    }

    /// Takes `event` if it is for the menus, and gives the command that it picked, if any.
    pub(super) fn take_key(&mut self, app: &App, event: &Event) -> Option<Vec<Command>> {
        let is_echo = matches!(event, Event::Text(_)) && std::mem::take(&mut self.awaits_text);
        let mut picked = None;
        match event {
            Event::PointerMoved(_) => {
                self.pointer_leads = true;
                return None;
            }
            Event::WindowFocused(false) => {
                self.close();
                return None;
            }
            &Event::Key { key, modifiers, pressed: true, .. } => {
                self.awaits_text = false;
                let (was_open, opened) = (self.is_open(), access_key(key, modifiers));
                match opened {
                    Some(menu) => {
                        self.path.point_at(0, menu, false);
                        self.path.enter(&contents::bar(app, true), false);
                    }
                    None if was_open => picked = self.path.press(key, &contents::bar(app, true)),
                    None if key == Key::F10 && modifiers.is_none() => self.path.point_at(0, 0, false),
                    None => return None,
                }
                (self.pointer_leads, self.awaits_text) = (false, key == Key::Space || opened.is_some());
            }
            Event::Text(_) if is_echo => {}
            Event::Text(text) if self.is_open() => self.path.type_in(text, &contents::bar(app, true)),
            Event::Ime(_) | Event::Copy | Event::Cut | Event::Paste(_) | Event::PasteImage(_) if self.is_open() => {}
            _ => return None,
        }
        Some(Vec::from_iter(picked))
    }

    pub(super) fn show(&mut self, app: &App, view: &mut View, ui: &mut Ui) {
        self.awaits_text = false;
        let menus = contents::bar(app, self.is_open());
        Pass { view, path: &mut self.path, pointer_leads: self.pointer_leads }.bar(ui, &menus);
    }
}

/// The menu that Alt and a letter open. On macOS that key types characters instead.
fn access_key(key: Key, held: Modifiers) -> Option<usize> {
    let is_alt = held.matches_exact(Modifiers::ALT) && !cfg!(target_os = "macos");
    contents::ACCESS_KEYS.iter().position(|&letter| is_alt && letter == key)
}
