//! The menus. They take every key while they are open, and work by keyboard as any desktop's do.

mod builder;
mod cell;
mod contents;
mod draw;
mod item;
mod kind;
mod path;

use eframe::egui::{Context, Event, Key, Modifiers, Ui};

use self::draw::Pass;
use self::item::Item;
use self::path::MenuPath;
use super::board;
use super::view::{CellMenu, View};
use crate::app::activity::Activity;
use crate::app::{App, Command};

#[derive(Default)]
pub(super) struct Menus {
    path: MenuPath,
    /// Set while the open menu is that of the selected cells, and not one of the bar.
    cell_menu: Option<CellMenu>,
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
        self.cell_menu = None;
    }

    /// Only while the player's own grid is on show, and they are solving it.
    pub(super) fn open_for_cell(&mut self, app: &App, menu: CellMenu) {
        if app.sheet().mode.is_playing() && !app.activity().is_some_and(Activity::hides_grid) {
            self.cell_menu = Some(menu);
            self.path.point_at(0, 0, true);
        }
    }

    /// The menus that the path leads through.
    fn items(&self, app: &App) -> Vec<Item> {
        self.cell_menu.map_or_else(|| contents::bar(app, true), |menu| cell::menu(app, menu.mark))
    }

    /// Takes `event` if it is for the menus, and gives the command that it picked, if any.
    pub(super) fn take_key(&mut self, app: &App, event: &Event) -> Option<Vec<Command>> {
        let is_echo = matches!(event, Event::Text(_)) && std::mem::take(&mut self.awaits_text);
        let mut picked = None;
        self.cell_menu.take_if(|_| !self.path.is_open());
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
                        self.close();
                        self.path.point_at(0, menu, false);
                        self.path.enter(&contents::bar(app, true), false);
                    }
                    None if was_open => picked = self.path.press(key, &self.items(app)),
                    None if key == Key::F10 && modifiers.is_none() => self.path.point_at(0, 0, false),
                    None if key == Key::F10 && modifiers.shift_only() => {
                        self.open_for_cell(app, CellMenu { corner: None, mark: None });
                        self.path.press(Key::ArrowDown, &self.items(app));
                    }
                    None => return None,
                }
                (self.pointer_leads, self.awaits_text) = (false, key == Key::Space || opened.is_some());
            }
            Event::Text(_) if is_echo => {}
            Event::Text(text) if self.is_open() => self.path.type_in(text, &self.items(app)),
            Event::Ime(_) | Event::Copy | Event::Cut | Event::Paste(_) | Event::PasteImage(_) if self.is_open() => {}
            _ => return None,
        }
        Some(Vec::from_iter(picked))
    }

    pub(super) fn show_bar(&mut self, app: &App, view: &mut View, ui: &mut Ui) {
        self.awaits_text = false;
        self.cell_menu.take_if(|_| !self.path.is_open());
        let mut closed = MenuPath::default();
        let path = if self.cell_menu.is_some() { &mut closed } else { &mut self.path };
        let menus = contents::bar(app, path.is_open());
        Pass { view, path, pointer_leads: self.pointer_leads }.bar(ui, &menus);
    }

    pub(super) fn show_cell_menu(&mut self, app: &App, view: &mut View, context: &Context) {
        let Some(menu) = self.cell_menu else { return };
        let corner =
            menu.corner.or_else(|| board::place_of(context, app.sheet().cursor.cell()).map(|cell| cell.right_top()));
        let items = self.items(app);
        let mut pass = Pass { view, path: &mut self.path, pointer_leads: self.pointer_leads };
        pass.veil(context, context.content_rect());
        if let Some(menu) = items.first().filter(|_| pass.path.is_open()) {
            pass.popup(context, 1, menu, corner.unwrap_or_default());
        }
    }
}

/// The menu that Alt and a letter open. On macOS that key types characters instead.
fn access_key(key: Key, held: Modifiers) -> Option<usize> {
    let is_alt = held.matches_exact(Modifiers::ALT) && !cfg!(target_os = "macos");
    contents::ACCESS_KEYS.iter().position(|&letter| is_alt && letter == key)
}
