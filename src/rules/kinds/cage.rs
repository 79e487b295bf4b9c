//! Killer cages.

use serde::{Deserialize, Serialize};

use crate::grid::{CellSet, Size};
use crate::rules::cell_names;
use crate::rules::combinations::Combinations;
use crate::rules::constraints::{Constraints, Sum};
use crate::rules::decoration::Decoration;
use crate::rules::iss::item::{Item, written};
use crate::rules::kind::Kind;
use crate::rules::outline::outlines;
use crate::rules::pen::{Length, Pen, Point};
use crate::text::{Message, message};

/// How far the outline lies inside its cells, how far the sum does, and how large the sum is.
const INSET: f32 = 0.08;
const SUM_INSET: f32 = 0.04;
const SUM_HEIGHT: Length = Length::new(0.26);

/// Cells whose digits differ, and add up to the sum if there is one. They need not touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cage {
    /// What the digits add up to, if the cage says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<u16>,
    /// The cells.
    #[serde(with = "cell_names")]
    pub cells: CellSet,
}

impl Kind for Cage {
    fn name(&self) -> Message {
        message!("rule-cage")
    }

    fn sentence(&self) -> Message {
        message!("rule-cage-sentence")
    }

    fn cells(&self) -> CellSet {
        self.cells
    }

    fn compile(&self, constraints: &mut Constraints) -> Result<(), Message> {
        let (count, side) = (self.cells.len(), constraints.size.side());
        if !(1..=side).contains(&count) {
            return Err(message!("rule-cage-size", rule = self.title(), found = count, most = side));
        }
        constraints.distinct.push(self.cells);
        let Some(sum) = self.sum else { return Ok(()) };
        if Combinations::of(constraints.size).making(sum.into(), count).is_empty() {
            let least = count * (count + 1) / 2;
            let (sum, most) = (usize::from(sum), count * (side + 1) - least);
            return Err(message!(
                "rule-cage-sum",
                rule = self.title(),
                number = sum,
                count = count,
                from = least,
                to = most
            ));
        }
        constraints.sums.push(Sum::new(self.cells, CellSet::EMPTY, sum.into()));
        Ok(())
    }

    fn decorations(&self, size: Size) -> Vec<Decoration> {
        let cells = self.cells & size.all_cells();
        let mut decorations = outlines(cells, INSET, Pen::CAGE);
        if let (Some(sum), Some(cell)) = (self.sum, cells.first()) {
            let corner = Point::new(cell.column() as f32 + SUM_INSET, cell.row() as f32 + SUM_INSET);
            decorations.push(Decoration::Label { cell, corner, height: SUM_HEIGHT, text: sum.to_string() });
        }
        decorations
    }

    fn to_iss(&self) -> String {
        format!(".Cage~{}{}", self.sum.unwrap_or(0), written(self.cells))
    }

    fn from_iss(item: &Item<'_>) -> Result<Option<Vec<Self>>, Message> {
        Ok(match item.name {
            "Cage" => Some(vec![Self { sum: Some(item.number(0)?).filter(|&sum| sum != 0), cells: item.cells(1)? }]),
            "AllDifferent" => Some(vec![Self { sum: None, cells: item.cells(0)? }]),
            _ => None,
        })
    }
}
