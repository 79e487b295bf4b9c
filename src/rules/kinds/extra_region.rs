//! Extra regions.

use crate::rules::prelude::*;

/// Cells that hold every digit once, so there are as many as digits. Fewer cells make a [`Cage`](super::Cage) with no sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ExtraRegion(#[serde(with = "json")] pub CellSet);

impl Kind for ExtraRegion {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-extra-region"), message!("rule-extra-region-sentence")],
        gesture: Gesture::Cells,
        numbers: Numbers::None,
        make: |input| Ok(vec![Self(input.set())]),
    }];

    fn cells(&self) -> CellSet {
        self.0
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        let (found, side) = (self.0.len(), draft.size.side());
        if found != side {
            return Err(message!("rule-wrong-size", rule = self.title(), found = found, count = side));
        }
        constraints.add_houses(HouseName::ExtraRegion, [self.0]);
        Ok(())
    }

    fn decorations(&self, draft: &Draft) -> Vec<Decoration> {
        vec![Decoration::Shade { cells: self.0 & draft.size.all_cells(), tone: 0 }]
    }

    fn to_iss(&self, _: &Draft) -> String {
        format!(".AllDifferent{}", written(self.0))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.named("AllDifferent", || item.cells(0).map(Self)).filter(|_| item.arguments.len() >= item.size.side())
    }
}
