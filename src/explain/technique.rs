//! The techniques, with their names and their places on the rating scale.

use std::fmt;
use std::str::FromStr;

use super::Rating;
use crate::text::{Message, message};

macro_rules! techniques {
    ($($variant:ident, $tenths:literal, $english:literal, $name:expr, $idea:expr;)*) => {
        /// A kind of reasoning. It displays as its English name. `docs/techniques.md` describes each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!($english, ".")] $variant,)*
        }

        impl Technique {
            /// Every technique, roughly from the easiest to the hardest.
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

            /// The idea, in a sentence.
            pub fn idea(self) -> Message {
                match self {
                    $(Self::$variant => $idea,)*
                }
            }

            /// The rating before anything is added for size or length. A named pattern that the scale does not know
            /// has the rating of the chain that stands in for it.
            pub(super) const fn base_rating(self) -> Rating {
                match self {
                    $(Self::$variant => Rating::from_tenths($tenths),)*
                }
            }
        }
    };
}

techniques! {
    FullHouse, 10, "Full house",
        message!("explain-name-full-house"), message!("explain-idea-full-house");
    HiddenSingle, 12, "Hidden single",
        message!("explain-name-hidden-single"), message!("explain-idea-hidden-single");
    DirectPointing, 17, "Direct pointing",
        message!("explain-name-direct-pointing"), message!("explain-idea-direct-pointing");
    DirectClaiming, 19, "Direct claiming",
        message!("explain-name-direct-claiming"), message!("explain-idea-direct-claiming");
    DirectHiddenPair, 20, "Direct hidden pair",
        message!("explain-name-direct-hidden-pair"), message!("explain-idea-direct-hidden-pair");
    NakedSingle, 23, "Naked single",
        message!("explain-name-naked-single"), message!("explain-idea-naked-single");
    DirectHiddenTriple, 25, "Direct hidden triple",
        message!("explain-name-direct-hidden-triple"), message!("explain-idea-direct-hidden-triple");
    Pointing, 26, "Pointing",
        message!("explain-name-pointing"), message!("explain-idea-pointing");
    Claiming, 28, "Claiming",
        message!("explain-name-claiming"), message!("explain-idea-claiming");
    NakedPair, 30, "Naked pair",
        message!("explain-name-naked-pair"), message!("explain-idea-naked-pair");
    XWing, 32, "X-wing",
        message!("explain-name-x-wing"), message!("explain-idea-x-wing");
    HiddenPair, 34, "Hidden pair",
        message!("explain-name-hidden-pair"), message!("explain-idea-hidden-pair");
    NakedTriple, 36, "Naked triple",
        message!("explain-name-naked-triple"), message!("explain-idea-naked-triple");
    Swordfish, 38, "Swordfish",
        message!("explain-name-swordfish"), message!("explain-idea-swordfish");
    HiddenTriple, 40, "Hidden triple",
        message!("explain-name-hidden-triple"), message!("explain-idea-hidden-triple");
    Skyscraper, 66, "Skyscraper",
        message!("explain-name-skyscraper"), message!("explain-idea-skyscraper");
    TwoStringKite, 66, "Two-string kite",
        message!("explain-name-two-string-kite"), message!("explain-idea-two-string-kite");
    XyWing, 42, "XY-wing",
        message!("explain-name-xy-wing"), message!("explain-idea-xy-wing");
    XyzWing, 44, "XYZ-wing",
        message!("explain-name-xyz-wing"), message!("explain-idea-xyz-wing");
    WWing, 71, "W-wing",
        message!("explain-name-w-wing"), message!("explain-idea-w-wing");
    EmptyRectangle, 76, "Empty rectangle",
        message!("explain-name-empty-rectangle"), message!("explain-idea-empty-rectangle");
    FinnedXWing, 76, "Finned X-wing",
        message!("explain-name-finned-x-wing"), message!("explain-idea-finned-x-wing");
    FinnedSwordfish, 77, "Finned swordfish",
        message!("explain-name-finned-swordfish"), message!("explain-idea-finned-swordfish");
    UniqueRectangle, 45, "Unique rectangle",
        message!("explain-name-unique-rectangle"), message!("explain-idea-unique-rectangle");
    UniqueLoop, 45, "Unique loop",
        message!("explain-name-unique-loop"), message!("explain-idea-unique-loop");
    NakedQuad, 50, "Naked quad",
        message!("explain-name-naked-quad"), message!("explain-idea-naked-quad");
    Jellyfish, 52, "Jellyfish",
        message!("explain-name-jellyfish"), message!("explain-idea-jellyfish");
    HiddenQuad, 54, "Hidden quad",
        message!("explain-name-hidden-quad"), message!("explain-idea-hidden-quad");
    BivalueUniversalGrave, 56, "Bivalue universal grave",
        message!("explain-name-bivalue-universal-grave"), message!("explain-idea-bivalue-universal-grave");
    AlignedPairExclusion, 62, "Aligned pair exclusion",
        message!("explain-name-aligned-pair-exclusion"), message!("explain-idea-aligned-pair-exclusion");
    XCycle, 65, "X-cycle",
        message!("explain-name-x-cycle"), message!("explain-idea-x-cycle");
    YCycle, 65, "Y-cycle",
        message!("explain-name-y-cycle"), message!("explain-idea-y-cycle");
    TurbotFish, 66, "Turbot fish",
        message!("explain-name-turbot-fish"), message!("explain-idea-turbot-fish");
    XChain, 66, "X-chain",
        message!("explain-name-x-chain"), message!("explain-idea-x-chain");
    MixedCycle, 70, "Mixed cycle",
        message!("explain-name-mixed-cycle"), message!("explain-idea-mixed-cycle");
    ForcingChain, 70, "Forcing chain",
        message!("explain-name-forcing-chain"), message!("explain-idea-forcing-chain");
    AlignedTripleExclusion, 75, "Aligned triple exclusion",
        message!("explain-name-aligned-triple-exclusion"), message!("explain-idea-aligned-triple-exclusion");
    Nishio, 75, "Nishio",
        message!("explain-name-nishio"), message!("explain-idea-nishio");
    CellForcingChains, 80, "Cell forcing chains",
        message!("explain-name-cell-forcing-chains"), message!("explain-idea-cell-forcing-chains");
    RegionForcingChains, 80, "Region forcing chains",
        message!("explain-name-region-forcing-chains"), message!("explain-idea-region-forcing-chains");
    Supposition, 85, "Supposition",
        message!("explain-name-supposition"), message!("explain-idea-supposition");
    DynamicForcingChains, 85, "Dynamic forcing chains",
        message!("explain-name-dynamic-forcing-chains"), message!("explain-idea-dynamic-forcing-chains");
    DynamicForcingChainsPlus, 90, "Dynamic forcing chains with patterns",
        message!("explain-name-dynamic-forcing-chains-plus"), message!("explain-idea-dynamic-forcing-chains-plus");
    TrialAndError, 255, "Trial and error",
        message!("explain-name-trial-and-error"), message!("explain-idea-trial-and-error");
}

impl Technique {
    /// Whether this is one of the three singles, which a list of steps may fold into one entry.
    pub const fn is_single(self) -> bool {
        matches!(self, Self::FullHouse | Self::HiddenSingle | Self::NakedSingle)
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
