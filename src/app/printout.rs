//! A picture of the grid, or a booklet, as the user has ordered it.

use super::job::Control;
use super::order::Order;
use crate::document::{Puzzles, Sheet};
use crate::grid::Grid;
use crate::print::{self, Format, Options};
use crate::puzzle::Puzzle;
use crate::solver;
use crate::text::{Message, message};

#[derive(Clone)]
pub(crate) enum Printout {
    One { solved: bool, format: Format, options: Options },
    Booklet { source: BookletSource, options: Options },
}

#[derive(Clone)]
pub(crate) enum BookletSource {
    Open(Puzzles),
    New(Order),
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

    /// Whether it is of some puzzles that were chosen from the list.
    pub(super) fn is_of_selection(&self) -> bool {
        matches!(self, Self::Booklet { source: BookletSource::Open(puzzles), .. } if puzzles.is_narrowed())
    }

    /// The file, and what the user should know of it.
    pub(super) fn render(&self, sheet: &Sheet, job: &Control) -> Result<(Vec<u8>, Option<Message>), Message> {
        let mut remark = None;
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
            Self::Booklet { source: BookletSource::Open(puzzles), options } => {
                print::booklet(&Vec::from_iter(puzzles.iter()), options, job.cancel())
            }
            Self::Booklet { source: BookletSource::New(order), options } => {
                let delivery = order.fill(job)?;
                remark = delivery.shortfall;
                let named = |clues: Grid| Puzzle {
                    name: order.generator.level_of(&clues, &job.until_cancelled()).message().text(options.language),
                    ..clues.into()
                };
                print::booklet(&Vec::from_iter(delivery.puzzles.into_iter().map(named)), options, job.cancel())
            }
        };
        rendered.map(|bytes| (bytes, remark)).map_err(|error| error.message())
    }
}
