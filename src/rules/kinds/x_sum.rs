//! X-sum clues.

use crate::rules::case::Case;
use crate::rules::division::Division;
use crate::rules::prelude::*;

/// A clue outside the grid, which is the sum of the nearest digits. The very nearest says how many they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct XSum {
    /// Where it stands.
    pub place: Outside,
    /// The sum.
    pub sum: u16,
}

impl Kind for XSum {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-x-sum"), message!("rule-x-sum-sentence")],
        gesture: Gesture::Outside,
        numbers: Numbers::Needed,
        make: |input| Ok(vec![Self { place: input.outside()?, sum: input.number_or(0) }]),
    }];

    fn place(&self) -> Option<Outside> {
        Some(self.place)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        message!("demand-x-sum", line = line_through(cells), cell = names(&cells[..1]), number = usize::from(self.sum))
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        let size = draft.size;
        let case =
            |x: Digit| Case::new(size, [0; 2], [x; 2], 1..x.get().into(), i32::from(self.sum) - i32::from(x.get()));
        let cases = size.digits().filter_map(case).collect();
        self.require(constraints.impose(Division { size, cells: self.line(size)?, cases }))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let centre = self.place.centre();
        vec![Decoration::disc(centre, 0.36, Some(Pen::THIN), None), Decoration::text(centre, 0.42, self.sum)]
    }

    fn to_iss(&self, draft: &Draft) -> String {
        format!(".XSum{}", clue_at_end(self.place, draft.size, self.sum))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        (item.name == "XSum").then(|| item.clues_at_ends(|place, sum| Self { place, sum }))
    }
}
