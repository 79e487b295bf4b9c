//! X-sum clues.

use super::prelude::*;

/// A clue outside the grid, which is the sum of the nearest digits. The very nearest says how many they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct XSum {
    /// Where it stands.
    pub place: Outside,
    /// The sum.
    pub sum: u16,
}

#[derive(Debug)]
struct Prefix {
    cells: Vec<Cell>,
    sum: i32,
    size: Size,
}

impl Condition for Prefix {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, cells: &mut [DigitSet]) -> DigitSet {
        let (combinations, mut kept) = (Combinations::of(self.size), [DigitSet::EMPTY; Size::LARGEST.side()]);
        for first in cells[0] {
            let (count, pool) = (usize::from(first.get()), self.size.all_digits() - DigitSet::only(first));
            let others = combinations.making(self.sum - i32::from(first.get()), count - 1);
            if let Some([inner, outer]) = divide(pool, others, &cells[1..count], [&cells[count..], &[]]) {
                kept[0].insert(first);
                (1..cells.len()).for_each(|at| kept[at] |= if at < count { inner } else { outer });
            }
        }
        cells.iter_mut().zip(kept).for_each(|(digits, kept)| *digits &= kept);
        DigitSet::EMPTY
    }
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

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require(constraints.impose(Prefix {
            cells: self.line(draft.size)?,
            sum: self.sum.into(),
            size: draft.size,
        }))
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
