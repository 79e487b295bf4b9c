//! Writing any number of puzzles, one at a time.

use std::io::{self, Write};

use super::layout::Layout;
use super::own::{FORMAT_NAME, VERSION};
use crate::puzzle::Puzzle;

/// Writes a collection without holding it in memory. It does not buffer.
///
/// With one puzzle, the output is that of [`Layout::text`].
pub struct Writer<W> {
    output: W,
    layout: Layout,
    count: u64,
    /// In JSON the first puzzle waits, since one alone is written in another form than many.
    first: Option<Puzzle>,
}

impl<W: Write> Writer<W> {
    /// A writer that has written nothing yet.
    pub fn new(output: W, layout: Layout) -> Self {
        Self { output, layout, count: 0, first: None }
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
                    self.open_collection()?;
                    serde_json::to_writer(&mut self.output, &first)?;
                }
                self.output.write_all(b",\n")?;
                Ok(serde_json::to_writer(&mut self.output, puzzle)?)
            }
            layout => {
                if self.count > 1 && !layout.is_one_line() {
                    self.output.write_all(b"\n")?;
                }
                self.output.write_all(layout.text(puzzle).as_bytes())
            }
        }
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
            if self.count == 0 {
                self.open_collection()?;
            }
            self.output.write_all(b"\n]}\n")?;
        }
        self.output.flush()?;
        Ok(self.output)
    }

    fn open_collection(&mut self) -> io::Result<()> {
        writeln!(self.output, r#"{{"format": "{FORMAT_NAME}", "version": {VERSION}, "puzzles": ["#)
    }
}
