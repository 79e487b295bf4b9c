//! Where results go: standard output, or a file that is replaced in one step.

use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::backup::{self, IsInput};
use super::chunk::{Loss, ReadSummary};
use super::extension::{self, Content};
use super::report::{self, Failure, cause_of};
use crate::storage::AtomicFile;

/// A writer whose errors name the file, so that `?` makes a [`Failure`] of them.
pub(super) struct Output {
    path: Option<PathBuf>,
    content: Content,
    writer: BufWriter<Target>,
}

/// How much of the input can be had back from the output.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Holds {
    /// Not every puzzle.
    Less,
    /// The clues or the solution of every puzzle.
    Grids,
    /// The player's digits, pencil marks and colours too.
    Games,
}

enum Target {
    Stdout(io::Stdout),
    File(AtomicFile),
}

/// The file that an `--output` option names; `-` is none.
pub(super) fn file_named(option: Option<&Path>) -> Option<&Path> {
    option.filter(|path| path.as_os_str() != "-")
}

impl Output {
    pub(super) fn open(option: Option<&Path>, content: Content) -> Result<Self, Failure> {
        let path = file_named(option);
        let target = match path {
            Some(path) => Target::File(AtomicFile::create(path).map_err(|error| write_error(Some(path), &error))?),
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

    /// Puts the file in place.
    pub(super) fn commit(self) -> Result<(), Failure> {
        let done = self.writer.into_inner().map_err(io::IntoInnerError::into_error).and_then(|target| match target {
            Target::Stdout(mut stdout) => stdout.flush(),
            Target::File(file) => file.commit(),
        });
        done.map_err(|error| write_error(self.path.as_deref(), &error))?;
        self.path.and_then(|path| extension::mismatch(&path, self.content)).inspect(|warning| report::warn(warning));
        Ok(())
    }

    /// Puts the file in place without losing what it held.
    ///
    /// It stays as it was if reading went wrong and it is or may be the input. It is kept under another name if it is
    /// the input and the output `holds` less.
    pub(super) fn commit_after(mut self, read: ReadSummary, inputs: &[PathBuf], holds: Holds) -> Result<(), Failure> {
        let is_nothing = read.puzzles == 0 && read.loss != Loss::None;
        let has_content = |path: &PathBuf| fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0);
        let Some(path) = self.path.clone().filter(has_content) else {
            return if is_nothing && self.path.is_some() { Ok(()) } else { self.commit() };
        };
        let (name, is_input) = (path.display(), backup::is_input(&path, inputs));
        if is_nothing || read.loss == Loss::CutShort || (read.loss == Loss::Damaged && is_input != IsInput::No) {
            return Err(Failure::new(format!("{name} was left as it was, since not all input could be read")));
        }
        let lost = match holds {
            _ if read.has_picture => "the picture",
            Holds::Less => "all its puzzles",
            Holds::Grids if read.has_play => "the player's work",
            Holds::Grids | Holds::Games => return self.commit(),
        };
        if is_input == IsInput::Yes
            || (is_input == IsInput::Perhaps && backup::could_have_been_read(&path, read.has_picture))
        {
            self.flush()?;
            let kept = backup::keep(&path).map_err(|error| {
                Failure::new(format!("{name} was left as it was, since no copy could be kept: {}", cause_of(&error)))
            })?;
            report::warn(format_args!(
                "the new {name} does not hold {lost}; the old file is kept as {}",
                kept.display()
            ));
        }
        self.commit()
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
