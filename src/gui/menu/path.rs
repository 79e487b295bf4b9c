//! Which menus are open, and how the keyboard moves through them.

use eframe::egui::Key;

use super::item::Item;
use crate::app::Command;

/// The highlighted item of the bar, and then that of each open menu, if it has one. Empty while the menus are closed.
#[derive(Clone, Default, PartialEq)]
pub(super) struct MenuPath(Vec<Option<usize>>);

/// The next item after `from` that `fits`, going round. With no `from`, the first or, `backwards`, the last.
fn next(items: &[Item], from: Option<usize>, backwards: bool, fits: impl Fn(&str) -> bool) -> Option<usize> {
    let count = items.len();
    let start = from.unwrap_or(if backwards { 0 } else { count.saturating_sub(1) });
    let mut round = (1..=count).map(|step| (if backwards { start + count - step } else { start + step }) % count);
    round.find(|&index| items[index].pickable_name().is_some_and(&fits))
}

impl MenuPath {
    pub(super) fn is_open(&self) -> bool {
        !self.0.is_empty()
    }

    /// The bar and the open menus.
    pub(super) fn depth(&self) -> usize {
        self.0.len()
    }

    pub(super) fn highlighted(&self, level: usize) -> Option<usize> {
        *self.0.get(level)?
    }

    /// The level of the highlighted item that has the keyboard focus.
    pub(super) fn focus_level(&self) -> Option<usize> {
        self.0.iter().rposition(Option::is_some)
    }

    pub(super) fn close(&mut self) {
        self.0.clear();
    }

    /// Highlights an item, closes the menus beyond its own, and opens its submenu if `opens`.
    pub(super) fn point_at(&mut self, level: usize, index: usize, opens: bool) {
        self.0.truncate(level);
        self.0.push(Some(index));
        self.0.extend(opens.then_some(None));
    }

    /// The items of the innermost open menu, or of the bar.
    fn innermost<'a>(&self, bar: &'a [Item]) -> &'a [Item] {
        let outer = &self.0[..self.depth().saturating_sub(1)];
        outer.iter().try_fold(bar, |items, &index| items.get(index?)?.children()).unwrap_or_default()
    }

    fn highlight(&mut self, index: Option<usize>) {
        self.0.pop();
        self.0.push(index);
    }

    /// Opens the highlighted submenu at its first item or, `backwards`, its last.
    pub(super) fn enter(&mut self, bar: &[Item], backwards: bool) {
        self.0.push(None);
        self.highlight(next(self.innermost(bar), None, backwards, |_| true));
    }

    /// Gives the command that the key picked, if it did.
    pub(super) fn press(&mut self, key: Key, bar: &[Item]) -> Option<Command> {
        let (items, depth) = (self.innermost(bar), self.depth());
        let current = *self.0.last()?;
        let item = current.and_then(|index| items.get(index));
        match (key, item) {
            (Key::Escape | Key::ArrowLeft, _) if depth > 2 => drop(self.0.pop()),
            (Key::Escape | Key::F10 | Key::Tab, _) => self.close(),
            (Key::ArrowDown | Key::ArrowUp, _) if depth == 1 => self.enter(bar, key == Key::ArrowUp),
            (Key::Enter | Key::Space, _) if depth == 1 => self.0.push(None),
            (Key::ArrowDown | Key::ArrowUp, _) => self.highlight(next(items, current, key == Key::ArrowUp, |_| true)),
            (Key::Home | Key::End, _) => self.highlight(next(items, None, key == Key::End, |_| true)),
            (Key::ArrowRight | Key::Enter | Key::Space, Some(Item::Submenu { .. })) if depth > 1 => {
                self.enter(bar, false)
            }
            (Key::ArrowLeft | Key::ArrowRight, _) => {
                self.0 = vec![next(bar, self.highlighted(0), key == Key::ArrowLeft, |_| true)];
                if depth > 1 {
                    self.enter(bar, false);
                }
            }
            (Key::Enter | Key::Space, Some(Item::Entry(entry))) if entry.is_enabled => {
                self.close();
                return Some(entry.command.clone());
            }
            _ => {}
        }
        None
    }

    /// Highlights the next item whose name starts with `text`.
    pub(super) fn type_in(&mut self, text: &str, bar: &[Item]) {
        let starts = |name: &str| name.to_lowercase().starts_with(&text.to_lowercase());
        if let Some(found) = next(self.innermost(bar), self.0.last().copied().flatten(), false, starts) {
            self.highlight(Some(found));
        }
    }
}
