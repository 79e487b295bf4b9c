//! Keeping the open grid on disk, so that it outlives a crash, a kill or a quit.
//!
//! Each window holds a lock on a numbered slot. The system releases the lock however the program ends, so
//! the next start takes over every slot that it can lock, and leaves those of open windows alone.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::versioned::{Format, Loaded};

const FORMAT: Format = Format { name: "sudoku-calc-recovery", version: 1 };
/// The most windows that can be open at once, each with its recovery file.
const SLOTS: usize = 64;
/// The time between writes while the user types.
const PAUSE: Duration = Duration::from_millis(250);

/// Writes the latest state to this window's slot, on a thread of its own. Dropping it waits for the last write.
pub(crate) struct Recovery<T> {
    states: Option<Sender<T>>,
    writer: Option<JoinHandle<()>>,
}

/// What earlier runs left behind.
pub(crate) struct Recovered<T> {
    /// Their last states, the oldest first.
    pub(crate) states: Vec<T>,
    /// Where damaged files were moved to.
    pub(crate) set_aside: Vec<PathBuf>,
}

struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    fn path(folder: &Path, number: usize) -> PathBuf {
        folder.join(format!("recovery-{number}.json"))
    }

    /// Locks the slot, unless another window has it.
    fn claim(path: PathBuf) -> io::Result<Option<Self>> {
        let lock = File::create(path.with_extension("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // On a file system with no locks, recovery without them is better than none.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self { path, _lock: lock })),
        }
    }
}

impl<T: Serialize + DeserializeOwned + Send + 'static> Recovery<T> {
    /// Takes over what closed windows left in `folder`. `failed` hears of the first of any run of failed writes.
    pub(crate) fn start(
        folder: &Path,
        failed: impl Fn(io::Error) + Send + 'static,
    ) -> io::Result<(Self, Recovered<T>)> {
        fs::create_dir_all(folder)?;
        let mut slots = Vec::new();
        let mut found = Vec::new();
        let mut set_aside = Vec::new();
        for path in (0..SLOTS).map(|number| Slot::path(folder, number)) {
            if !slots.is_empty() && !path.exists() {
                continue;
            }
            let Some(slot) = Slot::claim(path)? else { continue };
            let written = fs::metadata(&slot.path).and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
            match FORMAT.load(&slot.path) {
                Loaded::Content(state) => found.push((written, state)),
                Loaded::SetAside(path) => set_aside.push(path),
                Loaded::Missing => {}
                Loaded::Untouchable => continue,
            }
            slots.push(slot);
        }
        if slots.is_empty() {
            return Err(io::ErrorKind::ResourceBusy.into());
        }
        found.sort_by_key(|&(written, _)| written);
        let (states, inbox) = mpsc::channel();
        let writer = thread::Builder::new().name("recovery".into()).spawn(move || write(slots, &inbox, failed))?;
        let recovered = Recovered { states: found.into_iter().map(|(_, state)| state).collect(), set_aside };
        Ok((Self { states: Some(states), writer: Some(writer) }, recovered))
    }

    /// Has `state` written soon. It must carry whatever of the recovered states is still wanted.
    pub(crate) fn keep(&self, state: T) {
        if let Some(states) = &self.states {
            let _ = states.send(state);
        }
    }
}

fn write<T: Serialize>(mut slots: Vec<Slot>, inbox: &Receiver<T>, failed: impl Fn(io::Error)) {
    let mut failing = false;
    let mut next_write = Instant::now();
    while let Ok(mut state) = inbox.recv() {
        while let Ok(later) = inbox.recv_timeout(next_write.saturating_duration_since(Instant::now())) {
            state = later;
        }
        next_write = Instant::now() + PAUSE;
        match FORMAT.save(&slots[0].path, &state) {
            Ok(()) => {
                failing = false;
                // Only now is the content of the other slots safe in ours.
                for merged in slots.drain(1..) {
                    let _ = fs::remove_file(merged.path);
                }
            }
            Err(error) if !std::mem::replace(&mut failing, true) => failed(error),
            Err(_) => {}
        }
    }
}

impl<T> Drop for Recovery<T> {
    fn drop(&mut self) {
        self.states = None;
        if let Some(writer) = self.writer.take() {
            let _ = writer.join();
        }
    }
}
