//! Entropic and modular lines, which go through some classes of digits in turn.

use crate::rules::prelude::*;

/// Any three cells in a row hold a low, a middle and a high digit. A loop lists its first two cells again at its end.
///
/// The classes are thirds of the digits. Where those do not come out even, the low and the high are equally many.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Entropic(#[serde(with = "json")] pub Vec<Cell>);

/// Any `modulus` cells in a row leave different remainders. A loop lists all but one of such a row again at its end.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modular {
    /// What the digits are divided by. As a rule it is 3.
    pub modulus: u16,
    /// The line.
    #[serde(with = "json")]
    pub cells: Vec<Cell>,
}

const USUAL: u16 = 3;

/// 0 for a low digit, 1 for a middle one and 2 for a high one.
fn third(size: Size, value: u16) -> u16 {
    let (side, outer) = (size.side() as u16, (size.side() as u16 + 1) / 3);
    u16::from(value > outer) + u16::from(value > side - outer)
}

/// Cells that are less than `period` apart are of different classes, so those that are just so far apart are of one.
fn take_turns(cells: &[Cell], period: usize, class: impl Fn(u16) -> u16, constraints: &mut Constraints) -> bool {
    let near = (1..period.min(cells.len())).flat_map(|apart| pairs_along(cells, apart));
    constraints.relate(near, |a, b| class(a) != class(b))
        && constraints.relate(pairs_along(cells, period), |a, b| class(a) == class(b))
}

/// Whether a `pair` of cells of the line are of the "same" class or of "different" ones.
fn kinship(line: &[Cell], period: usize, pair: &[Cell]) -> &'static str {
    if pairs_along(line, period).any(|cells| cells == pair) { "same" } else { "different" }
}

/// The line that was drawn. If that is a loop, it goes on until each row of `period` cells has been listed.
fn wrapped(cells: &[Cell], period: u16) -> Vec<Cell> {
    let again = if cells.first() == cells.last() { usize::from(period).saturating_sub(2) } else { 0 };
    cells.iter().chain(cells.iter().skip(1).take(again)).copied().collect()
}

impl Kind for Entropic {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-entropic"), message!("rule-entropic-sentence")],
        gesture: Gesture::Path,
        numbers: Numbers::None,
        make: |input| Ok(vec![Self(wrapped(input.cells, 3))]),
    }];

    fn cells(&self) -> CellSet {
        set_of(&self.0)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        message!("demand-entropic", cells = names(cells), classes = kinship(&self.0, 3, cells))
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require_length(&self.0, 1)?;
        self.require(take_turns(&self.0, 3, |value| third(draft.size, value), constraints))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        vec![stroke(&self.0, Pen::new(Ink::Orange, 0.22).dashed(0.38, 0.12))]
    }

    fn to_iss(&self, draft: &Draft) -> String {
        if draft.size == Size::CLASSIC {
            return format!(".Entropic{}", written(&self.0));
        }
        let every_other = |start| Vec::from_iter(self.0.iter().copied().skip(start).step_by(2));
        let lines = [self.0.clone(), every_other(0), every_other(1)];
        pair_item(draft.size, "Entropic", lines, |a, b| third(draft.size, a) != third(draft.size, b))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        match item.pair_line() {
            Some(("Entropic", cells)) => Some(Ok(vec![Self(cells)])),
            _ => item.named("Entropic", || item.path(0).map(Self)),
        }
    }
}

impl Kind for Modular {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-modular"), message!("rule-modular-sentence")],
        gesture: Gesture::Path,
        numbers: Numbers::Optional,
        make: |input| {
            let modulus = input.number_or(USUAL);
            Ok(vec![Self { modulus, cells: wrapped(input.cells, modulus) }])
        },
    }];

    fn cells(&self) -> CellSet {
        set_of(&self.cells)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        let (number, classes) = (usize::from(self.modulus), kinship(&self.cells, self.modulus.into(), cells));
        message!("demand-modular", cells = names(cells), number = number, classes = classes)
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require_length(&self.cells, 1)?;
        self.require((1..=draft.size.side()).contains(&self.modulus.into()))?;
        self.require(take_turns(&self.cells, self.modulus.into(), |value| value % self.modulus, constraints))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let line = stroke(&self.cells, Pen::new(Ink::Teal, 0.22).dashed(0.1, 0.07));
        unusual(self.modulus, USUAL, &self.cells).into_iter().chain([line]).collect()
    }

    fn to_iss(&self, _: &Draft) -> String {
        format!(".Modular~{}{}", self.modulus, written(&self.cells))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.named("Modular", || Ok(Self { modulus: item.number(0)?, cells: item.path(1)? }))
    }
}
