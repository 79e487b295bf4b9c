//! The only way in which a user's file is written, so that one rule for overwriting holds for all.
//!
//! An old file goes only if [`loss`] finds that nothing goes with it. Otherwise it is kept beside the new one.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Component, Path, PathBuf, Prefix};

use super::atomic::{Replacement, folder_of};
#[cfg(feature = "gui")]
use super::fingerprint::Fingerprint;
use super::loss::{Loss, Seen, is_same, loss};

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;
/// The bytes of a name, less room for `.old-999999`.
const MOST_NAME_BYTES: usize = 255 - 11;
/// How often a commit looks again at a file that changes while it is looked at.
const MOST_LOOKS: usize = 3;

/// A file being written. The path keeps its old content until [`Draft::commit`]. Dropping it instead discards it.
pub(crate) struct Draft {
    /// A file that the system removes however the process ends. Or the pipe or device that the path names, which has
    /// no old content and must not be renamed over.
    file: File,
    /// Where it is to go, unless it is such a device.
    destination: Option<PathBuf>,
    seen: Option<Seen>,
}

impl Draft {
    /// Starts to write `path`. A link is followed, and a file that we may not write is refused.
    pub(crate) fn create(path: &Path) -> io::Result<Self> {
        let open = || OpenOptions::new().write(true).open(path);
        let direct = || Ok(Self { file: open()?, destination: None, seen: None });
        if is_windows_device(&std::path::absolute(path)?) {
            return direct();
        }
        // The folder's permissions would let us replace a file whose own do not.
        let is_protected = || open().is_err_and(|error| error.kind() == ErrorKind::PermissionDenied);
        match fs::metadata(path) {
            Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(old) if !old.is_file() => return direct(),
            Ok(old) if old.permissions().readonly() || is_protected() => return Err(ErrorKind::PermissionDenied.into()),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        let path = behind_links(path);
        // A `Replacement` has a name, and Ctrl-C would leave it behind. So that exists only during the commit.
        Ok(Self { file: tempfile::tempfile_in(folder_of(&path))?, destination: Some(path), seen: None })
    }

    /// The same draft, for a file that the window has read or written before.
    #[cfg(feature = "gui")]
    pub(crate) fn over(self, seen: Option<Seen>) -> Self {
        Self { seen, ..self }
    }

    /// That of what has been written, unless that went to a device.
    #[cfg(feature = "gui")]
    pub(crate) fn fingerprint(&self) -> Option<Fingerprint> {
        self.destination.as_ref().and_then(|_| Fingerprint::of_file(&self.file).ok())
    }

    /// Why the old file would have to be kept if the draft were committed now, for a caller that would rather ask.
    pub(crate) fn loss(&self) -> io::Result<Option<Loss>> {
        let old = self.destination.as_deref().filter(|path| path.is_file());
        old.map_or(Ok(None), |old| loss(old, &self.file, self.seen))
    }

    /// Puts what was written in the old file's place. Gives the name under which that was kept, if it had to be.
    pub(crate) fn commit(self) -> io::Result<Option<PathBuf>> {
        let Some(path) = &self.destination else { return Ok(None) };
        let replacement = Replacement::of(path, |copy| copy_all(&self.file, copy))?;
        let state = || fs::metadata(path).ok().map(|old| (old.len(), old.modified().ok()));
        let mut kept = None;
        for _ in 0..MOST_LOOKS {
            let before = state();
            if self.loss()?.is_some() {
                kept = Some(keep(path)?);
            }
            if state() == before {
                return replacement.put_at(path).map(|()| kept);
            }
        }
        Err(io::Error::new(ErrorKind::ResourceBusy, "another program is writing it"))
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

fn copy_all(mut from: &File, to: &mut File) -> io::Result<()> {
    from.rewind()?;
    io::copy(&mut from, to).map(drop)
}

/// Keeps `list.txt` as `list.old.txt`, or if that is taken as `list.old-2.txt` and so on. One copy of it is enough.
fn keep(path: &Path) -> io::Result<PathBuf> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let (stem, extension) =
        name.split_at(name.rfind('.').filter(|&at| at > 0 && name.len() - at < 32).unwrap_or(name.len()));
    let start = format!("{}.old", &stem[..stem.floor_char_boundary(MOST_NAME_BYTES - extension.len())]);
    let old = File::open(path)?;
    for entry in fs::read_dir(folder_of(path)).into_iter().flatten().flatten() {
        let other = entry.file_name().to_string_lossy().into_owned();
        let is_copy = other.starts_with(&start) && other != name && entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_copy && File::open(entry.path()).and_then(|copy| is_same(&copy, &old)).unwrap_or(false) {
            return Ok(path.with_file_name(entry.file_name()));
        }
    }
    let mut copy = Replacement::of(path, |copy| {
        copy_all(&old, copy)?;
        let _ = old.metadata()?.modified().and_then(|time| copy.set_modified(time));
        Ok(())
    })?;
    let (mut kept, mut number) = (path.with_file_name(format!("{start}{extension}")), 1);
    while let Some(again) = copy.put_at_new(&kept)? {
        number += 1;
        (copy, kept) = (again, path.with_file_name(format!("{start}-{number}{extension}")));
    }
    Ok(kept)
}

/// Whether an absolute path is such as `\\.\NUL`, which `NUL` stands for, or a named pipe. These have no metadata.
fn is_windows_device(path: &Path) -> bool {
    let Some(Component::Prefix(prefix)) = path.components().next() else { return false };
    // `\\.\C:` starts the path of an ordinary file.
    matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.as_encoded_bytes().ends_with(b":"))
}

/// Where `path` leads, even if the last link dangles.
pub(super) fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}
