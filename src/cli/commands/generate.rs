//! `generate`

use std::io::Write;
use std::ops::Range;
use std::time::Duration;

use clap::Args;
use serde::Serialize;

use crate::cli::export::Exporter;
use crate::cli::export_options::{Export, To};
use crate::cli::options::{self, Results, named};
use crate::cli::pipeline::Pipeline;
use crate::cli::progress::Indicator;
use crate::cli::report::{self, Failure, Status};
use crate::cli::session::{Answers, FEW};
use crate::explain::{Level, Rating, Technique};
use crate::format::Puzzle;
use crate::generate::{Aim, Generator, LEVELS, PATIENCE};
use crate::grid::{Cell, CellSet, Grid, Symmetry};
use crate::select::Span;
use crate::solver::Deadline;

#[derive(Args)]
pub(in crate::cli) struct Generate {
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// How hard they are [default: medium, or any with --pattern]
    #[arg(long, group = "aim", value_parser = named(&LEVELS, Level::name))]
    level: Option<Level>,
    /// Rise through the levels, in four equal parts
    #[arg(long, group = "aim")]
    rising: bool,
    /// Rated in this range, such as 6.5-7.2
    #[arg(long, group = "aim", value_name = "RANGE", value_parser = options::ratings, allow_hyphen_values = true)]
    rating: Option<Span<Rating>>,
    /// Whose hints use this technique and nothing harder, such as swordfish or "Hidden pair"
    #[arg(long, group = "aim", value_name = "NAME")]
    technique: Option<Technique>,
    /// Put the clues in just these cells: 81 characters, . for a blank and anything else for a clue
    #[arg(long, value_name = "CELLS", conflicts_with = "symmetry", value_parser = pattern, allow_hyphen_values = true)]
    pattern: Option<CellSet>,
    /// The symmetry of the clues; the bare option means the default
    #[arg(long, num_args = 0..=1, value_parser = named(Symmetry::ALL, Symmetry::name))]
    #[arg(default_value = Symmetry::default().name(), default_missing_value = Symmetry::default().name())]
    symmetry: Symmetry,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop after so many seconds in all, and keep what was found [default: 60 for a pattern, rating or technique]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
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
        let generator = Generator::aiming_at(self.aim(), seed).map_err(Failure::new)?.symmetry(self.symmetry);
        let generator = self.pattern.map_or(Ok(generator), |cells| generator.pattern(cells)).map_err(Failure::new)?;
        if self.pattern == Some(CellSet::ALL) {
            report::warn("every cell of the pattern is a clue; only . stands for a blank");
        }
        if self.export.to == Some(To::Ps) {
            return Err(Failure::new("the format `ps` holds only killers, and `generate` makes classics"));
        }
        let mut exporter = Exporter::open(&self.export, &self.results, true)?;
        if let Exporter::Drawing(drawing, _) = &exporter {
            drawing.check_count(self.count)?;
        }
        let made = self.make(generator, |grids| match &mut exporter {
            Exporter::JsonLines(output) => {
                let mut answers = Answers::default();
                grids.iter().for_each(|grid| answers.json(&self.json(&generator, grid, seed)));
                output.write_all(&answers.text)?;
                Ok(output.flush()?)
            }
            exporter => exporter.add(grids.into_iter().map(Puzzle::from).collect()),
        })?;
        if made < self.count {
            report::warn(format_args!(
                "time ran out with {made} of {} puzzles found; --timeout gives more",
                self.count
            ));
        }
        // A file stays as it was if nothing was found.
        if made > 0 || self.count == 0 {
            exporter.finish()?.commit()?;
        }
        Ok(Status::answered_if(made == self.count))
    }

    fn aim(&self) -> Aim {
        let asked = [
            self.level.map(Aim::Level),
            self.rising.then_some(Aim::Rising(self.count)),
            self.rating.map(Aim::Rating),
            self.technique.map(Aim::Technique),
            self.pattern.map(|_| Aim::Any),
        ];
        asked.into_iter().flatten().next().unwrap_or(Aim::Level(Level::Medium))
    }

    fn json(&self, generator: &Generator, grid: &Grid, seed: u64) -> Json {
        let level = generator.level_of(grid, &Deadline::never());
        let symmetry = self.pattern.map_or(self.symmetry, Symmetry::of);
        Json { puzzle: grid.to_string(), level: level.name(), symmetry: symmetry.name(), seed }
    }

    /// Makes the puzzles on all cores, and hands them to `write` in order. Gives how many there were.
    fn make(
        &self,
        generator: Generator,
        mut write: impl FnMut(Vec<Grid>) -> Result<(), Failure> + Send,
    ) -> Result<u64, Failure> {
        let timeout = self.timeout.or(generator.may_be_rare().then_some(PATIENCE));
        let deadline = timeout.map_or(Deadline::never(), Deadline::after);
        let length = Some(self.count).filter(|&count| count > 1);
        let progress = if Indicator::is_possible() { Indicator::shown(length) } else { Indicator::hidden() };
        let (mut started, mut done) = (0_u64, 0);
        let take = |most: usize| {
            let numbers = started..self.count.min(started.saturating_add(most as u64));
            started = numbers.end;
            Some(numbers).filter(|numbers| !numbers.is_empty() && !deadline.has_passed())
        };
        let work = |numbers: Range<u64>| numbers.filter_map(|number| generator.puzzle(number, &deadline)).collect();
        Pipeline { threads: self.results.threads(), largest_piece: FEW }.run(take, work, |grids: Vec<Grid>| {
            done += grids.len() as u64;
            progress.advance(grids.len(), done);
            progress.aside(|| write(grids))
        })?;
        Ok(done)
    }
}

/// Line breaks do not count, so a pattern may come from a file of nine rows.
fn pattern(text: &str) -> Result<CellSet, String> {
    let marks: Vec<char> = text.chars().filter(|mark| !matches!(mark, '\r' | '\n')).collect();
    match marks.len() {
        81 => Ok(Cell::all().filter(|cell| marks[cell.index()] != '.').collect()),
        count => Err(format!("expected 81 characters, and there are {count}")),
    }
}
