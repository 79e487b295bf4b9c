//! Sandwich clues.

use crate::rules::case::Case;
use crate::rules::division::Division;
use crate::rules::prelude::*;

/// A clue outside the grid, which is the sum of the digits between the 1 and the highest digit of its row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sandwich {
    /// Where it stands.
    pub place: Outside,
    /// The sum, which is 0 if the two touch.
    pub sum: u16,
}

impl Kind for Sandwich {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-sandwich"), message!("rule-sandwich-sentence")],
        gesture: Gesture::Outside,
        numbers: Numbers::Needed,
        make: |input| Ok(vec![Self { place: input.outside()?, sum: input.number_or(0) }]),
    }];

    fn place(&self) -> Option<Outside> {
        Some(self.place)
    }

    fn demand(&self, size: Size, cells: &[Cell]) -> Message {
        message!(
            "demand-sandwich",
            line = line_through(cells),
            highest = Digit::at(size.side() - 1),
            number = usize::from(self.sum)
        )
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        let (size, side) = (draft.size, draft.size.side());
        let (crusts, places) =
            ([0, side - 1].map(Digit::at), (1..side).flat_map(|end| (0..end).map(move |start| [start, end])));
        let cases = places.filter_map(|marks| Case::new(size, marks, crusts, marks[0] + 1..marks[1], self.sum.into()));
        self.require(constraints.impose(Division { size, cells: self.line(size)?, cases: cases.collect() }))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        vec![Decoration::text(self.place.centre(), 0.5, self.sum)]
    }

    fn to_iss(&self, draft: &Draft) -> String {
        format!(".Sandwich~{}~{}", self.sum, line_name(self.place, draft.size))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.named("Sandwich", || match item.arguments.len() {
            2 => Ok(Self { place: item.ends_of_line(1)?[0], sum: item.number(0)? }),
            _ => Err(item.damaged()),
        })
    }
}
