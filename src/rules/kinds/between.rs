//! Between lines.

use crate::rules::prelude::*;

/// Each digit on the line lies strictly between those in its first and its last cell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Between(#[serde(with = "json")] pub Vec<Cell>);

#[derive(Debug)]
struct Inside(Vec<Cell>);

impl Condition for Inside {
    fn cells(&self) -> &[Cell] {
        &self.0
    }

    fn narrow(&self, cells: &mut [DigitSet]) -> DigitSet {
        let [first, line @ .., last] = cells else { return DigitSet::EMPTY };
        // What is left for the low end, the line and the high end.
        let rising = |low: DigitSet, high: DigitSet| {
            let inner = above_lowest(low) & below_highest(high);
            let low = line.iter().fold(low, |low, &digits| low & below_highest(digits & inner));
            let high = line.iter().fold(high, |high, &digits| high & above_lowest(digits & inner));
            [low, if low.is_empty() { low } else { inner }, high]
        };
        let (up, down) = (rising(*first, *last), rising(*last, *first));
        (*first, *last) = (up[0] | down[2], up[2] | down[0]);
        line.iter_mut().for_each(|digits| *digits &= up[1] | down[1]);
        DigitSet::EMPTY
    }

    fn shape(&self, _: Size) -> Shape<'_> {
        // It remembers the first digit, and the one on the line that is farthest from it.
        Shape::Automaton(Box::new(|[first, farthest, _], at, value| {
            match (at, value.cmp(&first), farthest.cmp(&first)) {
                (0, ..) => Some([value, value, 0]),
                (_, side, so_far) if side.is_eq() || side == so_far.reverse() => None,
                (_, side, _) if value.cmp(&farthest) == side => Some([first, value, 0]),
                _ => (at + 1 < self.0.len()).then_some([first, farthest, 0]),
            }
        }))
    }
}

impl Kind for Between {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-between"), message!("rule-between-sentence")],
        gesture: Gesture::Path,
        numbers: Numbers::None,
        make: |input| Ok(vec![Self(input.path())]),
    }];

    fn cells(&self) -> CellSet {
        set_of(&self.0)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        let (ends, line) = ([cells[0], cells[cells.len() - 1]], &cells[1..cells.len() - 1]);
        message!("demand-between", cells = names(line), ends = names(&ends))
    }

    fn compile(&self, _: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require_length(&self.0, 3)?;
        self.require(constraints.impose(Inside(self.0.clone())))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        between_marks(&self.0, Pen::new(Ink::Faint, 0.05), |end, _| (RING + 0.02, vec![ring(end)]))
    }

    fn to_iss(&self, _: &Draft) -> String {
        format!(".Between{}", written(&self.0))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.named("Between", || item.path(0).map(Self))
    }
}
