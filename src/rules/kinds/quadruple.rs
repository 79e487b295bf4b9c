//! Quadruples.

use crate::rules::prelude::*;
use crate::text::Value;

/// Digits that stand in the four cells round a corner. One that is listed twice is there at least twice.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quadruple {
    /// The top left of the four cells.
    #[serde(with = "json")]
    pub corner: Cell,
    /// From one to four digits.
    #[serde(with = "json::digits")]
    pub digits: Vec<Digit>,
}

#[derive(Debug)]
struct Holds {
    cells: Vec<Cell>,
    digits: Vec<Digit>,
}

impl Condition for Holds {
    fn cells(&self) -> &[Cell] {
        &self.cells
    }

    fn narrow(&self, cells: &mut [DigitSet]) -> DigitSet {
        /// Gives each of the `digits` one of the `free` cells in every way, and notes what each cell then holds.
        fn seat(digits: &[Digit], cells: &[DigitSet], free: u8, kept: &mut [DigitSet; 4]) -> bool {
            let places = (0..cells.len()).filter(|at| free >> at & 1 == 1);
            let Some((&digit, rest)) = digits.split_first() else {
                places.for_each(|at| kept[at] = cells[at]);
                return true;
            };
            let mut is_seated = false;
            for at in places {
                if cells[at].contains(digit) && seat(rest, cells, free ^ 1 << at, kept) {
                    kept[at].insert(digit);
                    is_seated = true;
                }
            }
            is_seated
        }

        let mut kept = [DigitSet::EMPTY; 4];
        seat(&self.digits, cells, 0b1111, &mut kept);
        cells.copy_from_slice(&kept);
        self.digits.iter().copied().collect()
    }

    fn shape(&self, _: Size) -> Shape<'_> {
        // It remembers a bit for each listed digit that it has met.
        Shape::Automaton(Box::new(|[met, ..], at, value| {
            let is_new = |&index: &usize| met >> index & 1 == 0 && u16::from(self.digits[index].get()) == value;
            let met = met | (0..self.digits.len()).find(is_new).map_or(0, |index| 1 << index);
            (self.digits.len() - (met.count_ones() as usize) < self.cells.len() - at).then_some([met, 0, 0])
        }))
    }
}

impl Kind for Quadruple {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-quadruple"), message!("rule-quadruple-sentence")],
        gesture: Gesture::Corner,
        numbers: Numbers::Digits,
        make: |input| Ok(vec![Self { corner: input.corner()?, digits: input.digits()? }]),
    }];

    fn cells(&self) -> CellSet {
        Size::LARGEST.block(self.corner.row(), self.corner.column(), 2, 2)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        message!("demand-quadruple", cells = names(cells), digits = Value::all_of(self.digits.iter().copied()))
    }

    fn compile(&self, _: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require(self.cells().len() == 4 && !self.digits.is_empty())?;
        self.require(constraints.impose(Holds { cells: Vec::from_iter(self.cells()), digits: self.digits.clone() }))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let centre = Point::centre(self.corner).moved(0.5, 0.5);
        let lines =
            self.digits.chunks(2).take(2).map(|pair| String::from_iter(pair.iter().map(|digit| digit.to_char())));
        let heights = if self.digits.len() > 2 { [-0.1, 0.1] } else { [0.0; 2] };
        let texts = lines.zip(heights).map(|(line, down)| Decoration::text(centre.moved(0.0, down), 0.21, line));
        texts.chain([Decoration::disc(centre, 0.26, Some(SIGN), Some(Ink::Paper))]).collect()
    }

    fn to_iss(&self, _: &Draft) -> String {
        let values = String::from_iter(self.digits.iter().map(|digit| format!("~{}", digit.get())));
        format!(".Quad{}{values}", written([self.corner]))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.named("Quad", || {
            let corner = item.arguments.first().and_then(|name| cell_named(name));
            let digits = item.arguments.iter().skip(1).map(|value| item.size.digit(value.parse().ok()?)).collect();
            corner.zip(digits).map(|(corner, digits)| Self { corner, digits }).ok_or_else(|| item.damaged())
        })
    }
}
