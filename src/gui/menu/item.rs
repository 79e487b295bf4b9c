//! A menu as data.

use crate::app::Command;
use crate::puzzle::Colour;

pub(super) enum Item {
    Entry(Entry),
    Submenu { name: String, items: Vec<Item> },
    Separator,
}

pub(super) struct Entry {
    pub(super) name: String,
    pub(super) command: Command,
    pub(super) is_enabled: bool,
    /// `None` unless it is a choice or a switch.
    pub(super) is_chosen: Option<bool>,
    pub(super) swatch: Option<Colour>,
    pub(super) tooltip: Option<String>,
}

impl Item {
    /// Its name, if it can be picked.
    pub(super) fn pickable_name(&self) -> Option<&str> {
        match self {
            Self::Entry(entry) => entry.is_enabled.then_some(&entry.name),
            Self::Submenu { name, .. } => Some(name),
            Self::Separator => None,
        }
    }

    pub(super) fn children(&self) -> Option<&[Self]> {
        if let Self::Submenu { items, .. } = self { Some(items) } else { None }
    }
}
