//! Cells that hold one of some digits. ISS writes them among the clues, where they are also read.

use crate::rules::prelude::*;

/// A cell whose digit is odd, or even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parity {
    /// The cell.
    #[serde(with = "json")]
    pub cell: Cell,
    /// Whether it is odd.
    #[serde(rename = "odd")]
    pub is_odd: bool,
}

impl Parity {
    /// The digits that it allows.
    pub fn digits(&self, size: Size) -> DigitSet {
        digits_where(size, |value| (value % 2 == 1) == self.is_odd)
    }
}

/// A cell whose digit is one of some given candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GivenCandidates {
    /// The cell.
    #[serde(with = "json")]
    pub cell: Cell,
    /// The digits that it may hold.
    #[serde(with = "json::digits")]
    pub digits: DigitSet,
}

impl Kind for Parity {
    const FORMS: &'static [Form<Self>] = &[
        Form {
            words: || [message!("rule-odd"), message!("rule-odd-sentence")],
            gesture: Gesture::Cells,
            numbers: Numbers::None,
            make: |input| Ok(input.set().iter().map(|cell| Self { cell, is_odd: true }).collect()),
        },
        Form {
            words: || [message!("rule-even"), message!("rule-even-sentence")],
            gesture: Gesture::Cells,
            numbers: Numbers::None,
            make: |input| Ok(input.set().iter().map(|cell| Self { cell, is_odd: false }).collect()),
        },
    ];

    fn form(&self) -> usize {
        (!self.is_odd).into()
    }

    fn cells(&self) -> CellSet {
        CellSet::only(self.cell)
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require(constraints.limit(self.cell, self.digits(draft.size)))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let (centre, grey) = (Point::centre(self.cell), Some(Ink::Grey));
        vec![if self.is_odd { Decoration::disc(centre, RING, None, grey) } else { square(centre, 0.37, None, grey) }]
    }

    fn to_iss(&self, draft: &Draft) -> String {
        GivenCandidates { cell: self.cell, digits: self.digits(draft.size) }.to_iss(draft)
    }

    fn from_iss(_: &Item<'_>) -> Option<Made<Self>> {
        None
    }
}

impl Kind for GivenCandidates {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-given-candidates"), message!("rule-given-candidates-sentence")],
        gesture: Gesture::Cells,
        numbers: Numbers::Digits,
        make: |input| {
            let digits = DigitSet::from_iter(input.digits()?);
            Ok(input.set().iter().map(|cell| Self { cell, digits }).collect())
        },
    }];

    fn cells(&self) -> CellSet {
        CellSet::only(self.cell)
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require(self.digits.is_subset(draft.size.all_digits()) && constraints.limit(self.cell, self.digits))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let (text, height) =
            (String::from_iter(self.digits.iter().map(Digit::to_char)), 1.4 / self.digits.len() as f32);
        vec![Decoration::text(Point::centre(self.cell).moved(0.0, 0.38), height.min(0.18), text)]
    }

    fn to_iss(&self, _: &Draft) -> String {
        let values = String::from_iter(self.digits.iter().map(|digit| format!("_{}", digit.get())));
        // A lone candidate is written twice, or it would be a clue.
        format!(".{}{}", written([self.cell]), values.repeat(if self.digits.len() == 1 { 2 } else { 1 }))
    }

    fn from_iss(_: &Item<'_>) -> Option<Made<Self>> {
        None
    }
}
