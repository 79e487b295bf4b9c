//! Keeping the open grid on disk, so that it outlives a crash, a kill or a quit.
//!
//! Each window holds a lock on a numbered file. The system releases the lock however the program ends, so
//! the next start takes over every file that it can lock, and leaves those of open windows alone.

use std::fs::{self, DirEntry, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::debounced::{DebouncedWriter, OnFailure};
use super::fingerprint::Fingerprint;
use super::shelf;
use super::versioned::{Format, Loaded};
use crate::puzzle::Collection;

const FORMAT: Format = Format { name: "sudoku-calc-recovery", version: 2 };
/// Version 1 has no rules. A release that knows only that version leaves a later file alone, and so solves no variant
/// as a classic.
const FORMAT_OF_CLASSICS: Format = Format { version: 1, ..FORMAT };
/// The most windows that can be open at once, each with its recovery file.
const MOST_WINDOWS: usize = 64;

/// What a recovery file holds.
pub(crate) trait State: Serialize + DeserializeOwned + Send + 'static {
    fn holds_only_classics(&self) -> bool;

    /// The collections that it needs on the shelf, with their puzzles where these are at hand.
    fn shelved(&self) -> Vec<(Fingerprint, Option<&Collection>)>;
}

pub(crate) struct Recovered<T> {
    /// Writes to this window's file.
    pub(crate) writer: DebouncedWriter<T>,
    /// The last states of earlier runs, the oldest first.
    pub(crate) states: Vec<T>,
    /// Where damaged files were moved to.
    pub(crate) set_aside: Vec<PathBuf>,
}

struct LockedFile {
    path: PathBuf,
    _lock: File,
}

impl LockedFile {
    /// Locks the file, unless another window has it.
    fn claim(path: PathBuf) -> io::Result<Option<Self>> {
        let lock = File::create(path.with_extension("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // On a file system with no locks, recovery without them is better than none.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self { path, _lock: lock })),
        }
    }
}

/// Takes over what closed windows left in `folder`. The first state that is kept replaces all of it, so it must
/// carry whatever is still wanted.
pub(crate) fn start<T: State>(folder: &Path, failed: OnFailure) -> io::Result<Recovered<T>> {
    fs::create_dir_all(folder)?;
    let mut files = Vec::new();
    let mut found: Vec<(_, T)> = Vec::new();
    let mut set_aside = Vec::new();
    for path in (0..MOST_WINDOWS).map(|number| folder.join(format!("recovery-{number}.json"))) {
        if !files.is_empty() && !path.exists() {
            continue;
        }
        let Some(file) = LockedFile::claim(path)? else { continue };
        let written = fs::metadata(&file.path).and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
        match FORMAT.load(&file.path) {
            Loaded::Content(state) => found.push((written, state)),
            Loaded::SetAside(path) => set_aside.push(path),
            Loaded::Missing => {}
            Loaded::Untouchable => continue,
        }
        files.push(file);
    }
    if files.is_empty() {
        return Err(io::ErrorKind::ResourceBusy.into());
    }
    // Any file that is not ours may need what is on the shelf: that of an open window, or one that was set aside.
    let is_ours = |path: &Path| path.extension() == Some("lock".as_ref()) || files.iter().any(|file| file.path == path);
    let is_foreign =
        |entry: DirEntry| entry.file_name().to_string_lossy().starts_with("recovery-") && !is_ours(&entry.path());
    if fs::read_dir(folder).is_ok_and(|entries| !entries.flatten().any(is_foreign)) {
        shelf::tidy(folder, found.iter().flat_map(|(_, state)| state.shelved()).map(|(fingerprint, _)| fingerprint));
    }
    let folder = folder.to_owned();
    let save = move |state: &T| {
        let mut at_hand = state.shelved().into_iter().filter_map(|(name, puzzles)| Some((name, puzzles?)));
        let shelved = at_hand.try_for_each(|(fingerprint, puzzles)| shelf::keep(&folder, fingerprint, puzzles));
        let format = if state.holds_only_classics() { FORMAT_OF_CLASSICS } else { FORMAT };
        format.save(&files[0].path, state)?;
        // Only now is the content of the other files safe in ours.
        for merged in files.drain(1..) {
            let _ = fs::remove_file(&merged.path);
        }
        shelved
    };
    found.sort_by_key(|&(written, _)| written);
    let states = found.into_iter().map(|(_, state)| state).collect();
    Ok(Recovered { writer: DebouncedWriter::start(save, failed)?, states, set_aside })
}
