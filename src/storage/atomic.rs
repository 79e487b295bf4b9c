//! Replacing a file in one step, so that a failure or a kill leaves the old one whole.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{Component, Path, PathBuf, Prefix};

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
        let direct = || Ok(Self { file: OpenOptions::new().write(true).open(path)?, destination: None });
        let whole = std::path::absolute(path)?;
        if is_windows_device(&whole) {
            return direct();
        }
        match fs::metadata(path) {
            Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(old) if !old.is_file() => return direct(),
            Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
        let path = behind_links(&whole);
        // The draft that `replace` makes has a name except on Linux, and Ctrl-C would leave it behind. So that one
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
        self.file.rewind()?;
        replace(&destination, &mut self.file)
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

#[cfg(not(windows))]
fn replace(destination: &Path, content: &mut File) -> io::Result<()> {
    let mut replacement = atomic_write_file::AtomicWriteFile::open(destination)?;
    io::copy(content, replacement.as_file_mut())?;
    replacement.commit()
}

/// Windows replaces no file that another program holds open. `AtomicWriteFile` tries once, and then leaves its draft.
#[cfg(windows)]
fn replace(destination: &Path, content: &mut File) -> io::Result<()> {
    use std::os::windows::fs::OpenOptionsExt;

    /// Pauses in milliseconds, a second in all. A virus scanner or an indexer soon lets go; a spreadsheet never does.
    const PAUSES: [u64; 7] = [10, 20, 40, 80, 150, 300, 400];
    const ERROR_SHARING_VIOLATION: i32 = 32;

    let is_shared = |error: &io::Error| error.raw_os_error() == Some(ERROR_SHARING_VIOLATION);
    let folder = destination.parent().ok_or(ErrorKind::IsADirectory)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    io::copy(content, &mut draft)?;
    draft.as_file().sync_all()?;
    let draft = draft.into_temp_path();
    let mut pauses = PAUSES.into_iter();
    loop {
        let Err(error) = fs::rename(&draft, destination) else { return Ok(()) };
        match pauses.next().filter(|_| is_shared(&error) || error.kind() == ErrorKind::PermissionDenied) {
            Some(pause) => std::thread::sleep(std::time::Duration::from_millis(pause)),
            None => {
                // The rename says "access denied" for an open file and for a protected one. Opening tells them apart.
                let alone = OpenOptions::new().read(true).share_mode(0).open(destination);
                let is_held = is_shared(&error) || alone.is_err_and(|error| is_shared(&error));
                let held = || io::Error::new(ErrorKind::ResourceBusy, "another program has it open");
                return Err(if is_held { held() } else { error });
            }
        }
    }
}

/// Whether an absolute path is such as `\\.\NUL`, which `NUL` stands for, or a named pipe. These have no metadata.
fn is_windows_device(path: &Path) -> bool {
    let Some(Component::Prefix(prefix)) = path.components().next() else { return false };
    // `\\.\C:` starts the path of an ordinary file.
    matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.as_encoded_bytes().ends_with(b":"))
}

/// Where `path` leads, even if the last link dangles.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}
