//! The long diagonals of a Sudoku X.

use serde::{Deserialize, Serialize};

use crate::grid::Size;
use crate::rules::constraints::Constraints;
use crate::rules::decoration::Decoration;
use crate::rules::house::House;
use crate::rules::iss::item::Item;
use crate::rules::kind::Kind;
use crate::rules::pen::{Pen, Point};
use crate::text::{Message, message};

/// A long diagonal that holds every digit once. A Sudoku X has both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Diagonal {
    /// From the top left to the bottom right.
    Falling,
    /// From the bottom left to the top right.
    Rising,
}

impl Kind for Diagonal {
    fn name(&self) -> Message {
        message!("rule-diagonal")
    }

    fn sentence(&self) -> Message {
        message!("rule-diagonal-sentence")
    }

    fn title(&self) -> Message {
        match self {
            Self::Falling => message!("house-falling-diagonal"),
            Self::Rising => message!("house-rising-diagonal"),
        }
    }

    fn compile(&self, constraints: &mut Constraints) -> Result<(), Message> {
        let size = constraints.size;
        let column_in = |row: usize| if *self == Self::Falling { row } else { size.side() - 1 - row };
        let cells = (0..size.side()).filter_map(|row| size.cell(row, column_in(row))).collect();
        constraints.houses.push(House::extra(cells, self.title()));
        Ok(())
    }

    fn decorations(&self, size: Size) -> Vec<Decoration> {
        let (left, right) = if *self == Self::Falling { (0, size.side()) } else { (size.side(), 0) };
        vec![Decoration::line([Point::crossing(left, 0), Point::crossing(right, size.side())], Pen::THIN)]
    }

    fn to_iss(&self) -> String {
        if *self == Self::Falling { ".Diagonal~-1" } else { ".Diagonal~1" }.to_owned()
    }

    fn from_iss(item: &Item<'_>) -> Result<Option<Vec<Self>>, Message> {
        match (item.name, item.arguments.as_slice()) {
            ("Diagonal", ["-1"]) => Ok(Some(vec![Self::Falling])),
            ("Diagonal", ["1"]) => Ok(Some(vec![Self::Rising])),
            ("Diagonal", _) => Err(item.damaged()),
            _ => Ok(None),
        }
    }
}
