//! Writing puzzles out, for `convert`, `select` and `generate`: as text while they come, or drawn once all are there.

use std::io::{self, IsTerminal, Write};

use super::drawing::{self, Drawing};
use super::export_options::{Export, To};
use super::extension::{self, Content};
use super::options::Results;
use super::output::{self, Output};
use super::report::Failure;
use crate::format::{self, Puzzle, Writer};

/// Takes puzzles and writes them.
pub(super) enum Exporter<'a> {
    /// With whether someone may read the output while an endless input still runs.
    Text(Box<Writer<Output>>, bool),
    /// An object a line, for `--json`.
    JsonLines(Output),
    Drawing(Drawing<'a>, Output),
}

/// What to write: what `--to` says, else what the extension of `--output` stands for, else lines.
pub(super) fn chosen(export: &Export, results: &Results) -> To {
    let implied = results.output.as_deref().filter(|_| !results.json).and_then(extension::implied_by);
    export.to.or(implied).unwrap_or(To::Line)
}

impl<'a> Exporter<'a> {
    pub(super) fn open(export: &'a Export, results: &Results, may_be_endless: bool) -> Result<Self, Failure> {
        let (to, path) = (chosen(export, results), results.output.as_deref());
        if results.json {
            return Ok(Self::JsonLines(Output::open(path, Content::JsonLines)?));
        }
        if matches!(to, To::Png | To::Pdf) && output::file_named(path).is_none() && io::stdout().is_terminal() {
            return Err(Failure::new("a PNG or PDF cannot be shown in a terminal; name a file with -o"));
        }
        let open = || Output::open(path, Content::Puzzles(to));
        Ok(match to.layout() {
            Some(layout) => {
                Self::Text(Box::new(Writer::new(open()?, layout)), may_be_endless && output::file_named(path).is_none())
            }
            None => Self::Drawing(drawing::start(to, export)?, open()?),
        })
    }

    pub(super) fn add(&mut self, puzzles: Vec<Puzzle>) -> Result<(), Failure> {
        match self {
            Self::Text(writer, is_stream) => {
                puzzles.iter().try_for_each(|puzzle| writer.write(puzzle))?;
                if *is_stream {
                    writer.stop_waiting()?;
                }
                Ok(writer.flush()?)
            }
            Self::JsonLines(output) => {
                puzzles.iter().try_for_each(|puzzle| writeln!(output, "{}", format::json_line(puzzle)))?;
                Ok(output.flush()?)
            }
            Self::Drawing(drawing, _) => drawing.add(puzzles),
        }
    }

    /// Writes what is left, and gives back the output to be committed.
    pub(super) fn finish(self) -> Result<Output, Failure> {
        match self {
            Self::Text(writer, _) => Ok(writer.finish()?),
            Self::JsonLines(output) => Ok(output),
            Self::Drawing(drawing, mut output) => {
                output.write_all(&drawing.finish()?)?;
                Ok(output)
            }
        }
    }
}
