//! A picture of the grid, or a booklet, as the user has ordered it.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::job::Control;
use crate::document::Sheet;
use crate::explain::Level;
use crate::generate::Generator;
use crate::print::{self, Format, Options};
use crate::puzzle::Puzzle;
use crate::solver;
use crate::text::{Message, message};

#[derive(Clone)]
pub(crate) enum Printout {
    One { solved: bool, format: Format, options: Options },
    Booklet { source: BookletSource, options: Options },
}

#[derive(Clone, Copy)]
pub(crate) enum BookletSource {
    /// The open collection.
    Open,
    /// So many new puzzles.
    New(Level, usize),
}

impl Printout {
    pub(super) fn extension(&self) -> &'static str {
        match self {
            Self::One { format: Format::Png, .. } => "png",
            Self::One { format: Format::Svg, .. } => "svg",
            _ => "pdf",
        }
    }

    pub(super) fn is_of_one_puzzle(&self) -> bool {
        matches!(self, Self::One { .. })
    }

    pub(super) fn is_solved(&self) -> bool {
        matches!(self, Self::One { solved: true, .. })
    }

    pub(super) fn is_new(&self) -> bool {
        matches!(self, Self::Booklet { source: BookletSource::New(..), .. })
    }

    pub(super) fn render(&self, sheet: &Sheet, job: &Control) -> Result<Vec<u8>, Message> {
        let rendered = match self {
            Self::One { solved, format, options } => {
                let Puzzle { name, clues, solution, .. } = sheet.puzzle.clone();
                let find = || solution.or_else(|| solver::solve(&clues).solution).ok_or(message!("export-no-solution"));
                print::export(
                    &Puzzle { name, solution: solved.then(find).transpose()?, ..clues.into() },
                    *format,
                    options,
                )
            }
            Self::Booklet { source: BookletSource::Open, options } => {
                print::booklet(&sheet.puzzles().collect::<Vec<_>>(), options, job.cancel())
            }
            Self::Booklet { source: BookletSource::New(level, count), options } => {
                let name = level.message().text(options.language);
                print::booklet(&new_puzzles(*level, *count as u64, &name, job), options, job.cancel())
            }
        };
        rendered.map_err(|error| error.message())
    }
}

fn new_puzzles(level: Level, count: u64, name: &str, job: &Control) -> Vec<Puzzle> {
    let generator = Generator::new(level, fastrand::u64(..));
    let done = AtomicU64::new(0);
    let make = |number| {
        let clues = generator.puzzle(number, &job.until_cancelled())?;
        job.report(done.fetch_add(1, Ordering::Relaxed) + 1, count);
        Some(Puzzle { name: name.to_owned(), ..clues.into() })
    };
    (0..count).into_par_iter().filter_map(make).collect()
}
