//! Keeping the open grid on disk, so that it outlives a crash, a kill or a quit.
//!
//! Each window holds a lock on a numbered file. The system releases the lock however the program ends, so
//! the next start takes over every file that it can lock, and leaves those of open windows alone.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::debounced::{DebouncedWriter, OnFailure};
use super::versioned::{Format, Loaded};

const FORMAT: Format = Format { name: "sudoku-calc-recovery", version: 1 };
/// The most windows that can be open at once, each with its recovery file.
const MOST_WINDOWS: usize = 64;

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
pub(crate) fn start<T>(folder: &Path, failed: OnFailure) -> io::Result<Recovered<T>>
where
    T: Serialize + DeserializeOwned + Send + 'static,
{
    fs::create_dir_all(folder)?;
    let mut files = Vec::new();
    let mut found = Vec::new();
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
    let save = move |state: &T| {
        FORMAT.save(&files[0].path, state)?;
        // Only now is the content of the other files safe in ours.
        for merged in files.drain(1..) {
            let _ = fs::remove_file(&merged.path);
        }
        Ok(())
    };
    found.sort_by_key(|&(written, _)| written);
    let states = found.into_iter().map(|(_, state)| state).collect();
    Ok(Recovered { writer: DebouncedWriter::start(save, failed)?, states, set_aside })
}
