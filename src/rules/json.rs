//! Cells and digits in JSON, for serde's `with`. Cells are names with blanks between: `"r1c1 r1c2"`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::grid::{Cell, CellSet, Size};
use crate::text::{excerpt, message};

/// One cell or several.
pub(super) trait Cells: Sized {
    fn listed(&self) -> Vec<Cell>;
    /// `None` if there are too many or too few, or if a set gets one twice.
    fn from_list(cells: Vec<Cell>) -> Option<Self>;
}

impl Cells for Vec<Cell> {
    fn listed(&self) -> Vec<Cell> {
        self.clone()
    }

    fn from_list(cells: Vec<Cell>) -> Option<Self> {
        Some(cells)
    }
}

impl Cells for CellSet {
    fn listed(&self) -> Vec<Cell> {
        self.iter().collect()
    }

    fn from_list(cells: Vec<Cell>) -> Option<Self> {
        Some(Self::from_iter(cells.iter().copied())).filter(|set| set.len() == cells.len())
    }
}

impl Cells for [Cell; 2] {
    fn listed(&self) -> Vec<Cell> {
        self.to_vec()
    }

    fn from_list(cells: Vec<Cell>) -> Option<Self> {
        cells.try_into().ok()
    }
}

impl Cells for Cell {
    fn listed(&self) -> Vec<Cell> {
        vec![*self]
    }

    fn from_list(cells: Vec<Cell>) -> Option<Self> {
        cells.try_into().ok().map(|[cell]: [Cell; 1]| cell)
    }
}

pub(super) fn serialize<S: Serializer>(cells: &impl Cells, serializer: S) -> Result<S::Ok, S::Error> {
    Vec::from_iter(cells.listed().iter().map(Cell::to_string)).join(" ").serialize(serializer)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>, C: Cells>(deserializer: D) -> Result<C, D::Error> {
    let names = String::deserialize(deserializer)?;
    let named = |name| Size::LARGEST.cell_named(name).ok_or_else(|| message!("rule-not-a-cell", text = excerpt(name)));
    let cells = names.split_whitespace().map(named).collect::<Result<_, _>>().map_err(D::Error::custom)?;
    C::from_list(cells).ok_or_else(|| D::Error::custom(message!("rule-wrong-cells", text = excerpt(&names))))
}

/// A list of sets of cells.
pub(super) mod sets {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::grid::CellSet;

    #[derive(Serialize, Deserialize)]
    struct Named(#[serde(with = "super")] CellSet);

    pub fn serialize<S: Serializer>(sets: &[CellSet], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(sets.iter().copied().map(Named))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<CellSet>, D::Error> {
        Ok(Vec::deserialize(deserializer)?.into_iter().map(|Named(cells)| cells).collect())
    }
}

/// Digits, as a list of numbers.
pub(super) mod digits {
    use serde::de::{Error, Unexpected};
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::grid::{Digit, Size};

    pub fn serialize<S: Serializer, T: Clone + IntoIterator<Item = Digit>>(all: &T, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(all.clone().into_iter().map(Digit::get))
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromIterator<Digit>>(deserializer: D) -> Result<T, D::Error> {
        let refusal = |value: u8| D::Error::invalid_value(Unexpected::Unsigned(value.into()), &"a digit from 1 to 16");
        let values = Vec::<u8>::deserialize(deserializer)?;
        values.into_iter().map(|value| Size::LARGEST.digit(value).ok_or_else(|| refusal(value))).collect()
    }
}

/// Lets a rule that has no fields be `{}`, with serde's `into = "NoDetails"` and `from = "NoDetails"`.
macro_rules! no_details {
    ($kind:ident) => {
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        struct NoDetails {}

        impl From<$kind> for NoDetails {
            fn from(_: $kind) -> Self {
                Self {}
            }
        }

        impl From<NoDetails> for $kind {
            fn from(_: NoDetails) -> Self {
                Self
            }
        }
    };
}
pub(super) use no_details;
