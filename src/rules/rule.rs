//! The list of the kinds of rule.

use serde::{Deserialize, Serialize};

use super::iss::item::Item;
use super::kind::Kind;
use super::kinds::{Cage, Diagonal, ExtraRegion, Windoku};
use crate::grid::CellSet;
use crate::text::Message;

macro_rules! rules {
    ($($(#[$doc:meta])* $kind:ident,)*) => {
        /// One thing that the setter drew or declared, besides the size and the regions. Each kind converts `into` it.
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[$doc])* $kind($kind),)*
        }

        impl Rule {
            pub(super) fn kind(&self) -> &dyn Kind {
                match self {
                    $(Self::$kind(rule) => rule,)*
                }
            }

            /// The rules that an item of ISS's notation stands for, if any kind knows it.
            pub(super) fn from_iss(item: &Item<'_>) -> Result<Option<Vec<Self>>, Message> {
                $(if let Some(rules) = $kind::from_iss(item)? {
                    return Ok(Some(rules.into_iter().map(Self::$kind).collect()));
                })*
                Ok(None)
            }
        }

        $(impl From<$kind> for Rule {
            fn from(rule: $kind) -> Self {
                Self::$kind(rule)
            }
        })*
    };
}

rules! {
    /// A long diagonal holds every digit.
    Diagonal,
    /// The shaded windows hold every digit.
    Windoku,
    /// Some further cells hold every digit.
    ExtraRegion,
    /// A killer cage.
    Cage,
}

impl Rule {
    /// What its kind is called, such as "killer cage".
    pub fn name(&self) -> Message {
        self.kind().name()
    }

    /// What to call this very rule in a sentence, such as "the killer cage at row 1, column 2".
    pub fn title(&self) -> Message {
        self.kind().title()
    }

    /// What rules of its kind demand, in one plain sentence.
    pub fn sentence(&self) -> Message {
        self.kind().sentence()
    }

    /// The cells that the setter chose for it. A rule about the whole grid, such as a diagonal, has none.
    pub fn cells(&self) -> CellSet {
        self.kind().cells()
    }

    /// The cage, if it is one.
    pub const fn as_cage(&self) -> Option<&Cage> {
        if let Self::Cage(cage) = self { Some(cage) } else { None }
    }
}
