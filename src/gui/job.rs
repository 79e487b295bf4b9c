//! Work on another thread, so that the window never waits.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use eframe::egui::Context;

use crate::solver::{Cancel, Deadline};

/// Most work ends this soon. Waiting for it shows the result in the same frame, with no flicker.
const GRACE: Duration = Duration::from_millis(6);
/// Work that takes longer than this shows progress and Cancel.
const PATIENCE: Duration = Duration::from_millis(200);
/// How often the progress of slow work is redrawn.
const TICK: Duration = Duration::from_millis(50);

/// What a job and the window share.
#[derive(Clone, Default)]
pub(super) struct Control {
    pub(super) cancel: Cancel,
    progress: Arc<[AtomicU64; 2]>,
}

impl Control {
    /// A deadline that only Cancel brings about.
    pub(super) fn until_cancelled(&self) -> Deadline {
        Deadline::never().or_cancel(&self.cancel)
    }

    pub(super) fn within(&self, timeout: Duration) -> Deadline {
        Deadline::after(timeout).or_cancel(&self.cancel)
    }

    /// An error once the job is cancelled, to break off reading or writing.
    pub(super) fn check(&self) -> io::Result<()> {
        if self.cancel.is_cancelled() { Err(io::Error::other("cancelled")) } else { Ok(()) }
    }

    pub(super) fn report(&self, done: u64, total: u64) {
        self.progress[0].store(done, Ordering::Relaxed);
        self.progress[1].store(total, Ordering::Relaxed);
    }
}

enum State<T> {
    Running(Receiver<T>),
    Done(T),
    /// The thread could not start or ended with no result.
    Lost,
}

/// A result that is on its way. Dropping the job cancels the work and discards the result.
pub(super) struct Job<T> {
    state: State<T>,
    control: Control,
    started: Instant,
    context: Context,
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(context: &Context, work: impl FnOnce(&Control) -> T + Send + 'static) -> Self {
        let control = Control::default();
        let (sender, result) = mpsc::channel();
        let (theirs, window) = (control.clone(), context.clone());
        // If there is no thread to be had, the sender is dropped and the job counts as lost.
        let _ = thread::Builder::new().name("job".into()).spawn(move || {
            let _ = sender.send(work(&theirs));
            window.request_repaint();
        });
        let mut job =
            Self { state: State::Running(result), control, started: Instant::now(), context: context.clone() };
        job.wait(GRACE);
        job
    }
}

impl<T> Job<T> {
    /// Waits at most this long for the work to end.
    pub(super) fn wait(&mut self, longest: Duration) {
        if let State::Running(result) = &self.state {
            match result.recv_timeout(longest) {
                Ok(result) => self.state = State::Done(result),
                Err(RecvTimeoutError::Disconnected) => self.state = State::Lost,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    /// Takes in the result if it has come, and otherwise has the window look again soon.
    pub(super) fn poll(&mut self) {
        self.wait(Duration::ZERO);
        if self.is_running() {
            self.context.request_repaint_after(TICK);
        }
    }

    pub(super) fn result(&self) -> Option<&T> {
        match &self.state {
            State::Done(result) => Some(result),
            _ => None,
        }
    }

    pub(super) fn into_result(mut self) -> Option<T> {
        match std::mem::replace(&mut self.state, State::Lost) {
            State::Done(result) => Some(result),
            _ => None,
        }
    }

    pub(super) fn is_running(&self) -> bool {
        matches!(self.state, State::Running(_))
    }

    pub(super) fn is_slow(&self) -> bool {
        self.is_running() && self.started.elapsed() > PATIENCE
    }

    /// The share of the work that is done, if the job tells.
    pub(super) fn fraction(&self) -> Option<f32> {
        let [done, total] = [0, 1].map(|part| self.control.progress[part].load(Ordering::Relaxed));
        (total > 0).then(|| (done as f32 / total as f32).min(1.0))
    }

    /// Asks the work to stop. It still delivers what it has.
    pub(super) fn cancel(&self) {
        self.control.cancel.cancel();
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}
