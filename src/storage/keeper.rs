//! Writing the latest of a stream of values to disk, on a thread of its own.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The time between writes while values keep coming.
const PAUSE: Duration = Duration::from_millis(250);

/// Dropping it waits for the last write.
pub(crate) struct Keeper<T> {
    values: Option<Sender<T>>,
    writer: Option<JoinHandle<()>>,
}

/// Hears of the first of any run of failed writes.
pub(crate) type OnFailure = Box<dyn Fn(io::Error) + Send>;

impl<T: Send + 'static> Keeper<T> {
    pub(super) fn start(
        save: impl FnMut(&T) -> io::Result<()> + Send + 'static,
        failed: OnFailure,
    ) -> io::Result<Self> {
        let (values, inbox) = mpsc::channel();
        let writer = thread::Builder::new().name("keeper".into()).spawn(move || write(&inbox, save, &failed))?;
        Ok(Self { values: Some(values), writer: Some(writer) })
    }

    /// Has `value` written soon, unless a later one overtakes it.
    pub(crate) fn keep(&self, value: T) {
        if let Some(values) = &self.values {
            let _ = values.send(value);
        }
    }
}

fn write<T>(inbox: &Receiver<T>, mut save: impl FnMut(&T) -> io::Result<()>, failed: &OnFailure) {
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

impl<T> Drop for Keeper<T> {
    fn drop(&mut self) {
        self.values = None;
        if let Some(writer) = self.writer.take() {
            let _ = writer.join();
        }
    }
}
