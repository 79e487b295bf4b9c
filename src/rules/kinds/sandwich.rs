//! Sandwich clues.

use super::prelude::*;

/// A clue outside the grid, which is the sum of the digits between the 1 and the highest digit of its row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sandwich {
    /// Where it stands.
    pub place: Outside,
    /// The sum, which is 0 if the two touch.
    pub sum: u16,
}

#[derive(Debug)]
struct Filling {
    cells: Vec<Cell>,
    /// The 1 and the highest digit.
    crusts: [DigitSet; 2],
    /// The other digits.
    pool: DigitSet,
    /// By how many they are, the sets of those that make the sum.
    fillings: Vec<Vec<DigitSet>>,
}

impl Condition for Filling {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, cells: &mut [DigitSet]) -> DigitSet {
        let ([low, high], mut kept) = (self.crusts, [DigitSet::EMPTY; Size::LARGEST.side()]);
        // The crusts that go with those that a cell may hold.
        let partners = |digits: DigitSet| {
            let if_held = |crust: DigitSet, other| if crust.is_subset(digits) { other } else { DigitSet::EMPTY };
            if_held(low, high) | if_held(high, low)
        };
        for start in (0..cells.len()).filter(|&start| !partners(cells[start]).is_empty()) {
            for (end, fillings) in (start + 1..cells.len()).zip(&self.fillings) {
                let last_crust = partners(cells[start]) & cells[end];
                if !last_crust.is_empty()
                    && !fillings.is_empty()
                    && let Some([inner, outer]) =
                        divide(self.pool, fillings, &cells[start + 1..end], [&cells[..start], &cells[end + 1..]])
                {
                    let mut allowed = [outer; Size::LARGEST.side()];
                    allowed[start..end].fill(inner);
                    (allowed[start], allowed[end]) = (partners(last_crust), last_crust);
                    kept = std::array::from_fn(|at| kept[at] | allowed[at]);
                }
            }
        }
        cells.iter_mut().zip(kept).for_each(|(digits, kept)| *digits &= kept);
        DigitSet::EMPTY
    }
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

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        let (size, side) = (draft.size, draft.size.side());
        let crusts = [0, side - 1].map(|index| DigitSet::only(Digit::at(index)));
        let pool = size.all_digits() - crusts[0] - crusts[1];
        let making = |count| Combinations::of(size).making(self.sum.into(), count).iter().copied();
        let fillings = (0..side - 1).map(|count| making(count).filter(|set| set.is_subset(pool)).collect()).collect();
        self.require(constraints.impose(Filling { cells: self.line(size)?, crusts, pool, fillings }))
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
