//! Sudoku Explainer's scale, and our words for it.

use std::fmt;
use std::str::FromStr;

use crate::text::{Message, message};

/// A difficulty on the scale of Sudoku Explainer 1.2.1. It displays as `7.2`, or `9.5+` where it has not been measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// The rating of what needs nested chains, which start at 9.5, until they are measured. It is above every other.
    pub const BEYOND: Self = Self(u8::MAX);
    /// The lowest rating of a nested chain.
    pub(crate) const NESTED: Self = Self(95);

    /// The rating of so many tenths: 72 is 7.2. 255 is [`Rating::BEYOND`].
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// The rating in tenths, unless it is [`Rating::BEYOND`].
    pub const fn tenths(self) -> Option<u8> {
        if self.0 == Self::BEYOND.0 { None } else { Some(self.0) }
    }

    /// The level that the rating falls in.
    pub fn level(self) -> Level {
        Level::ALL.into_iter().find(|level| self <= level.ceiling()).unwrap_or(Level::Extreme)
    }

    pub(super) const fn minus_a_tenth(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    pub(super) const fn plus(self, tenths: usize) -> Self {
        Self(self.0.saturating_add(tenths as u8))
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.tenths() {
            Some(tenths) => f.pad(&format!("{}.{}", tenths / 10, tenths % 10)),
            None => f.pad("9.5+"),
        }
    }
}

/// The text was not a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rating is a number with at most one decimal, such as 6.5")]
#[non_exhaustive]
pub struct ParseRatingError;

impl FromStr for Rating {
    type Err = ParseRatingError;

    /// Reads `7.2` or `7`, up to 25.4.
    fn from_str(text: &str) -> Result<Self, ParseRatingError> {
        let (whole, tenth) = text.split_once(['.', ',']).unwrap_or((text, "0"));
        let tenths = format!("{whole}{tenth}")
            .parse()
            .ok()
            .filter(|_| whole.starts_with(|first: char| first.is_ascii_digit()) && tenth.len() == 1);
        tenths.map(Self).filter(|&rating| rating != Self::BEYOND).ok_or(ParseRatingError)
    }
}

/// A range of ratings with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Below 1.5.
    Easy,
    /// From 1.5 to 2.4.
    Medium,
    /// From 2.5 to 4.9.
    Hard,
    /// From 5.0 to 8.9.
    Expert,
    /// From 9.0 up.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The highest rating in the level.
    pub const fn ceiling(self) -> Rating {
        match self {
            Self::Easy => Rating(14),
            Self::Medium => Rating(24),
            Self::Hard => Rating(49),
            Self::Expert => Rating(89),
            Self::Extreme => Rating::BEYOND,
        }
    }

    /// The word that the command line uses, such as `easy`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    /// The level's name in any language, such as "Easy".
    pub fn message(self) -> Message {
        match self {
            Self::Easy => message!("explain-level-easy"),
            Self::Medium => message!("explain-level-medium"),
            Self::Hard => message!("explain-level-hard"),
            Self::Expert => message!("explain-level-expert"),
            Self::Extreme => message!("explain-level-extreme"),
        }
    }
}
