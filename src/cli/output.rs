//! Where results go: standard output, or a file that is replaced in one step.

use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::chunk::{InputLoss, ReadSummary};
use super::extension::{self, Content};
use super::input;
use super::report::{self, Failure, cause_of};
use crate::storage::Draft;

/// A writer whose errors name the file, so that `?` makes a [`Failure`] of them.
pub(super) struct Output {
    path: Option<PathBuf>,
    content: Content,
    writer: BufWriter<Target>,
}

enum Target {
    Stdout(io::Stdout),
    File(Draft),
}

/// The file that an `--output` option names; `-` is none.
pub(super) fn file_named(option: Option<&Path>) -> Option<&Path> {
    option.filter(|path| path.as_os_str() != "-")
}

impl Output {
    pub(super) fn open(option: Option<&Path>, content: Content) -> Result<Self, Failure> {
        let path = file_named(option);
        let target = match path {
            Some(path) => Target::File(Draft::create(path).map_err(|error| write_error(Some(path), &error))?),
            None => Target::Stdout(io::stdout()),
        };
        Ok(Self { path: path.map(Path::to_owned), content, writer: BufWriter::with_capacity(1 << 15, target) })
    }

    /// Writes all of `bytes` to standard output.
    pub(super) fn print(bytes: &[u8]) -> Result<(), Failure> {
        let mut output = Self::open(None, Content::Text)?;
        output.write_all(bytes)?;
        output.commit()
    }

    /// Puts the file in place, and says so if the old one had to be kept beside it.
    pub(super) fn commit(self) -> Result<(), Failure> {
        let done = self.writer.into_inner().map_err(io::IntoInnerError::into_error).and_then(|target| match target {
            Target::Stdout(mut stdout) => stdout.flush().map(|()| None),
            Target::File(draft) => draft.commit(),
        });
        let kept = done.map_err(|error| write_error(self.path.as_deref(), &error))?;
        let Some(path) = self.path else { return Ok(()) };
        if let Some(kept) = kept {
            let (name, kept) = (path.display(), kept.display());
            report::warn(format_args!("the new {name} lacks some of what it held; the old file is kept as {kept}"));
        }
        if let Some(warning) = extension::mismatch(&path, self.content) {
            report::warn(warning);
        }
        Ok(())
    }

    /// The same, but an old file stays as it was if reading was cut short, or went wrong in what may be that file.
    pub(super) fn commit_after(self, read: ReadSummary, inputs: &[PathBuf]) -> Result<(), Failure> {
        let Some(path) = self.path.as_deref().filter(|_| read.loss != InputLoss::None) else { return self.commit() };
        let has_content = fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0);
        if has_content && (read.puzzles == 0 || read.loss == InputLoss::CutShort || input::may_be_among(path, inputs)) {
            let name = path.display();
            return Err(Failure::new(format!("{name} was left as it was, since not all input could be read")));
        }
        if read.puzzles == 0 { Ok(()) } else { self.commit() }
    }
}

/// A failure to write, with the name of the file.
///
/// If nobody reads the output any more, it ends the process quietly. Other threads may be deep in a
/// search or waiting for input, so it cannot wait for them.
fn write_error(path: Option<&Path>, error: &io::Error) -> io::Error {
    if error.kind() == ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
    let name = path.map_or("standard output".into(), Path::to_string_lossy);
    io::Error::new(error.kind(), format!("cannot write {name}: {}", cause_of(error)))
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| write_error(self.path.as_deref(), &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| write_error(self.path.as_deref(), &error))
    }
}

impl Write for Target {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stdout(stdout) => stdout.write(bytes),
            Self::File(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Stdout(stdout) => stdout.flush(),
            Self::File(file) => file.flush(),
        }
    }
}
