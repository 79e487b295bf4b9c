//! The windows of a windoku.

use serde::{Deserialize, Serialize};

use crate::grid::{BoxShape, CellSet, Size};
use crate::rules::constraints::Constraints;
use crate::rules::decoration::Decoration;
use crate::rules::house::House;
use crate::rules::iss::item::Item;
use crate::rules::kind::Kind;
use crate::text::{Message, message};

/// Windows that hold every digit once. They have the shape of the usual boxes, with one cell between them and round
/// them: four in a 9×9 grid, nine in a 16×16 one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "NoDetails", from = "NoDetails")]
pub struct Windoku;

/// In JSON it is `{}`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NoDetails {}

impl From<Windoku> for NoDetails {
    fn from(_: Windoku) -> Self {
        Self {}
    }
}

impl From<NoDetails> for Windoku {
    fn from(_: NoDetails) -> Self {
        Self
    }
}

fn windows(size: Size) -> Vec<CellSet> {
    let Some(BoxShape { rows, columns }) = size.usual_boxes() else { return Vec::new() };
    let starts = |length: usize| (1..size.side() - length).step_by(length + 1);
    starts(rows).flat_map(|top| starts(columns).map(move |left| size.block(top, left, rows, columns))).collect()
}

impl Kind for Windoku {
    fn name(&self) -> Message {
        message!("rule-windoku")
    }

    fn sentence(&self) -> Message {
        message!("rule-windoku-sentence")
    }

    fn compile(&self, constraints: &mut Constraints) -> Result<(), Message> {
        let windows = windows(constraints.size);
        if windows.is_empty() {
            return Err(message!("rule-windoku-size", size = constraints.size));
        }
        let house = |(cells, number): (CellSet, usize)| House::extra(cells, message!("house-window", number = number));
        constraints.houses.extend(windows.into_iter().zip(1..).map(house));
        Ok(())
    }

    fn decorations(&self, size: Size) -> Vec<Decoration> {
        windows(size).into_iter().map(|cells| Decoration::Shade { cells, tone: 0 }).collect()
    }

    fn to_iss(&self) -> String {
        ".Windoku".to_owned()
    }

    fn from_iss(item: &Item<'_>) -> Result<Option<Vec<Self>>, Message> {
        Ok(item.is_flag("Windoku")?.then(|| vec![Self]))
    }
}
