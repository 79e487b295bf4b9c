//! How hard new puzzles are to be.

use crate::explain::{Level, Rating, Technique};
use crate::select::Filter;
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
    /// Through [`LEVELS`], or those of them that the kind has, in equal parts, from the first puzzle to the last of so many.
    Rising(u64),
    /// With a rating in this range.
    Rating(Span<Rating>),
    /// An exercise in this technique: [its hints use](crate::explain::techniques_used) it, and none that is harder.
    Technique(Technique),
    /// However it comes out.
    Any,
}

impl Aim {
    /// The aim for the puzzle with this number, of a kind that has these `levels`.
    pub(super) fn for_puzzle(self, number: u64, levels: &[Level]) -> Self {
        let Self::Rising(count) = self else { return self };
        // Fewer puzzles than levels start at the easiest, and leave out the hardest.
        let part = u128::from(number) * levels.len() as u128 / u128::from(count.max(levels.len() as u64));
        Self::Level(levels[part.min(levels.len() as u128 - 1) as usize])
    }

    /// The level whose number of clues suits it.
    pub(super) fn level_of_clues(self) -> Level {
        match self {
            Self::Level(level) => level,
            Self::Rating(span) => span.high.map_or(Level::Expert, Rating::level),
            Self::Technique(Technique::HiddenSingle) => Level::Easy,
            Self::Technique(_) | Self::Rising(_) | Self::Any => Level::Hard,
        }
    }

    /// Whether it allows no step but filling the last cell of a house.
    pub(super) fn allows_only_full_houses(self) -> bool {
        let below_hidden_single = |span: Span<Rating>| span.high.is_some_and(|high| high < Rating::from_tenths(12));
        self == Self::Technique(Technique::FullHouse) || matches!(self, Self::Rating(span) if below_hidden_single(span))
    }

    /// What a puzzle must be like to meet it.
    pub(super) fn filter(self) -> Filter {
        let any = Filter::default();
        match self {
            Self::Level(level) => Filter { level: Some(level), ..any },
            Self::Rating(span) => Filter { rating: Some(span), ..any },
            Self::Technique(technique) => Filter { exercise_in: Some(technique), ..any },
            Self::Rising(_) | Self::Any => any,
        }
    }
}
