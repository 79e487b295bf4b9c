//! Region-sum lines.

use crate::rules::prelude::*;
use crate::rules::regions::Regions;

/// The walls cut the line into stretches that all have one sum. A loop ends on its first cell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RegionSum(#[serde(with = "json")] pub Vec<Cell>);

impl RegionSum {
    fn stretches(&self, draft: &Draft) -> Vec<Vec<Cell>> {
        let regions = draft.regions.cells(draft.size);
        let together = |&a: &Cell, &b: &Cell| regions.iter().any(|region| region.contains(a) && region.contains(b));
        let mut cells = self.0.clone();
        if cells.len() > 1 && cells.first() == cells.last() {
            // A loop is opened at a wall.
            let wall = pairs_along(&cells, 1).position(|[a, b]| !together(&a, &b));
            cells.pop();
            cells.rotate_left(wall.map_or(0, |before| before + 1));
        }
        cells.chunk_by(together).map(<[Cell]>::to_vec).collect()
    }
}

impl Kind for RegionSum {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-region-sum"), message!("rule-region-sum-sentence")],
        gesture: Gesture::Path,
        numbers: Numbers::None,
        make: |input| Ok(vec![Self(input.path())]),
    }];

    fn cells(&self) -> CellSet {
        set_of(&self.0)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        message!("demand-region-sum", cells = names(cells))
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require_length(&self.0, 1)?;
        if draft.regions == Regions::None {
            return Err(message!("rule-needs-boxes", rule = self.title()));
        }
        let mut stretches = self.stretches(draft);
        stretches.sort_by_key(Vec::len);
        self.require(stretches[1..].iter().all(|stretch| constraints.balance(stretch, &stretches[0])))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        vec![stroke(&self.0, Pen::new(Ink::Blue, 0.27)), stroke(&self.0, Pen::new(Ink::Paper, 0.07))]
    }

    fn to_iss(&self, draft: &Draft) -> String {
        format!(".RegionSumLine{}", written(self.stretches(draft).concat()))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.named("RegionSumLine", || item.path(0).map(Self))
    }
}
