//! Extra regions.

use serde::{Deserialize, Serialize};

use crate::grid::{CellSet, Size};
use crate::rules::cell_names;
use crate::rules::constraints::Constraints;
use crate::rules::decoration::Decoration;
use crate::rules::house::House;
use crate::rules::iss::item::{Item, written};
use crate::rules::kind::Kind;
use crate::text::{Message, message};

/// Cells that hold every digit once, so there are as many as digits. Fewer cells make a [`Cage`](super::Cage) with no sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ExtraRegion(#[serde(with = "cell_names")] pub CellSet);

impl Kind for ExtraRegion {
    fn name(&self) -> Message {
        message!("rule-extra-region")
    }

    fn sentence(&self) -> Message {
        message!("rule-extra-region-sentence")
    }

    fn cells(&self) -> CellSet {
        self.0
    }

    fn compile(&self, constraints: &mut Constraints) -> Result<(), Message> {
        let (found, side) = (self.0.len(), constraints.size.side());
        if found != side {
            return Err(message!("rule-wrong-size", rule = self.title(), found = found, count = side));
        }
        constraints.houses.push(House::extra(self.0, self.title()));
        Ok(())
    }

    fn decorations(&self, size: Size) -> Vec<Decoration> {
        vec![Decoration::Shade { cells: self.0 & size.all_cells(), tone: 0 }]
    }

    fn to_iss(&self) -> String {
        format!(".AllDifferent{}", written(self.0))
    }

    fn from_iss(item: &Item<'_>) -> Result<Option<Vec<Self>>, Message> {
        let is_region = item.name == "AllDifferent" && item.arguments.len() >= item.size.side();
        is_region.then(|| Ok(vec![Self(item.cells(0)?)])).transpose()
    }
}
