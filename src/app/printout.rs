//! A picture of the grid, or a booklet, as the user has ordered it.

use super::job::Control;
use super::making::Made;
use crate::document::{Puzzles, Sheet};
use crate::explain::{Position, Step};
use crate::generate::Series;
use crate::print::{self, Format, Options};
use crate::puzzle::{Collection, Puzzle};
use crate::solver::DEFAULT_TIMEOUT;
use crate::text::{Message, message};

#[derive(Clone)]
pub(crate) enum Printout {
    One { content: Content, format: Format, options: Options },
    Booklet { source: BookletSource, options: Options },
}

/// What a picture of one puzzle shows.
#[derive(Clone, PartialEq)]
pub(crate) enum Content {
    Puzzle,
    /// The player's digits and marks.
    Position,
    /// A step, on the position before it.
    Step(Box<(Position, Step)>),
    Solution,
}

#[derive(Clone)]
pub(crate) enum BookletSource {
    Open(Puzzles),
    New(Series),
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
        matches!(self, Self::One { content: Content::Solution, .. })
    }

    pub(super) fn is_new(&self) -> bool {
        matches!(self, Self::Booklet { source: BookletSource::New(..), .. })
    }

    /// Whether it is of some puzzles that were chosen from the list.
    pub(super) fn is_of_selection(&self) -> bool {
        matches!(self, Self::Booklet { source: BookletSource::Open(puzzles), .. } if puzzles.is_narrowed())
    }

    /// The puzzles of a booklet as a collection of their own, if it numbers them otherwise than the open one does.
    pub(super) fn renumbered(&self) -> Option<Sheet> {
        let Self::Booklet { source: BookletSource::Open(puzzles), .. } = self else { return None };
        let mut collection = Collection::default();
        puzzles.is_narrowed().then(|| puzzles.iter().for_each(|puzzle| collection.push(puzzle)))?;
        (collection.len() > 1).then(|| Sheet::of_collection(collection))
    }

    /// The file. New puzzles go to `hand_in` before they are drawn.
    pub(super) fn render(&self, sheet: &Sheet, job: &Control, hand_in: impl Fn(Made)) -> Result<Vec<u8>, Message> {
        let booklet =
            |puzzles: &Puzzles, options| print::booklet(&Vec::from_iter(puzzles.iter()), options, job.cancel());
        let rendered = match self {
            Self::One { content: Content::Position, format, options } => {
                let mut options = options.clone();
                options.marks = true;
                print::export(&Puzzle { solution: None, ..sheet.puzzle.clone() }, *format, &options)
            }
            Self::One { content: Content::Step(shown), format, options } => {
                print::export_step(&sheet.puzzle, &shown.0, &shown.1, *format, options)
            }
            Self::One { content, format, options } => {
                let puzzle = sheet.puzzle.as_set();
                let solve = || {
                    let outcome = puzzle.solve(2, &job.within(DEFAULT_TIMEOUT));
                    if puzzle.lacks_a_rule(&outcome) { puzzle.whole_answer() } else { outcome.solution }
                };
                let find = || sheet.puzzle.solution.or_else(solve).ok_or(message!("export-no-solution"));
                let solution = (*content == Content::Solution).then(find).transpose()?;
                print::export(&Puzzle { solution, ..puzzle }, *format, options)
            }
            Self::Booklet { source: BookletSource::Open(puzzles), options } => booklet(puzzles, options),
            Self::Booklet { source: BookletSource::New(series), options } => {
                let made = Made::of(series, Some(options.language), sheet.id, job);
                let puzzles = made.sheet.as_ref().ok_or(message!("new-none"))?.puzzles();
                hand_in(made);
                booklet(&puzzles, options)
            }
        };
        rendered.map_err(|error| error.message())
    }
}
