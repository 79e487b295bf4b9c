//! Putting a menu together from the program's state.

use super::item::{Entry, Item};
use crate::app::{Action, App, Command, Setting};
use crate::text::Message;

pub(super) struct Builder<'a> {
    pub(super) app: &'a App,
    pub(super) items: Vec<Item>,
}

impl Builder<'_> {
    pub(super) fn text(&self, message: &Message) -> String {
        message.in_numerals(self.app.numerals()).capitalized(self.app.language())
    }

    pub(super) fn entry(&self, name: String, command: Command) -> Entry {
        let is_enabled = !matches!(command, Command::Do(action) if !self.app.can(action));
        Entry { name, command, is_enabled, is_chosen: None, swatch: None, tooltip: None }
    }

    pub(super) fn push(&mut self, entry: Entry) {
        self.items.push(Item::Entry(entry));
    }

    pub(super) fn separator(&mut self) {
        self.items.push(Item::Separator);
    }

    pub(super) fn submenu(&mut self, name: &Message, fill: impl FnOnce(&mut Builder<'_>)) {
        let mut submenu = Builder { app: self.app, items: Vec::new() };
        fill(&mut submenu);
        self.items.push(Item::Submenu { name: self.text(name), items: submenu.items });
    }

    pub(super) fn submenu_if(&mut self, is_needed: bool, name: &Message, fill: impl FnOnce(&mut Builder<'_>)) {
        if is_needed {
            self.submenu(name, fill);
        }
    }

    pub(super) fn item(&mut self, name: &Message, command: Command) {
        self.push(self.entry(self.text(name), command));
    }

    pub(super) fn actions(&mut self, actions: &[Action]) {
        actions.iter().for_each(|&action| self.item(&action.name(), Command::Do(action)));
    }

    pub(super) fn switch(&mut self, action: Action, is_on: bool) {
        self.push(Entry { is_chosen: Some(is_on), ..self.entry(self.text(&action.name()), Command::Do(action)) });
    }

    pub(super) fn choice(&mut self, name: String, is_chosen: bool, setting: Setting) {
        self.push(Entry { is_chosen: Some(is_chosen), ..self.entry(name, Command::Set(setting)) });
    }
}
