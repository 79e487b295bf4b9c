//! The clipboard's keys, and fetching what it holds: copied files, text or a picture.
//!
//! Left to itself, eframe swallows Ctrl+V when it finds neither text nor a picture. So the keys come here, and eframe is
//! asked only after we have looked for files. Pictures are fetched here too, because egui wipes the colour of a pixel
//! whose alpha is zero, and some programs leave it at zero throughout.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::process::{self, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use eframe::egui::{Context, Event, Key, Modifiers, ViewportCommand};

use crate::app::Command;
use crate::picture::Pixels;
use crate::source::MAX_PICTURE_BYTES;
use crate::text::message;

/// eframe takes up a request at the end of the next frame, so its answer is in the input of the second. One is to spare.
const FRAMES_TO_ANSWER: u64 = 3;
const PICTURE_TYPES: [&str; 6] = ["image/png", "image/jpeg", "image/webp", "image/bmp", "image/tiff", "image/gif"];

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
    other_than_text: Option<Receiver<Command>>,
}

impl Clipboard {
    pub(super) fn of_system() -> Self {
        Self { is_of_system: true, ..Self::default() }
    }

    /// Gives copied files at once. Anything else comes in a later frame.
    pub(super) fn fetch(&mut self, context: &Context) -> Option<Command> {
        self.other_than_text = None;
        if self.is_of_system {
            // xclip answers a request for text with its picture, and then hangs if that is large.
            if x11::holds_only_a_picture() {
                self.other_than_text = Some(fetch_other_than_text(context.clone()));
                return None;
            }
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
        events.retain(|event| !matches!(event, Event::PasteImage(_)));
        if let Some(place) = events.iter().position(|event| matches!(event, Event::Paste(_))) {
            events.make_contiguous()[..=place].rotate_right(1);
            self.answer_due = None;
        } else if context.cumulative_frame_nr() >= due {
            (self.answer_due, self.other_than_text) = (None, Some(fetch_other_than_text(context.clone())));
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

    /// What was found in place of text.
    pub(super) fn late_answer(&mut self) -> Option<Command> {
        self.other_than_text.as_ref()?.try_recv().ok()
    }
}

fn is_wayland() -> bool {
    std::env::var_os("WAYLAND_DISPLAY").is_some()
}

fn fetch_other_than_text(context: Context) -> Receiver<Command> {
    let (sender, answer) = mpsc::channel();
    let _ = thread::Builder::new().name("clipboard".into()).spawn(move || {
        let found = match x11::picture().map(Command::PastePictureFile).or_else(pixels) {
            None if is_wayland() => wayland_picture_or_links(),
            found => Ok(found),
        };
        let _ = sender.send(match found {
            Ok(Some(command)) => command,
            Ok(None) => Command::PasteFailed(message!("clipboard-empty")),
            Err(_) => Command::PasteFailed(message!("clipboard-needs-reader")),
        });
        context.request_repaint();
    });
    answer
}

fn pixels() -> Option<Command> {
    let image = arboard::Clipboard::new().ok()?.get_image().ok()?;
    Some(Command::PastePicture(Pixels { size: [image.width, image.height], rgba: image.bytes.into_owned() }))
}

/// X11 offers a picture as a file, in whichever types its owner likes.
#[cfg(not(any(windows, target_os = "macos")))]
mod x11 {
    use std::time::Duration;

    use x11_clipboard::{Atom, Clipboard};
    use x11rb::protocol::xproto::{AtomEnum, get_property};

    use super::{PICTURE_TYPES, is_wayland};

    const PATIENCE: Duration = Duration::from_secs(4);

    /// The clipboard, and the types that it has on offer.
    struct Offer(Clipboard, Vec<Atom>);

    impl Offer {
        fn now() -> Option<Self> {
            let clipboard = if is_wayland() { None } else { Clipboard::new().ok() }?;
            let (getter, atoms) = (&clipboard.getter, &clipboard.getter.atoms);
            // The library does not expect a list of types, and leaves it where the owner has put it.
            let _ = clipboard.load(atoms.clipboard, atoms.targets, atoms.property, PATIENCE);
            let list = get_property(&getter.connection, true, getter.window, atoms.property, AtomEnum::ATOM, 0, 1024);
            let types = list.ok()?.reply().ok()?.value32()?.collect();
            Some(Self(clipboard, types))
        }

        fn first_of(&self, names: &[&str]) -> Option<Atom> {
            names.iter().filter_map(|name| self.0.getter.get_atom(name).ok()).find(|atom| self.1.contains(atom))
        }
    }

    pub(super) fn holds_only_a_picture() -> bool {
        let others = ["UTF8_STRING", "STRING", "text/plain", "text/uri-list"];
        Offer::now().is_some_and(|offer| offer.first_of(&PICTURE_TYPES).is_some() && offer.first_of(&others).is_none())
    }

    pub(super) fn picture() -> Option<Vec<u8>> {
        let offer = Offer::now()?;
        let atoms = &offer.0.getter.atoms;
        offer.0.load(atoms.clipboard, offer.first_of(&PICTURE_TYPES)?, atoms.property, PATIENCE).ok()
    }
}

#[cfg(any(windows, target_os = "macos"))]
mod x11 {
    pub(super) fn holds_only_a_picture() -> bool {
        false
    }

    pub(super) fn picture() -> Option<Vec<u8>> {
        None
    }
}

/// Under Wayland, arboard reads only a PNG, and only through XWayland or a protocol that not every compositor has.
fn wayland_picture_or_links() -> io::Result<Option<Command>> {
    let text_of = |arguments: &[&str]| wl_paste(arguments).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let types = text_of(&["--list-types"])?;
    let is_offered = |wanted: &&str| types.lines().any(|name| name == *wanted);
    Ok(match PICTURE_TYPES.into_iter().chain(["text/uri-list"]).find(is_offered) {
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
