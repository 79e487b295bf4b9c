//! Where results go: standard output, or a file that is replaced in one step.

use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::chunk::{Harm, Tally};
use super::input;
use super::report::{Failure, cause_of};
use crate::storage::AtomicFile;

/// A writer whose errors name the file, so that `?` makes a [`Failure`] of them.
pub(super) struct Output {
    path: Option<PathBuf>,
    writer: BufWriter<Target>,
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
    pub(super) fn open(option: Option<&Path>) -> Result<Self, Failure> {
        let path = file_named(option);
        let target = match path {
            Some(path) => Target::File(AtomicFile::create(path).map_err(|error| worded(Some(path), &error))?),
            None => Target::Stdout(io::stdout()),
        };
        Ok(Self { path: path.map(Path::to_owned), writer: BufWriter::with_capacity(1 << 15, target) })
    }

    /// Writes all of `bytes` to standard output.
    pub(super) fn print(bytes: &[u8]) -> Result<(), Failure> {
        let mut output = Self::open(None)?;
        output.write_all(bytes)?;
        output.commit()
    }

    /// Puts the file in place.
    pub(super) fn commit(self) -> Result<(), Failure> {
        let done = self.writer.into_inner().map_err(io::IntoInnerError::into_error).and_then(|target| match target {
            Target::Stdout(mut stdout) => stdout.flush(),
            Target::File(file) => file.commit(),
        });
        done.map_err(|error| worded(self.path.as_deref(), &error).into())
    }

    /// Puts the file in place, unless reading went wrong and that would lose what the file holds.
    pub(super) fn commit_after(self, tally: Tally, inputs: &[PathBuf]) -> Result<(), Failure> {
        let Some(path) = self.path.as_deref().filter(|_| tally.harm != Harm::None) else {
            return self.commit();
        };
        let has_content = fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0);
        let place = fs::canonicalize(path).ok();
        // A pipe may well be fed from this very file.
        let may_be_input = |argument: &PathBuf| {
            let source = input::path_of(argument);
            fs::canonicalize(source).ok() == place || source != argument && !source.is_file()
        };
        if has_content
            && (tally.puzzles == 0 || tally.harm == Harm::CutShort || input::or_stdin(inputs).iter().any(may_be_input))
        {
            return Err(Failure::new(format!(
                "{} was left as it was, since not all input could be read",
                path.display()
            )));
        }
        if tally.puzzles == 0 { Ok(()) } else { self.commit() }
    }
}

/// Words a failure to write.
///
/// If nobody reads the output any more, it ends the process quietly. Other threads may be deep in a
/// search or waiting for input, so it cannot wait for them.
fn worded(path: Option<&Path>, error: &io::Error) -> io::Error {
    if error.kind() == ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
    let name = path.map_or("standard output".into(), Path::to_string_lossy);
    io::Error::new(error.kind(), format!("cannot write {name}: {}", cause_of(error)))
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| worded(self.path.as_deref(), &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| worded(self.path.as_deref(), &error))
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
