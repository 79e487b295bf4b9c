//! The colours that a player has put on cells and on single pencil marks.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::grid::{Cell, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Colour {
    Orange,
    Blue,
    Green,
    Yellow,
    Pink,
    Violet,
}

/// By cell, and by the digit of a mark in it. No digit stands for the cell itself.
pub(crate) type Colours = BTreeMap<(Cell, Option<Digit>), Colour>;
