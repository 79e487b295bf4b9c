//! The techniques, with what the table says of each.

use std::fmt;
use std::str::FromStr;

use super::Rating;
use super::table::every_technique;
use crate::text::{Message, message};

/// What a step asks of its reader.
pub(super) type Effort = usize;
/// The effort of one line of a proof.
pub(super) const LINE: Effort = 4;
/// The effort of each cell of a set whose digits the reader has to count.
pub(super) const COUNTED_CELL: Effort = 2;
/// The effort of each cell that the reader has to colour.
pub(super) const COLOURED_CELL: Effort = 1;

/// How routes use a technique.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tier {
    /// It comes first, and needs no planning.
    Single,
    /// A basic pattern together with the single that it gives.
    Direct,
    /// It comes before any harder step.
    Basic,
    /// A puzzle that these can solve gets nothing harder.
    Pattern,
    /// It is weighed against suppositions in every position.
    Advanced,
    /// It is slow to find or rare, so it is only tried in place of each supposition or forcing chain of a finished plan.
    Intricate,
    /// It is weighed in every position of a puzzle that is too hard for short proofs.
    Exotic,
    /// It is part of the simplest order only. Routes have suppositions instead.
    Chain,
    /// It is part of routes only.
    Supposition,
    LastResort,
}

/// A technique's place on the rating scale, in tenths.
#[derive(Clone, Copy)]
enum Scale {
    /// Ratings use it.
    On(u8),
    /// The scale does not know it. Its steps have the rating of the technique that stands in for it.
    Like(u8),
    /// No classic has it. The rating only gives its level.
    Variant(u8),
}

macro_rules! techniques {
    ($($variant:ident, $english:literal, $tier:ident, $scale:ident($tenths:literal), $cost:literal, $search:tt,
        $name:expr, $idea:expr, $tip:expr;)*) => {
        /// A kind of reasoning. It displays as its English name. `docs/rules.md` lists them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!($english, ".")] $variant,)*
        }

        impl Technique {
            /// Every technique, from easy to hard.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The English name, such as "Hidden single".
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $english,)*
                }
            }

            /// The name in any language.
            pub fn message(self) -> Message {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The idea, in a few sentences.
            pub fn idea(self) -> Message {
                match self {
                    $(Self::$variant => $idea,)*
                }
            }

            /// How to find it on a grid, in a few sentences.
            pub fn tip(self) -> Message {
                match self {
                    $(Self::$variant => $tip,)*
                }
            }

            pub(super) const fn tier(self) -> Tier {
                match self {
                    $(Self::$variant => Tier::$tier,)*
                }
            }

            const fn scale(self) -> Scale {
                match self {
                    $(Self::$variant => Scale::$scale($tenths),)*
                }
            }

            /// The effort before anything is added for size or length.
            pub(super) const fn base_effort(self) -> Effort {
                match self {
                    $(Self::$variant => $cost,)*
                }
            }
        }
    };
}

every_technique!(techniques);

impl Technique {
    /// Whether this is one of the three singles, which a list of steps may fold into one entry.
    pub const fn is_single(self) -> bool {
        matches!(self.tier(), Tier::Single)
    }

    /// Whether this is a single, a locked candidate, a pair, a triple, or what one cage or rule shows. Hints give
    /// no other step while one of these would do something, the triples of a variant apart, and a list of steps may fold a run of them.
    pub const fn is_easy(self) -> bool {
        matches!(self.tier(), Tier::Single | Tier::Direct | Tier::Basic)
    }

    /// Whether hints can do without it. They cannot do without singles, suppositions, or trial and error.
    pub const fn is_optional(self) -> bool {
        !matches!(self.tier(), Tier::Single | Tier::Supposition | Tier::LastResort)
    }

    /// Whether only a variant can have it, as only a killer has a cage's last cell.
    pub const fn is_for_variants(self) -> bool {
        matches!(self.scale(), Scale::Variant(_))
    }

    /// Whether ratings use it.
    pub(super) const fn is_on_the_scale(self) -> bool {
        matches!(self.scale(), Scale::On(_))
    }

    /// The rating before anything is added for size or length.
    pub(super) const fn base_rating(self) -> Rating {
        let (Scale::On(tenths) | Scale::Like(tenths) | Scale::Variant(tenths)) = self.scale();
        Rating::from_tenths(tenths)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text was not the name of a technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected the English name of a technique, such as \"Hidden single\"")]
#[non_exhaustive]
pub struct ParseTechniqueError;

impl FromStr for Technique {
    type Err = ParseTechniqueError;

    /// Reads the English name. Case, spaces, hyphens and underscores do not matter.
    fn from_str(text: &str) -> Result<Self, ParseTechniqueError> {
        let letters = |text: &str| text.replace([' ', '-', '_'], "").to_ascii_lowercase();
        let wanted = letters(text);
        Self::ALL.iter().copied().find(|technique| letters(technique.name()) == wanted).ok_or(ParseTechniqueError)
    }
}
