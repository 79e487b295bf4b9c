//! Something that the user should read: a failure, or what had to be assumed.

use eframe::egui::Ui;

use crate::gui::view::View;
use crate::text::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Stays until it is closed, or a file is opened or saved after all.
    Error,
    /// Stays until it is closed.
    Warning,
    /// Is about this very grid, and goes when the grid changes.
    Passing,
}

pub(in crate::gui) struct Notice {
    kind: Kind,
    lines: Vec<Message>,
}

impl Notice {
    pub(in crate::gui) fn error(message: Message) -> Self {
        Self { kind: Kind::Error, lines: vec![message] }
    }

    pub(in crate::gui) fn warnings(lines: Vec<Message>) -> Option<Self> {
        (!lines.is_empty()).then_some(Self { kind: Kind::Warning, lines })
    }

    pub(in crate::gui) fn passing(message: Message) -> Self {
        Self::remarks(vec![message])
    }

    pub(in crate::gui) fn remarks(lines: Vec<Message>) -> Self {
        Self { kind: Kind::Passing, lines }
    }

    pub(in crate::gui) fn is_passing(&self) -> bool {
        self.kind == Kind::Passing
    }

    pub(in crate::gui) fn is_error(&self) -> bool {
        self.kind == Kind::Error
    }

    /// True if the user closed it.
    pub(in crate::gui) fn show(&self, view: &mut View, ui: &mut Ui) -> bool {
        let colour = if self.is_error() { view.palette.error } else { view.palette.warning };
        view.card(ui, Some(colour), |view, ui| {
            view.closable(ui, |ui| self.lines.iter().for_each(|line| View::announce(&view.body(ui, line))))
        })
    }
}
