//! Lockout lines.

use crate::rules::prelude::*;

/// The two ends differ by at least so much, and the digits on the line lie outside their range.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lockout {
    /// As a rule it is 4.
    pub difference: u16,
    /// The line, with its ends.
    #[serde(with = "json")]
    pub cells: Vec<Cell>,
}

const USUAL: u16 = 4;

#[derive(Debug)]
struct Beyond(Lockout);

impl Condition for Beyond {
    fn cells(&self) -> &[Cell] {
        &self.0.cells
    }

    fn narrow(&self, cells: &mut [DigitSet]) -> DigitSet {
        let [first, line @ .., last] = cells else { return DigitSet::EMPTY };
        let mut kept = [DigitSet::EMPTY; 3];
        for a in *first {
            for b in last.iter().filter(|b| u16::from(a.get().abs_diff(b.get())) >= self.0.difference) {
                let outside = below_highest(DigitSet::only(a.min(b))) | above_lowest(DigitSet::only(a.max(b)));
                if line.iter().all(|&digits| !(digits & outside).is_empty()) {
                    kept = [kept[0] | DigitSet::only(a), kept[1] | outside, kept[2] | DigitSet::only(b)];
                }
            }
        }
        (*first, *last) = (kept[0], kept[2]);
        line.iter_mut().for_each(|digits| *digits &= kept[1]);
        DigitSet::EMPTY
    }

    fn shape(&self, _: Size) -> Shape<'_> {
        // It remembers the first digit, and the nearest ones below and above it on the line.
        Shape::Automaton(Box::new(|[first, below, above], at, value| {
            if at == 0 {
                Some([value, 0, u16::MAX])
            } else if at + 1 == self.0.cells.len() {
                (below < value && value < above && value.abs_diff(first) >= self.0.difference).then_some([0; 3])
            } else if value < first {
                Some([first, below.max(value), above])
            } else {
                (value > first).then_some([first, below, above.min(value)])
            }
        }))
    }
}

impl Kind for Lockout {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-lockout"), message!("rule-lockout-sentence")],
        gesture: Gesture::Path,
        numbers: Numbers::Optional,
        make: |input| Ok(vec![Self { difference: input.number_or(USUAL), cells: input.path() }]),
    }];

    fn cells(&self) -> CellSet {
        set_of(&self.cells)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        let (ends, line) = ([cells[0], cells[cells.len() - 1]], &cells[1..cells.len() - 1]);
        message!(
            "demand-lockout",
            ends = names(&ends),
            number = usize::from(self.difference),
            count = line.len(),
            cells = names(line)
        )
    }

    fn compile(&self, _: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require_length(&self.cells, 2)?;
        self.require(constraints.impose(Beyond(self.clone())))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        const REACH: f32 = 0.46;
        let diamond = |end: Point, next: Point| {
            let corners = HEADINGS.map(|(down, right)| end.moved(REACH * right as f32, REACH * down as f32));
            let is_straight = end.x() == next.x() || end.y() == next.y();
            let reach = if is_straight { REACH } else { REACH * std::f32::consts::FRAC_1_SQRT_2 };
            (reach + 0.04, vec![Decoration::polygon(corners, Some(Pen::THIN), None)])
        };
        let mut decorations = between_marks(&self.cells, Pen::new(Ink::Blue, 0.1), diamond);
        decorations.extend(unusual(self.difference, USUAL, &self.cells));
        decorations
    }

    fn to_iss(&self, _: &Draft) -> String {
        format!(".Lockout~{}{}", self.difference, written(&self.cells))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.named("Lockout", || Ok(Self { difference: item.number(0)?, cells: item.path(1)? }))
    }
}
