//! Writing the latest of a stream of values to disk, on a thread of its own.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The time between writes while values keep coming.
const PAUSE: Duration = Duration::from_millis(250);

/// Dropping it waits for the last write.
pub(crate) struct DebouncedWriter<T> {
    values: Option<Sender<T>>,
    thread: Option<JoinHandle<()>>,
}

/// Hears of the first of any run of failed writes.
pub(crate) type OnFailure = Box<dyn Fn(io::Error) + Send>;

impl<T: Send + 'static> DebouncedWriter<T> {
    pub(super) fn start(
        save: impl FnMut(&T) -> io::Result<()> + Send + 'static,
        failed: OnFailure,
    ) -> io::Result<Self> {
        let (values, inbox) = mpsc::channel();
        let thread = thread::Builder::new().name("writer".into()).spawn(move || write_all(&inbox, save, &failed))?;
        Ok(Self { values: Some(values), thread: Some(thread) })
    }

    /// Has `value` written soon, unless a later one overtakes it.
    pub(crate) fn write(&self, value: T) {
        if let Some(values) = &self.values {
            let _ = values.send(value);
        }
    }
}

fn write_all<T>(inbox: &Receiver<T>, mut save: impl FnMut(&T) -> io::Result<()>, failed: &OnFailure) {
    let mut failing = false;
    let mut next_write = Instant::now();
    while let Ok(mut value) = inbox.recv() {
        while let Ok(later) = inbox.recv_timeout(next_write.saturating_duration_since(Instant::now())) {
            value = later;
        }
        next_write = Instant::now() + PAUSE;
        match save(&value) {
            Ok(()) => failing = false,
            Err(error) if !std::mem::replace(&mut failing, true) => failed(error),
            Err(_) => {}
        }
    }
}

impl<T> Drop for DebouncedWriter<T> {
    fn drop(&mut self) {
        self.values = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
