//! Skyscraper clues.

use crate::rules::prelude::*;

/// A clue outside the grid, which counts the digits of its row or column that are higher than all before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skyscraper {
    /// Where it stands.
    pub place: Outside,
    /// How many can be seen.
    pub count: u16,
}

#[derive(Debug)]
struct Skyline {
    cells: Vec<Cell>,
    count: usize,
}

impl Condition for Skyline {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// One pass forward finds how high the highest so far can be, for each cell and each number seen. One pass back
    /// keeps the heights from which the count can be reached, and the digits that lead from one to the next.
    fn narrow(&self, cells: &mut [DigitSet]) -> DigitSet {
        const MOST: usize = Size::LARGEST.side();
        let (mut heights, last) = ([[DigitSet::EMPTY; MOST + 2]; MOST], cells.len() - 1);
        heights[0][1] = cells[0];
        for at in 1..=last {
            // Among so many different digits, one is at least that high.
            let (hiding, tall_enough) = (above_lowest(cells[at]), DigitSet::from_mask(u16::MAX << at));
            for seen in 1..=self.count {
                let (fewer, as_many) = (heights[at - 1][seen - 1], heights[at - 1][seen]);
                heights[at][seen] = (cells[at] & above_lowest(fewer) | as_many & hiding) & tall_enough;
            }
        }
        let mut useful = [DigitSet::EMPTY; MOST + 2];
        useful[self.count] = heights[last][self.count];
        for at in (1..=last).rev() {
            let (digits, mut kept) = (cells[at], DigitSet::EMPTY);
            for seen in 1..=self.count {
                let before = heights[at - 1][seen];
                let hiding = before & useful[seen] & above_lowest(digits);
                let rising = digits & useful[seen + 1] & above_lowest(before);
                kept |= rising | below_highest(hiding);
                useful[seen] = hiding | before & below_highest(rising);
            }
            cells[at] &= kept;
        }
        cells[0] &= useful[1];
        DigitSet::EMPTY
    }

    fn shape(&self, _: Size) -> Shape<'_> {
        Shape::Automaton(Box::new(|[highest, seen, _], at, value| {
            let (is_repeated, seen, highest) =
                (value == highest, seen + u16::from(value > highest), highest.max(value));
            let is_miscounted = at + 1 == self.cells.len() && usize::from(seen) != self.count;
            (!is_repeated && !is_miscounted && usize::from(highest) > at).then_some([highest, seen, 0])
        }))
    }
}

impl Kind for Skyscraper {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-skyscraper"), message!("rule-skyscraper-sentence")],
        gesture: Gesture::Outside,
        numbers: Numbers::Needed,
        make: |input| Ok(vec![Self { place: input.outside()?, count: input.number_or(0) }]),
    }];

    fn place(&self) -> Option<Outside> {
        Some(self.place)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        message!(
            "demand-skyscraper",
            line = line_through(cells),
            cell = names(&cells[..1]),
            count = usize::from(self.count)
        )
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        let (cells, count) = (self.line(draft.size)?, self.count.into());
        self.require((1..=cells.len()).contains(&count) && constraints.impose(Skyline { cells, count }))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let centre = self.place.centre();
        vec![square(centre, 0.32, Some(Pen::THIN), None), Decoration::text(centre, 0.42, self.count)]
    }

    fn to_iss(&self, draft: &Draft) -> String {
        format!(".Skyscraper{}", clue_at_end(self.place, draft.size, self.count))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        (item.name == "Skyscraper").then(|| item.clues_at_ends(|place, count| Self { place, count }))
    }
}
