//! `generate`

use std::io::Write;
use std::ops::Range;
use std::time::Duration;

use clap::Args;
use serde::Serialize;

use crate::cli::chunk::{Refusal, line_of};
use crate::cli::export::{self, Exporter};
use crate::cli::export_options::{Export, To};
use crate::cli::options::{self, Results, named};
use crate::cli::pipeline::Pipeline;
use crate::cli::progress::Indicator;
use crate::cli::report::{self, Failure, Status};
use crate::cli::session::{Answers, FEW};
use crate::explain::{Level, Rating, Technique};
use crate::format::Puzzle;
use crate::generate::{Aim, Generator, Kind, LEVELS, PATIENCE, Series, Variant};
use crate::grid::{Cell, CellSet, Size, Symmetry};
use crate::select::Span;
use crate::solver::Deadline;
use crate::text::Language;

#[derive(Args)]
pub(in crate::cli) struct Generate {
    /// How many puzzles to make [default: one of each kind]
    #[arg(long, value_name = "N")]
    count: Option<u64>,
    /// Their rules; several, with commas between, share the count equally
    #[arg(long, value_delimiter = ',', default_value = "classic", ignore_case = true)]
    #[arg(value_parser = named(Variant::ALL, Variant::name))]
    rules: Vec<Variant>,
    /// Their rows, from 4 to 16; several, with commas between, share the count equally
    #[arg(long, value_name = "N", value_delimiter = ',', default_value = "9", value_parser = size)]
    size: Vec<Size>,
    /// How hard they are [default: medium if the size has it, or any with --pattern]
    #[arg(long, group = "aim", value_parser = named(&LEVELS, Level::name))]
    level: Option<Level>,
    /// Rise through the levels, in equal parts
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
    /// The symmetry of the clues and cages; the bare option means half-turn [default: half-turn, or none for a killer and up to 6×6]
    #[arg(long, num_args = 0..=1, value_parser = named(Symmetry::ALL, Symmetry::name))]
    #[arg(default_missing_value = Symmetry::default().name())]
    symmetry: Option<Symmetry>,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop after so many seconds in all, and keep what was found [default: 60 for a pattern, rating, technique or small symmetric grid]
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

impl Json {
    fn of(series: &Series, number: u64, puzzle: &Puzzle, seed: u64) -> Self {
        let level = series.level_of(number, puzzle, &Deadline::never()).unwrap_or(Level::Extreme).name();
        Self { puzzle: line_of(&puzzle.rules, puzzle.clues), level, symmetry: series.symmetry_of(number).name(), seed }
    }
}

impl Generate {
    pub(super) fn run(&self) -> Result<Status, Failure> {
        // Any program that reads JSON can hold a seed this small exactly.
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..1 << 53));
        let of_size = |&size: &Size| self.rules.iter().map(move |&variant| Kind { variant, size });
        let kinds = Vec::from_iter(self.size.iter().flat_map(of_size));
        let count = self.count.unwrap_or(kinds.len() as u64);
        if (1..kinds.len() as u64).contains(&count) {
            let kinds = kinds.len();
            return Err(Failure::new(format!(
                "these rules and sizes make {kinds} kinds, so --count must be at least {kinds}"
            )));
        }
        let generator = Generator::aiming_at(self.aim(&kinds, count), seed).map_err(Failure::new)?;
        let generator = self.symmetry.map_or(generator, |symmetry| generator.symmetry(symmetry));
        let generator = self.pattern.map_or(Ok(generator), |cells| generator.pattern(cells)).map_err(Failure::new)?;
        let series = Series::new(generator, &kinds, count).map_err(Failure::new)?;
        if self.pattern == Some(CellSet::ALL) {
            report::warn("every cell of the pattern is a clue; only . stands for a blank");
        }
        let mut exporter = Exporter::open(&self.export, &self.results, kinds == [Kind::CLASSIC])?;
        if let Exporter::Drawing(drawing, _) = &exporter {
            drawing.check_count(count)?;
        }
        let to = export::chosen(&self.export, &self.results);
        let fits = |puzzle: &Puzzle| to == To::Line || to.layout().is_none_or(|layout| layout.has_place_for(puzzle));
        let made = self.make(&series, |puzzles| match &mut exporter {
            Exporter::JsonLines(output) => {
                let mut answers = Answers::default();
                puzzles.iter().for_each(|(number, puzzle)| answers.json(&Json::of(&series, *number, puzzle, seed)));
                output.write_all(&answers.text)?;
                Ok(output.flush()?)
            }
            _ if !puzzles.iter().all(|(_, puzzle)| fits(puzzle)) => {
                Err(Failure::new(format!("the new puzzle: {}", Refusal::NoPlace(to.name()).cause())))
            }
            exporter if to == To::Pdf && count > 1 => {
                let with_level = |(number, puzzle): (u64, Puzzle)| {
                    let level = series.level_of(number, &puzzle, &Deadline::never()).unwrap_or(Level::Extreme);
                    Puzzle { name: level.message().text(Language::English), ..puzzle }
                };
                exporter.add(puzzles.into_iter().map(with_level).collect())
            }
            exporter => exporter.add(puzzles.into_iter().map(|(_, puzzle)| puzzle).collect()),
        })?;
        if made < count {
            report::warn(format_args!("time ran out with {made} of {count} puzzles found; --timeout gives more"));
        }
        // A file stays as it was if nothing was found.
        if made > 0 || count == 0 {
            exporter.finish()?.commit()?;
        }
        Ok(Status::answered_if(made == count))
    }

    fn aim(&self, kinds: &[Kind], count: u64) -> Aim {
        let asked = [
            self.level.map(Aim::Level),
            self.rising.then_some(Aim::Rising(count)),
            self.rating.map(Aim::Rating),
            self.technique.map(Aim::Technique),
            self.pattern.map(|_| Aim::Any),
        ];
        let usual = kinds.iter().fold(Level::Medium, |level, kind| kind.nearest_level(level));
        asked.into_iter().flatten().next().unwrap_or(Aim::Level(usual))
    }

    /// Makes the puzzles on all cores, and hands them to `write` in order with their numbers. Gives how many there were.
    fn make(
        &self,
        series: &Series,
        mut write: impl FnMut(Vec<(u64, Puzzle)>) -> Result<(), Failure> + Send,
    ) -> Result<u64, Failure> {
        let timeout = self.timeout.or(series.may_be_rare().then_some(PATIENCE));
        let deadline = timeout.map_or(Deadline::never(), Deadline::after);
        let length = Some(series.count()).filter(|&count| count > 1);
        let progress = if Indicator::is_possible() { Indicator::shown(length) } else { Indicator::hidden() };
        let (mut started, mut done) = (0_u64, 0);
        let take = |most: usize| {
            let numbers = started..series.count().min(started.saturating_add(most as u64));
            started = numbers.end;
            Some(numbers).filter(|numbers| !numbers.is_empty() && !deadline.has_passed())
        };
        let work = |numbers: Range<u64>| {
            numbers.filter_map(|number| Some((number, series.puzzle(number, &deadline)?))).collect()
        };
        Pipeline { threads: self.results.threads(), largest_piece: FEW }.run(take, work, |puzzles: Vec<_>| {
            done += puzzles.len() as u64;
            progress.advance(puzzles.len(), done);
            progress.aside(|| write(puzzles))
        })?;
        Ok(done)
    }
}

/// `6`, or `6x6`.
fn size(text: &str) -> Result<Size, &'static str> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.parse().ok().filter(|_| rows == columns).and_then(Size::new).ok_or("a size is a number from 4 to 16")
}

/// Line breaks do not count, so a pattern may come from a file of nine rows.
fn pattern(text: &str) -> Result<CellSet, String> {
    let marks: Vec<char> = text.chars().filter(|mark| !matches!(mark, '\r' | '\n')).collect();
    match marks.len() {
        81 => Ok(Cell::all().filter(|cell| marks[cell.index()] != '.').collect()),
        count => Err(format!("expected 81 characters, and there are {count}")),
    }
}
