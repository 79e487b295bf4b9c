//! Double arrows.

use crate::rules::prelude::*;

/// The digits in the first and the last cell add up to the same as those between them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DoubleArrow(#[serde(with = "json")] pub Vec<Cell>);

impl Kind for DoubleArrow {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-double-arrow"), message!("rule-double-arrow-sentence")],
        gesture: Gesture::Path,
        numbers: Numbers::None,
        make: |input| Ok(vec![Self(input.path())]),
    }];

    fn cells(&self) -> CellSet {
        set_of(&self.0)
    }

    fn demand(&self, _: Size, _: &[Cell]) -> Message {
        let (ends, line) = ([self.0[0], self.0[self.0.len() - 1]], &self.0[1..self.0.len() - 1]);
        message!("demand-double-arrow", cells = names(line), ends = names(&ends))
    }

    fn compile(&self, _: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require_length(&self.0, 3)?;
        let last = self.0.len() - 1;
        self.require(constraints.balance(&self.0[1..last], &[self.0[0], self.0[last]]))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let head = |end, next| chevron(end, next, RING + 0.27, 0.13, Pen::THIN);
        between_marks(&self.0, Pen::THIN, |end, next| (RING, vec![ring(end), head(end, next)]))
    }

    fn to_iss(&self, _: &Draft) -> String {
        format!(".DoubleArrow{}", written(&self.0))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.named("DoubleArrow", || item.path(0).map(Self))
    }
}
