//! Requests that no puzzle meets.

use super::aim::Aim;
use super::kind::Kind;
use crate::explain::{Level, Rating, Technique};
use crate::grid::{CellSet, FEWEST_PROPER_CLUES, House, HouseKind, Size};
use crate::text::{Message, message};

/// The ratings of puzzles, in tenths.
const SCALE: std::ops::RangeInclusive<u8> = 10..=119;
/// No technique has these ratings but direct claiming, 1.9, whose digit an easier step always places.
const GAPS: [u8; 21] = [11, 13, 14, 16, 18, 19, 21, 22, 24, 27, 29, 31, 33, 35, 37, 39, 41, 43, 55, 63, 64];

/// Why there is no such puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum Impossible {
    /// The pattern has only so many cells, and it takes 17.
    TooFewClues(usize),
    /// Two rows of a band, or columns of a stack, have no clue, so they could change places in any solution.
    EmptyLines(House, House),
    /// The range has no rating of the scale.
    NoSuchRating,
    /// Whatever the technique finds, an earlier one finds too.
    NeverNeeded(Technique),
    /// Only ratings and the simplest path use the technique, and hints do not.
    NotInHints(Technique),
    /// The technique needs a rule that classics lack.
    OnlyInVariants(Technique),
    /// Ratings, techniques and patterns are only for 9×9 classics.
    OnlyClassic,
    /// The size has no boxes, and so no windows.
    NoWindows(Size),
    /// The level is not [one of the kind's](Kind::levels).
    NoSuchLevel(Kind, Level),
    /// The kind [cannot be symmetric](Kind::can_be_symmetric) at this level.
    NoSymmetry(Kind, Level),
}

impl Aim {
    /// False if it is plain that no puzzle meets it.
    pub fn is_possible(self) -> bool {
        Impossible::of_aim(self).is_none()
    }
}

impl Impossible {
    pub(super) fn of_pattern(pattern: CellSet) -> Option<Self> {
        if pattern.len() < FEWEST_PROPER_CLUES {
            return Some(Self::TooFewClues(pattern.len()));
        }
        let is_empty_line = |house: &House| house.kind() != HouseKind::Box && (house.cells() & pattern).is_empty();
        let empty: Vec<House> = House::all().filter(is_empty_line).collect();
        let chute = |line: House| (line.kind(), line.position() / 3);
        empty.windows(2).find(|two| chute(two[0]) == chute(two[1])).map(|two| Self::EmptyLines(two[0], two[1]))
    }

    pub(crate) fn of_aim(aim: Aim) -> Option<Self> {
        let mut ratings = SCALE.filter(|tenths| !GAPS.contains(tenths)).map(Rating::from_tenths);
        match aim {
            Aim::Rating(span) if !ratings.any(|rating| span.contains(rating)) => Some(Self::NoSuchRating),
            Aim::Technique(technique @ Technique::DirectClaiming) => Some(Self::NeverNeeded(technique)),
            Aim::Technique(technique) if technique.is_for_variants() => Some(Self::OnlyInVariants(technique)),
            Aim::Technique(technique) if !technique.is_in_hints() => Some(Self::NotInHints(technique)),
            _ => None,
        }
    }

    /// The reason, as a sentence in any language.
    pub fn message(&self) -> Message {
        match *self {
            Self::TooFewClues(count) => message!("impossible-too-few", count = count, fewest = FEWEST_PROPER_CLUES),
            Self::EmptyLines(first, second) => message!("impossible-empty-lines", first = first, second = second),
            Self::NoSuchRating => message!("impossible-rating"),
            Self::NeverNeeded(technique) => message!("impossible-technique", technique = technique.message()),
            Self::NotInHints(technique) => message!("impossible-in-hints", technique = technique.message()),
            Self::OnlyInVariants(technique) => message!("impossible-in-classics", technique = technique.message()),
            Self::OnlyClassic => message!("impossible-for-variants"),
            Self::NoWindows(size) => message!("impossible-windoku", size = size),
            Self::NoSymmetry(kind, level) => {
                message!("impossible-symmetry", kind = kind.message(), level = level.message())
            }
            Self::NoSuchLevel(kind, level) => {
                let hardest = kind.nearest_level(level).message();
                message!("impossible-level", kind = kind.message(), level = level.message(), hardest = hardest)
            }
        }
    }
}
