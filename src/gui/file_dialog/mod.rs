//! Asking for a file with the system's dialog, on a thread of its own.

#[cfg(all(unix, not(target_os = "macos")))]
mod chooser;
mod request;
#[cfg(all(unix, not(target_os = "macos")))]
mod zenity;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use eframe::egui::Context;

use self::request::{Parent, Reply, Request};
use crate::app::{Answer, App, Command, Dialog, Purpose};

/// The first of `folders` that is there. One that is gone would make a dialog fail.
pub(super) fn start_folder(folders: Vec<PathBuf>) -> PathBuf {
    folders.into_iter().find(|folder| folder.is_dir()).unwrap_or_else(|| ".".into())
}

#[derive(Default)]
pub(super) struct FileDialogs {
    /// Our window, as a dialog needs to know it. `None` once the system has proved to have no dialog.
    system: Option<Parent>,
    open: Option<Open>,
}

/// A dialog on the screen.
struct Open {
    reply: Receiver<Reply>,
    #[cfg(all(unix, not(target_os = "macos")))]
    dialogs: std::sync::Arc<(chooser::Chooser, zenity::Zenity)>,
}

impl FileDialogs {
    pub(super) fn over(window: &eframe::CreationContext<'_>) -> Self {
        Self { system: Some(request::parent(window)), open: None }
    }

    pub(super) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub(super) fn close(&mut self) {
        self.open = None;
    }

    /// Opens or closes the dialog as `app` asks for a file or not. Gives the user's answer once there is one.
    pub(super) fn follow(&mut self, app: &App, context: &Context) -> Option<Command> {
        let (Some(Dialog::ChooseFile(purpose)), Some(system)) = (app.dialog(), &self.system) else {
            self.close();
            return None;
        };
        let open = self.open.get_or_insert_with(|| Open::start(system.clone(), purpose, app, context.clone()));
        match open.reply.try_recv() {
            Err(TryRecvError::Empty) => None,
            Ok(Reply::Chosen(path)) => Some(Command::Answer(Answer::File { path, confirmed: true })),
            Ok(Reply::Cancelled) => Some(Command::Answer(Answer::Cancel)),
            Ok(Reply::Ended) => Some(Command::Answer(Answer::DialogEnded)),
            Ok(Reply::Failed) | Err(TryRecvError::Disconnected) => Some(Command::Answer(Answer::DialogFailed)),
            Ok(Reply::NoDialog) => {
                *self = Self::default();
                None
            }
        }
    }
}

impl Open {
    fn start(system: Parent, purpose: &Purpose, app: &App, context: Context) -> Self {
        let (title, folders) = (purpose.title().text(app.language()), app.folders());
        let (name, extensions) = (purpose.file_name(), purpose.extensions());
        let (sender, reply) = mpsc::channel();
        let open = Self {
            reply,
            #[cfg(all(unix, not(target_os = "macos")))]
            dialogs: std::sync::Arc::default(),
        };
        let ask = open.way_to_ask(system);
        let _ = thread::Builder::new().name("file dialog".into()).spawn(move || {
            let _ = sender.send(ask(&Request { title, folder: start_folder(folders), name, extensions }));
            context.request_repaint();
        });
        open
    }

    #[cfg(all(unix, not(target_os = "macos")))]
    fn way_to_ask(&self, system: Parent) -> impl FnOnce(&Request) -> Reply + use<> {
        let dialogs = self.dialogs.clone();
        move |request| dialogs.0.ask(request, &system).unwrap_or_else(|| dialogs.1.ask(request))
    }

    #[cfg(not(all(unix, not(target_os = "macos"))))]
    fn way_to_ask(&self, system: Parent) -> impl FnOnce(&Request) -> Reply + use<> {
        move |request| request.ask(system)
    }
}

#[cfg(all(unix, not(target_os = "macos")))]
impl Drop for Open {
    fn drop(&mut self) {
        self.dialogs.0.close();
        self.dialogs.1.close();
    }
}
