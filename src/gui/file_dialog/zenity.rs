//! zenity's file dialog, for Linux desktops with no portal.
//!
//! rfd can start it too, but gives it no title, cannot close it, and takes its absence or failure for Cancel.

use std::ffi::OsString;
use std::io::Read;
use std::os::unix::ffi::OsStringExt;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::request::{QUICKEST_ANSWER, Reply, Request};

#[derive(Default)]
enum State {
    #[default]
    NotStarted,
    Running(Child),
    Closed,
}

/// One dialog, which another thread can close.
#[derive(Default)]
pub(super) struct Zenity(Mutex<State>);

impl Zenity {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Shows the dialog and waits.
    pub(super) fn ask(&self, request: &Request) -> Reply {
        let mut state = self.state();
        if matches!(*state, State::Closed) {
            return Reply::Cancelled;
        }
        let (asked, complaints) = (Instant::now(), tempfile::tempfile().ok());
        let errors = complaints.as_ref().and_then(|file| file.try_clone().ok()).map_or_else(Stdio::null, Stdio::from);
        let Ok(mut child) = command(request).stderr(errors).spawn() else { return Reply::NoDialog };
        let output = child.stdout.take();
        *state = State::Running(child);
        drop(state);
        let mut path = Vec::new();
        let _ = output.map(|mut output| output.read_to_end(&mut path));
        path.pop_if(|last| *last == b'\n');
        let State::Running(mut child) = std::mem::replace(&mut *self.state(), State::Closed) else {
            return Reply::Cancelled;
        };
        let code = child.wait().ok().and_then(|status| status.code());
        let has_complained = complaints.and_then(|file| file.metadata().ok()).is_some_and(|file| file.len() > 0);
        match code {
            Some(0) if !path.is_empty() => Reply::Chosen(OsString::from_vec(path).into()),
            // This is the code of Cancel, but also that of GTK when it cannot start.
            Some(1) if !has_complained || asked.elapsed() > QUICKEST_ANSWER => Reply::Cancelled,
            _ => Reply::Failed,
        }
    }

    pub(super) fn close(&self) {
        if let State::Running(mut child) = std::mem::replace(&mut *self.state(), State::Closed) {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

fn command(request: &Request) -> Command {
    let mut command = Command::new("zenity");
    command.args(["--file-selection", "--title", &request.title]).stdin(Stdio::null()).stdout(Stdio::piped());
    command.arg("--filename").arg(request.folder.join(request.name.as_deref().unwrap_or_default()));
    if request.name.is_some() {
        command.args(["--save", "--confirm-overwrite"]);
    }
    for (name, extensions) in request.filters() {
        let patterns: Vec<String> = extensions.iter().map(|extension| format!("*.{extension}")).collect();
        command.arg("--file-filter").arg(format!("{name} | {}", patterns.join(" ")));
    }
    command
}
