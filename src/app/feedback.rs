//! What the program tells or asks the user: the status line, a notice and dialogs.

use std::collections::VecDeque;

use super::command::Command;
use super::dialog::Dialog;
use crate::text::Message;

/// When a notice goes by itself. The user can close any of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    NextCommand,
    GridChanges,
    /// A file is saved after all.
    Saved,
    Closed,
}

/// How much attention a notice asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tone {
    /// All is well.
    Quiet,
    Warning,
    Error,
}

/// Something that the user should read: a failure, what had to be assumed, or what was done for them.
pub(crate) struct Notice {
    lines: Vec<Message>,
    tone: Tone,
    until: Until,
    offers: Vec<(Message, Command)>,
}

impl Notice {
    pub(super) fn error(message: Message, until: Until) -> Self {
        Self { tone: Tone::Error, ..Self::remarks([message], until) }
    }

    pub(super) fn remarks(lines: impl IntoIterator<Item = Message>, until: Until) -> Self {
        Self { lines: lines.into_iter().collect(), tone: Tone::Warning, until, offers: Vec::new() }
    }

    /// The same notice, with one more line that is no cause for concern.
    pub(super) fn and_quietly(mut self, line: Message) -> Self {
        if self.lines.is_empty() {
            self.tone = Tone::Quiet;
        }
        self.lines.push(line);
        self
    }

    /// The same notice, with one more button, of this name.
    pub(super) fn offering(mut self, name: Message, command: impl Into<Command>) -> Self {
        self.offers.push((name, command.into()));
        self
    }

    pub(crate) fn offers(&self) -> &[(Message, Command)] {
        &self.offers
    }

    pub(crate) fn lines(&self) -> &[Message] {
        &self.lines
    }

    pub(crate) fn tone(&self) -> Tone {
        self.tone
    }
}

#[derive(Default)]
pub(super) struct Feedback {
    status: Option<Message>,
    /// At most one of each kind, the latest last, so that a passing remark never pushes out a failed save.
    notices: Vec<Notice>,
    /// The first is on show. A job may have a question while another is open.
    dialogs: VecDeque<Dialog>,
}

impl Feedback {
    pub(super) fn status(&self) -> Option<&Message> {
        self.status.as_ref()
    }

    pub(super) fn notice(&self) -> Option<&Notice> {
        self.notices.last()
    }

    pub(super) fn dialog(&self) -> Option<&Dialog> {
        self.dialogs.front()
    }

    /// Says in the status line what has just happened.
    pub(super) fn say(&mut self, status: Message) {
        self.status = Some(status);
    }

    /// Shows a notice, unless it has no lines.
    pub(super) fn show(&mut self, notice: Notice) {
        if !notice.lines.is_empty() {
            self.notices.retain(|old| old.until != notice.until);
            self.notices.push(notice);
        }
    }

    /// Takes away whatever was to last until now.
    pub(super) fn expire(&mut self, now: Until) {
        self.notices.retain(|notice| notice.until != now);
        self.status.take_if(|_| now == Until::NextCommand);
    }

    /// True if there was one.
    pub(super) fn close_notice(&mut self) -> bool {
        self.notices.pop().is_some()
    }

    pub(super) fn ask(&mut self, dialog: Dialog) {
        self.dialogs.push_back(dialog);
    }

    pub(super) fn close_dialog(&mut self) -> Option<Dialog> {
        self.dialogs.pop_front()
    }

    pub(super) fn is_quitting(&self) -> bool {
        self.dialogs.iter().any(|dialog| matches!(dialog, Dialog::Quitting))
    }

    pub(super) fn stop_quitting(&mut self) {
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::Quitting));
    }
}
