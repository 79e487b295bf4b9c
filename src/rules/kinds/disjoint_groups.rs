//! Disjoint groups.

use crate::grid::BoxShape;
use crate::rules::prelude::*;
use crate::rules::regions::Regions;

/// The cells at the same place in their boxes hold every digit once. In a grid without boxes, the usual ones count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "NoDetails", from = "NoDetails")]
pub struct DisjointGroups;

json::no_details!(DisjointGroups);

fn box_shape(draft: &Draft) -> Option<BoxShape> {
    draft.size.box_shapes().find(|&shape| draft.regions == Regions::Boxes(shape)).or(draft.size.usual_boxes())
}

fn groups(draft: &Draft) -> Vec<CellSet> {
    let Some(BoxShape { rows, columns }) = box_shape(draft) else { return Vec::new() };
    let mut groups = vec![CellSet::EMPTY; draft.size.side()];
    for cell in draft.size.cells() {
        groups[cell.row() % rows * columns + cell.column() % columns].insert(cell);
    }
    groups
}

impl Kind for DisjointGroups {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-disjoint-groups"), message!("rule-disjoint-groups-sentence")],
        gesture: Gesture::Switch,
        numbers: Numbers::None,
        make: |_| Ok(vec![Self]),
    }];

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        let groups = groups(draft);
        if groups.is_empty() {
            return Err(message!("rule-needs-boxes", rule = self.title()));
        }
        constraints.add_houses(HouseName::DisjointGroup, groups);
        Ok(())
    }

    fn to_iss(&self, draft: &Draft) -> String {
        if box_shape(draft) == draft.size.usual_boxes() {
            return ".DisjointSets".to_owned();
        }
        groups(draft).into_iter().map(|cells| format!(".AllDifferent{}", written(cells))).collect()
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.flag("DisjointSets", &[Self])
    }
}
