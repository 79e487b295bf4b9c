//! `generate`

use std::io::Write;
use std::ops::Range;

use clap::Args;
use serde::Serialize;

use crate::cli::export::Exporter;
use crate::cli::export_options::Export;
use crate::cli::extension::Content;
use crate::cli::options::{Results, named};
use crate::cli::output::Output;
use crate::cli::pipeline::Pipeline;
use crate::cli::progress::Indicator;
use crate::cli::report::{Failure, Status};
use crate::cli::session::{Answers, FEW};
use crate::explain::Level;
use crate::format::Puzzle;
use crate::generate::{Generator, LEVELS};
use crate::grid::{Grid, Symmetry};
use crate::solver::Deadline;

#[derive(Args)]
pub(in crate::cli) struct Generate {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// How hard they are
    #[arg(long, default_value = Level::Medium.name(), value_parser = named(&LEVELS, Level::name))]
    level: Level,
    /// The symmetry of the clues; the bare option means the default
    #[arg(long, num_args = 0..=1, value_parser = named(Symmetry::ALL, Symmetry::name))]
    #[arg(default_value = Symmetry::default().name(), default_missing_value = Symmetry::default().name())]
    symmetry: Symmetry,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    results: Results,
    #[command(flatten)]
    export: Export,
}

#[derive(Serialize)]
struct Json {
    puzzle: String,
    level: &'static str,
    symmetry: &'static str,
    seed: u64,
}

impl Generate {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        // Any program that reads JSON can hold a seed this small exactly.
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..1 << 53));
        let output = if self.results.json { self.write_json(seed)? } else { self.write_puzzles(seed)? };
        output.commit().map(|()| Status::Answered)
    }

    fn write_json(&self, seed: u64) -> Result<Output, Failure> {
        let mut output = Output::open(self.results.output.as_deref(), Content::JsonLines)?;
        let (level, symmetry) = (self.level.name(), self.symmetry.name());
        self.make(seed, |grids| {
            let mut answers = Answers::default();
            grids.iter().for_each(|grid| answers.json(&Json { puzzle: grid.to_string(), level, symmetry, seed }));
            output.write_all(&answers.text)?;
            Ok(output.flush()?)
        })?;
        Ok(output)
    }

    fn write_puzzles(&self, seed: u64) -> Result<Output, Failure> {
        let mut exporter = Exporter::open(&self.export, &self.results)?;
        if let Exporter::Drawing(drawing, _) = &exporter {
            drawing.check_count(self.count)?;
        }
        self.make(seed, |grids| exporter.add(grids.into_iter().map(Puzzle::from).collect()))?;
        exporter.finish()
    }

    /// Makes the puzzles on all cores, and hands them to `write` in order.
    fn make(&self, seed: u64, mut write: impl FnMut(Vec<Grid>) -> Result<(), Failure> + Send) -> Result<(), Failure> {
        let generator = Generator::new(self.level, seed).symmetry(self.symmetry);
        let progress = if Indicator::is_possible() { Indicator::shown(Some(self.count)) } else { Indicator::hidden() };
        let (mut started, mut done) = (0_u64, 0);
        let take = |most: usize| {
            let numbers = started..self.count.min(started.saturating_add(most as u64));
            started = numbers.end;
            Some(numbers).filter(|numbers| !numbers.is_empty())
        };
        let work =
            |numbers: Range<u64>| numbers.filter_map(|number| generator.puzzle(number, &Deadline::never())).collect();
        Pipeline { threads: self.results.threads(), largest_piece: FEW }.run(take, work, |grids: Vec<Grid>| {
            done += grids.len() as u64;
            progress.advance(grids.len(), done);
            progress.aside(|| write(grids))
        })
    }
}
