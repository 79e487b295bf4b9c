//! Sets of cells in JSON, as their names with blanks between: `"r1c1 r1c2"`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::grid::{CellSet, Size};
use crate::text::message;

pub(super) fn serialize<S: Serializer>(cells: &CellSet, serializer: S) -> Result<S::Ok, S::Error> {
    Vec::from_iter(cells.iter().map(|cell| cell.to_string())).join(" ").serialize(serializer)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<CellSet, D::Error> {
    String::deserialize(deserializer)?.split_whitespace().try_fold(CellSet::EMPTY, |cells, name| {
        let cell = Size::LARGEST.cell_named(name).filter(|&cell| !cells.contains(cell));
        let refusal = || D::Error::custom(message!("rule-not-a-cell", text = excerpt(name)));
        Ok(cells | CellSet::only(cell.ok_or_else(refusal)?))
    })
}

/// The start of some text from a file, made fit to quote in a message.
pub(super) fn excerpt(text: &str) -> String {
    const MOST: usize = 40;
    let shown = text.chars().take(MOST).map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
    shown.chain(text.chars().nth(MOST).map(|_| '…')).collect()
}

/// The same for a list of sets.
pub(super) mod list {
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

/// The same for one cell.
pub(super) mod one {
    use serde::de::Error;
    use serde::{Deserializer, Serializer};

    use crate::grid::{Cell, CellSet};

    pub fn serialize<S: Serializer>(cell: &Cell, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(cell)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        let cells: CellSet = super::deserialize(deserializer)?;
        cells.single().ok_or_else(|| D::Error::invalid_length(cells.len(), &"one cell"))
    }
}
