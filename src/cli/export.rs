//! Writing puzzles out, for `convert` and `generate`: as text while they come, or drawn once all are there.

use std::io::{self, IsTerminal, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::drawing::{self, Drawing};
use super::options::Results;
use super::output::{self, Output};
use super::report::Failure;
use crate::format::{Layout, Puzzle, Writer};

/// The options that say what to write.
#[derive(Args)]
pub(super) struct Export {
    /// What to write [default: what the extension of --output stands for, else line]
    #[arg(long, value_name = "LAYOUT", conflicts_with = "json")]
    to: Option<To>,
    /// The size of a PDF's pages
    #[arg(long, default_value = "a4", ignore_case = true, help_heading = "PDF")]
    pub(super) paper: Paper,
    /// Puzzles on each page of a booklet [default: 4]
    #[arg(long, value_name = "N", help_heading = "PDF")]
    #[arg(value_parser = PossibleValuesParser::new(["1", "2", "4", "6"]).try_map(|count| count.parse::<usize>()))]
    pub(super) per_page: Option<usize>,
    /// The heading of a booklet's pages
    #[arg(long, value_name = "TEXT", help_heading = "PDF")]
    pub(super) title: Option<String>,
    /// End with the solutions, as a booklet of several puzzles does anyway
    #[arg(long, help_heading = "PDF")]
    pub(super) solutions: bool,
    /// Leave the solutions out of a booklet
    #[arg(long, conflicts_with = "solutions", help_heading = "PDF")]
    pub(super) no_solutions: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum To {
    /// 81 characters a puzzle
    Line,
    /// Nine rows in a frame
    Grid,
    /// Nine bare rows
    Sdk,
    /// Nine rows with commas
    Csv,
    /// Nine rows with tabs, for a spreadsheet
    Tsv,
    /// A frame with the candidates of each open cell
    Candidates,
    /// Our own format, which also keeps names, the player's digits and pencil marks
    Json,
    /// A vector picture of one puzzle
    Svg,
    /// A picture of one puzzle
    Png,
    /// A page with one puzzle, or a booklet of several
    Pdf,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Paper {
    A4,
    Letter,
}

/// Takes puzzles and writes them.
pub(super) enum Exporter<'a> {
    Text(Box<Writer<Output>>),
    Drawing(Drawing<'a>, Output),
}

impl Export {
    pub(super) fn to(&self, results: &Results) -> To {
        let extension = results.output.as_deref().and_then(|path| path.extension()?.to_str());
        let implied = extension.filter(|_| !results.json).and_then(|name| To::from_str(name, true).ok());
        self.to.or(implied).unwrap_or(To::Line)
    }

    pub(super) fn open(&self, results: &Results) -> Result<Exporter<'_>, Failure> {
        let path = results.output.as_deref();
        let layout = match self.to(results) {
            To::Line => Layout::Line,
            To::Grid => Layout::Grid,
            To::Sdk => Layout::Sdk,
            To::Csv => Layout::Csv,
            To::Tsv => Layout::Cells,
            To::Candidates => Layout::Candidates,
            To::Json => Layout::Json,
            To::Png | To::Pdf if output::file_named(path).is_none() && io::stdout().is_terminal() => {
                return Err(Failure::new("a PNG or PDF cannot be shown in a terminal; name a file with -o"));
            }
            to => return Ok(Exporter::Drawing(drawing::start(to, self)?, Output::open(path)?)),
        };
        Ok(Exporter::Text(Box::new(Writer::new(Output::open(path)?, layout))))
    }
}

impl Exporter<'_> {
    pub(super) fn add(&mut self, puzzles: Vec<Puzzle>) -> Result<(), Failure> {
        match self {
            Self::Text(writer) => {
                puzzles.iter().try_for_each(|puzzle| writer.write(puzzle))?;
                Ok(writer.flush()?)
            }
            Self::Drawing(drawing, _) => drawing.add(puzzles),
        }
    }

    /// Writes what is left, and gives back the output to be committed.
    pub(super) fn finish(self) -> Result<Output, Failure> {
        match self {
            Self::Text(writer) => Ok(writer.finish()?),
            Self::Drawing(drawing, mut output) => {
                output.write_all(&drawing.finish()?)?;
                Ok(output)
            }
        }
    }
}
