//! The clipboard's keys, and fetching what it holds: copied files, text or a picture.
//!
//! Left to itself, eframe swallows Ctrl+V when it finds neither text nor a picture. So the keys come here, and eframe is
//! asked only after we have looked for files.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::process::{self, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use eframe::egui::{Context, Event, Key, Modifiers, ViewportCommand};

use crate::app::Command;
use crate::source::MAX_PICTURE_BYTES;
use crate::text::message;

/// eframe takes up a request at the end of the next frame, so its answer is in the input of the second. One is to spare.
const FRAMES_TO_ANSWER: u64 = 3;

/// Whether `event` is one of the usual keys for Paste.
pub(super) fn is_paste(event: &Event) -> bool {
    is_one_of(event, &[(Modifiers::COMMAND, Key::V), (Modifiers::SHIFT, Key::Insert), (Modifiers::NONE, Key::Paste)])
}

/// Turns the usual keys for Copy and Cut into the events that the grid and text fields know.
fn with_copy_and_cut(event: Event) -> Event {
    if is_one_of(&event, &[(Modifiers::COMMAND, Key::C), (Modifiers::CTRL, Key::Insert), (Modifiers::NONE, Key::Copy)])
    {
        Event::Copy
    } else if is_one_of(&event, &[(Modifiers::COMMAND, Key::X), (Modifiers::NONE, Key::Cut)]) {
        Event::Cut
    } else {
        event
    }
}

fn is_one_of(event: &Event, keys: &[(Modifiers, Key)]) -> bool {
    let Event::Key { key, modifiers, pressed: true, .. } = event else { return false };
    keys.iter().any(|(held, wanted)| key == wanted && modifiers.matches_exact(*held))
}

#[derive(Default)]
pub(super) struct Clipboard {
    /// False for a window that is on no desktop, and so has only what its input brings.
    is_of_system: bool,
    /// The frame by which eframe has answered, if it found anything.
    answer_due: Option<u64>,
    /// Keys that were pressed after Paste, and are meant for what it brings.
    held_back: Vec<Event>,
    from_wayland: Option<Receiver<Command>>,
}

impl Clipboard {
    pub(super) fn of_system() -> Self {
        Self { is_of_system: true, ..Self::default() }
    }

    /// Gives copied files at once. Anything else comes in a later frame.
    pub(super) fn fetch(&mut self, context: &Context) -> Option<Command> {
        self.from_wayland = None;
        if self.is_of_system {
            // Files come first, since the Finder offers their bare names as text too.
            let files = arboard::Clipboard::new().and_then(|mut clipboard| clipboard.get().file_list());
            if let Some(files) = files.ok().filter(|files| files.first().is_some_and(|first| first.exists())) {
                return Some(Command::OpenFirst(files));
            }
            self.answer_due = Some(context.cumulative_frame_nr() + FRAMES_TO_ANSWER);
        }
        context.send_viewport_cmd(ViewportCommand::RequestPaste);
        None
    }

    /// This frame's events in the order in which they count: what was pasted, and then the keys that waited for it.
    pub(super) fn in_order(&mut self, events: Vec<Event>, context: &Context) -> VecDeque<Event> {
        let mut events: VecDeque<Event> = self.held_back.drain(..).chain(events).map(with_copy_and_cut).collect();
        let Some(due) = self.answer_due else { return events };
        let answer = events.iter().position(|event| matches!(event, Event::Paste(_) | Event::PasteImage(_)));
        if let Some(place) = answer {
            events.make_contiguous()[..=place].rotate_right(1);
            self.answer_due = None;
        } else if context.cumulative_frame_nr() >= due {
            (self.answer_due, self.from_wayland) = (None, Some(ask_wayland(context.clone())));
        }
        context.request_repaint();
        events
    }

    /// Gives `event` back, unless it is a key that has to wait for what is being pasted.
    pub(super) fn let_through(&mut self, event: Event) -> Option<Event> {
        let is_key = matches!(
            event,
            Event::Key { .. } | Event::ModifiersChanged(_) | Event::Text(_) | Event::Ime(_) | Event::Copy | Event::Cut
        );
        if is_key && self.answer_due.is_some() {
            self.held_back.push(event);
            return None;
        }
        Some(event)
    }

    /// What was found after eframe had found nothing.
    pub(super) fn late_answer(&mut self) -> Option<Command> {
        self.from_wayland.as_ref()?.try_recv().ok()
    }
}

/// Under Wayland, eframe reads more than text only through XWayland or a protocol that not every compositor has.
fn ask_wayland(context: Context) -> Receiver<Command> {
    let (sender, answer) = mpsc::channel();
    let _ = thread::Builder::new().name("clipboard".into()).spawn(move || {
        let found = if std::env::var_os("WAYLAND_DISPLAY").is_some() { picture_or_links() } else { Ok(None) };
        let _ = sender.send(match found {
            Ok(Some(command)) => command,
            Ok(None) => Command::PasteFailed(message!("clipboard-empty")),
            Err(_) => Command::PasteFailed(message!("clipboard-needs-reader")),
        });
        context.request_repaint();
    });
    answer
}

fn picture_or_links() -> io::Result<Option<Command>> {
    let text_of = |arguments: &[&str]| wl_paste(arguments).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let types = text_of(&["--list-types"])?;
    let is_offered = |wanted: &&str| types.lines().any(|name| name == *wanted);
    Ok(match ["image/png", "image/jpeg", "image/webp", "image/bmp", "text/uri-list"].into_iter().find(is_offered) {
        Some(name @ "text/uri-list") => Some(Command::PasteText(text_of(&["--type", name])?)),
        Some(name) => Some(Command::PastePictureFile(wl_paste(&["--type", name])?)),
        None => None,
    })
}

fn wl_paste(arguments: &[&str]) -> io::Result<Vec<u8>> {
    let mut command = process::Command::new("wl-paste");
    let mut child = command.arg("--no-newline").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut bytes = Vec::new();
    // One byte over the limit is enough to have the picture refused.
    let read = child.stdout.take().map(|output| output.take(MAX_PICTURE_BYTES as u64 + 1).read_to_end(&mut bytes));
    child.wait()?;
    read.transpose().map(|_| bytes)
}
