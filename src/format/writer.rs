//! Writing any number of puzzles, one at a time.

use std::io::{self, BufWriter, Seek, Write};

use tempfile::SpooledTempFile;

use super::layout::Layout;
use super::limits;
use super::own::{self, CLASSIC_VERSION, FORMAT_NAME, VERSION};
use crate::puzzle::Puzzle;

/// Writes a collection in bounded memory. With one puzzle, the output is that of [`Layout::text`].
///
/// It buffers only in JSON, whose version comes first and depends on every puzzle. Classics wait until a variant or the
/// end comes, and past a megabyte they wait in a temporary file.
pub struct Writer<W> {
    output: W,
    layout: Layout,
    count: u64,
    /// In JSON the first puzzle waits, since one alone is written in another form than many.
    first: Option<Puzzle>,
    /// The members of a collection whose version is not known yet.
    waiting: Option<BufWriter<SpooledTempFile>>,
    /// The version, once it has been written.
    version: Option<u64>,
}

impl<W: Write> Writer<W> {
    /// A writer that has written nothing yet.
    pub fn new(output: W, layout: Layout) -> Self {
        let waiting = (layout == Layout::Json).then(|| BufWriter::new(SpooledTempFile::new(limits::MEGABYTE)));
        Self { output, layout, count: 0, first: None, waiting, version: None }
    }

    /// Adds a puzzle.
    pub fn write(&mut self, puzzle: &Puzzle) -> io::Result<()> {
        self.count += 1;
        match self.layout {
            Layout::Json if self.count == 1 => {
                self.first = Some(puzzle.clone());
                Ok(())
            }
            Layout::Json => {
                if let Some(first) = self.first.take() {
                    self.write_member("", &first)?;
                }
                self.write_member(",\n", puzzle)
            }
            layout => {
                if self.count > 1 && !layout.is_one_line() {
                    self.output.write_all(b"\n")?;
                }
                self.output.write_all(layout.text(puzzle).as_bytes())
            }
        }
    }

    fn write_member(&mut self, separator: &str, puzzle: &Puzzle) -> io::Result<()> {
        if self.version != Some(VERSION) && own::version_for(puzzle) == VERSION {
            if self.version.is_some() {
                let advice = "give the input as a file, name the output with -o, or use --json";
                return Err(io::Error::other(format!(
                    "a variant cannot follow so many classics in a stream of JSON; {advice}"
                )));
            }
            self.open_collection(VERSION)?;
        }
        let output: &mut dyn Write = if let Some(waiting) = &mut self.waiting { waiting } else { &mut self.output };
        output.write_all(separator.as_bytes())?;
        output.write_all(&serde_json::to_vec(puzzle)?)
    }

    /// For a collection that may never end: makes it one of classics if many are waiting. A variant is then an error.
    pub(crate) fn stop_waiting(&mut self) -> io::Result<()> {
        let is_long = self.waiting.as_ref().is_some_and(|waiting| waiting.get_ref().is_rolled());
        if is_long { self.open_collection(CLASSIC_VERSION) } else { Ok(()) }
    }

    /// Flushes the output.
    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    /// Writes the ending, flushes, and gives the output back. Without this call the output is incomplete.
    pub fn finish(mut self) -> io::Result<W> {
        if let Some(only) = self.first.take() {
            self.output.write_all(Layout::Json.text(&only).as_bytes())?;
        } else if self.layout == Layout::Json {
            self.open_collection(CLASSIC_VERSION)?;
            self.output.write_all(b"\n]}\n")?;
        }
        self.output.flush()?;
        Ok(self.output)
    }

    /// Writes the start of the collection and the members that have waited, unless that has been done.
    fn open_collection(&mut self, version: u64) -> io::Result<()> {
        let Some(waiting) = self.waiting.take() else { return Ok(()) };
        let mut members = waiting.into_inner().map_err(io::IntoInnerError::into_error)?;
        members.rewind()?;
        self.version = Some(version);
        writeln!(self.output, r#"{{"format": "{FORMAT_NAME}", "version": {version}, "puzzles": ["#)?;
        io::copy(&mut members, &mut self.output).map(drop)
    }
}
