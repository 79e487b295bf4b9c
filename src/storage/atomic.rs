//! Replacing a file in one step, so that a failure or a kill leaves the old one whole.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Seek};
use std::path::Path;

use tempfile::NamedTempFile;

/// Content that is safely on disk, under a hidden name in the folder where it is to go. Dropping it removes it.
pub(super) struct Replacement {
    file: NamedTempFile,
    has_old_owners: bool,
}

/// The folder that `path` is in.
pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

impl Replacement {
    /// What `write` writes, beside `path` and with the owner, group and mode of the file that is there.
    pub(super) fn of(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<Self> {
        let create = |name: &Path| OpenOptions::new().read(true).write(true).create_new(true).open(name);
        let mut file = tempfile::Builder::new().make_in(folder_of(path), create)?;
        let has_old_owners = fs::metadata(path).map_or(true, |old| imitate(file.as_file(), &old));
        write(file.as_file_mut())?;
        file.as_file().sync_all()?;
        Ok(Self { file, has_old_owners })
    }

    /// Gives it a name that no file has yet, or else gives it back.
    pub(super) fn put_at_new(self, path: &Path) -> io::Result<Option<Self>> {
        match self.file.persist_noclobber(path) {
            Ok(_) => Ok(None),
            Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => {
                Ok(Some(Self { file: failed.file, has_old_owners: self.has_old_owners }))
            }
            Err(failed) => Err(failed.error),
        }
    }

    /// Puts it in the place of whatever is at `path`.
    pub(super) fn put_at(self, path: &Path) -> io::Result<()> {
        if !self.has_old_owners {
            return self.pour_into(path);
        }
        rename(&self.file.into_temp_path(), path)?;
        // This makes the new name outlast a power cut. Not every system can do it.
        let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// Writes into the old file, which so keeps its owners. That is not one step, so our copy stays until it is done.
    fn pour_into(mut self, path: &Path) -> io::Result<()> {
        let mut old = OpenOptions::new().write(true).open(path)?;
        self.file.rewind()?;
        let poured = io::copy(&mut self.file, &mut old).and_then(|length| old.set_len(length));
        poured.and_then(|()| old.sync_all()).map_err(|error| {
            self.file.disable_cleanup(true);
            io::Error::other(format!("{}; what it should hold is in {}", error.kind(), self.file.path().display()))
        })
    }
}

/// Gives `file` the owner, group and mode of `old`, as far as we may. True if it has that owner and group.
#[cfg(unix)]
fn imitate(file: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};

    // Some file systems have neither owners nor modes.
    let _ = fchown(file, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(file, None, Some(old.gid())));
    let _ = file.set_permissions(old.permissions());
    file.metadata().is_ok_and(|new| (new.uid(), new.gid()) == (old.uid(), old.gid()))
}

#[cfg(not(unix))]
fn imitate(_: &File, _: &Metadata) -> bool {
    true
}

#[cfg(not(windows))]
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// Windows replaces no file that another program holds open.
#[cfg(windows)]
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    /// Pauses in milliseconds, a second in all. A virus scanner or an indexer soon lets go; a spreadsheet never does.
    const PAUSES: [u64; 7] = [10, 20, 40, 80, 150, 300, 400];
    const ERROR_SHARING_VIOLATION: i32 = 32;

    // Windows says "access denied" for an open file too, and a protected one was refused before this.
    let is_held = |error: &io::Error| {
        error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) || error.kind() == ErrorKind::PermissionDenied
    };
    for pause in PAUSES {
        match fs::rename(from, to) {
            Err(error) if is_held(&error) => std::thread::sleep(std::time::Duration::from_millis(pause)),
            done => return done,
        }
    }
    Err(io::Error::new(ErrorKind::ResourceBusy, "another program has it open"))
}
