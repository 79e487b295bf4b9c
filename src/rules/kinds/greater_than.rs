//! Greater-than signs.

use crate::rules::prelude::*;

/// A sign on the edge between two cells. The first has the larger digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GreaterThan(#[serde(with = "json")] pub [Cell; 2]);

impl Kind for GreaterThan {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-greater-than"), message!("rule-greater-than-sentence")],
        gesture: Gesture::Edge,
        numbers: Numbers::None,
        make: |input| Ok(vec![Self([input.cells[0], input.cells[1]])]),
    }];

    fn cells(&self) -> CellSet {
        set_of(&self.0)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        message!("demand-greater-than", first = names(&cells[..1]), second = names(&cells[1..]))
    }

    fn compile(&self, _: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require_adjacent(self.0)?;
        self.require(constraints.relate([self.0], |a, b| a > b))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        vec![chevron(halfway(self.0), Point::centre(self.0[1]), 0.065, 0.13, Pen::new(Ink::Text, 0.04))]
    }

    fn to_iss(&self, _: &Draft) -> String {
        format!(".GreaterThan{}", written(self.0))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        (item.name == "GreaterThan").then(|| item.edges(Self))
    }
}
