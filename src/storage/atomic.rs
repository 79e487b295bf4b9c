//! Replacing a file in one step, so that a failure or a kill leaves the old one whole.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// A file being written. The path keeps its old content until [`AtomicFile::commit`].
pub(crate) enum AtomicFile {
    Replacement {
        draft: NamedTempFile,
        path: PathBuf,
    },
    /// A pipe or a device, which has no old content and must not be renamed over.
    Stream(File),
}

impl AtomicFile {
    /// Starts to write `path`. A link is followed, and an existing file keeps its permissions.
    pub(crate) fn create(path: &Path) -> io::Result<Self> {
        let old = match fs::metadata(path) {
            Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(old) if !old.is_file() => return OpenOptions::new().write(true).open(path).map(Self::Stream),
            Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
            Ok(old) => Some(old),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let path = behind_links(&std::path::absolute(path)?);
        let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
        // Opened by hand, since `tempfile` would make it private and put its random name in errors.
        let open = |draft: &Path| OpenOptions::new().write(true).create_new(true).open(draft);
        let draft = tempfile::Builder::new().prefix(".sudoku-calc-").suffix(".tmp").make_in(folder, open)?;
        if let Some(old) = old {
            // Some file systems have no permissions to set; the content matters more.
            let _ = draft.as_file().set_permissions(old.permissions());
        }
        Ok(Self::Replacement { draft, path })
    }

    /// Writes all of `bytes` to `path` in one step.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = Self::create(path)?;
        file.write_all(bytes)?;
        file.commit()
    }

    /// Puts what was written in the old file's place. Dropping the value instead discards it.
    pub(crate) fn commit(self) -> io::Result<()> {
        if let Self::Replacement { draft, path } = self {
            draft.as_file().sync_all()?;
            draft.persist(&path).map_err(|failure| failure.error)?;
            // The rename is done. Syncing the folder hastens it to disk where the system allows that.
            if let Some(Ok(folder)) = path.parent().map(File::open) {
                let _ = folder.sync_all();
            }
        }
        Ok(())
    }

    fn file(&mut self) -> &mut File {
        match self {
            Self::Replacement { draft, .. } => draft.as_file_mut(),
            Self::Stream(file) => file,
        }
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file().flush()
    }
}

/// Where `path` leads, even if the last link dangles.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}
