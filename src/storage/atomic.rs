//! Replacing a file in one step, so that a failure or a kill leaves the old one whole.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// A file being written. The path keeps its old content until [`AtomicFile::commit`].
pub(crate) struct AtomicFile {
    /// A draft that the system removes however the process ends. Or the pipe or device that the path names, which has
    /// no old content and must not be renamed over.
    file: File,
    /// Where the draft is to go.
    destination: Option<PathBuf>,
}

impl AtomicFile {
    /// Starts to write `path`. A link is followed, and an existing file keeps its permissions and owner.
    pub(crate) fn create(path: &Path) -> io::Result<Self> {
        match fs::metadata(path) {
            Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(old) if !old.is_file() => {
                return Ok(Self { file: OpenOptions::new().write(true).open(path)?, destination: None });
            }
            Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        let path = behind_links(&std::path::absolute(path)?);
        // The draft of `AtomicWriteFile` has a name except on Linux, and Ctrl-C would leave it behind. So that one
        // exists only during the commit.
        let draft = tempfile::tempfile_in(path.parent().ok_or(ErrorKind::IsADirectory)?)?;
        Ok(Self { file: draft, destination: Some(path) })
    }

    /// Writes all of `bytes` to `path` in one step.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = Self::create(path)?;
        file.write_all(bytes)?;
        file.commit()
    }

    /// Puts what was written in the old file's place. Dropping the value instead discards it.
    pub(crate) fn commit(mut self) -> io::Result<()> {
        let Some(destination) = self.destination else { return Ok(()) };
        let mut replacement = AtomicWriteFile::open(destination)?;
        self.file.rewind()?;
        io::copy(&mut self.file, replacement.as_file_mut())?;
        replacement.commit()
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Where `path` leads, even if the last link dangles.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}
