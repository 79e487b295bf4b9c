//! The windows of a windoku.

use crate::grid::BoxShape;
use crate::rules::prelude::*;

/// Windows that hold every digit once. They have the shape of the usual boxes, with one cell between them and round
/// them: four in a 9×9 grid, nine in a 16×16 one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "NoDetails", from = "NoDetails")]
pub struct Windoku;

json::no_details!(Windoku);

fn windows(size: Size) -> Vec<CellSet> {
    let Some(BoxShape { rows, columns }) = size.usual_boxes() else { return Vec::new() };
    let starts = |length: usize| (1..size.side() - length).step_by(length + 1);
    starts(rows).flat_map(|top| starts(columns).map(move |left| size.block(top, left, rows, columns))).collect()
}

impl Kind for Windoku {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-windoku"), message!("rule-windoku-sentence")],
        gesture: Gesture::Switch,
        numbers: Numbers::None,
        make: |_| Ok(vec![Self]),
    }];

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        let windows = windows(draft.size);
        if windows.is_empty() {
            return Err(message!("rule-windoku-size", size = draft.size));
        }
        constraints.add_houses(HouseName::Window, windows);
        Ok(())
    }

    fn decorations(&self, draft: &Draft) -> Vec<Decoration> {
        windows(draft.size).into_iter().map(|cells| Decoration::Shade { cells, tone: 0 }).collect()
    }

    fn to_iss(&self, _: &Draft) -> String {
        ".Windoku".to_owned()
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.flag("Windoku", &[Self])
    }
}
