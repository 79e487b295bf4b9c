//! How hard new puzzles are to be.

use crate::explain::{Level, Rating, Technique, techniques_used};
use crate::grid::Grid;
use crate::select::{Facts, Filter};
use crate::solver::Deadline;
use crate::span::Span;

/// The levels at which a puzzle takes well under a second to make.
///
/// [`Level::Extreme`] can be asked for too, but such puzzles are so rare that one may take many seconds.
pub const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

/// How hard new puzzles are to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// At this level.
    Level(Level),
    /// Through [`LEVELS`] in equal parts, from the first puzzle to the last of so many.
    Rising(u64),
    /// With a rating in this range.
    Rating(Span<Rating>),
    /// An exercise in this technique: [its hints use](techniques_used) it, and none that is harder.
    Technique(Technique),
    /// However it comes out.
    Any,
}

impl Aim {
    /// The aim for the puzzle with this number.
    pub(super) fn for_puzzle(self, number: u64) -> Self {
        let Self::Rising(count) = self else { return self };
        // Fewer puzzles than levels start at the easiest, and leave out the hardest.
        let part = u128::from(number) * LEVELS.len() as u128 / u128::from(count.max(LEVELS.len() as u64));
        Self::Level(LEVELS[part.min(LEVELS.len() as u128 - 1) as usize])
    }

    /// The level whose number of clues suits it.
    pub(super) fn look(self) -> Level {
        match self {
            Self::Level(level) => level,
            Self::Rating(span) => span.high.map_or(Level::Expert, Rating::level),
            Self::Technique(Technique::HiddenSingle) => Level::Easy,
            Self::Technique(_) | Self::Rising(_) | Self::Any => Level::Hard,
        }
    }

    /// Whether it allows no step but filling the last cell of a house.
    pub(super) fn is_lowest(self) -> bool {
        let below_hidden_single = |span: Span<Rating>| span.high.is_some_and(|high| high < Rating::from_tenths(12));
        self == Self::Technique(Technique::FullHouse) || matches!(self, Self::Rating(span) if below_hidden_single(span))
    }

    /// False too if the deadline passes.
    pub(super) fn is_met_by(self, puzzle: &Grid, deadline: &Deadline) -> bool {
        let passes = |filter: Filter| matches!(filter.judge(puzzle, Facts::of(puzzle), deadline), Ok(Some(_)));
        match self {
            Self::Level(level) => passes(Filter { level: Some(level), ..Filter::default() }),
            Self::Rating(span) => passes(Filter { rating: Some(span), ..Filter::default() }),
            Self::Technique(technique) => {
                technique.seems_hardest_in(puzzle, deadline)
                    && techniques_used(puzzle, deadline).and_then(|used| used.iter().last()) == Some(technique)
            }
            Self::Rising(_) | Self::Any => true,
        }
    }
}
