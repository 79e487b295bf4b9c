//! Killer cages, and cages whose digits may repeat.

use crate::rules::outline::outlines;
use crate::rules::prelude::*;
use crate::rules::rule::Rule;

/// How far the outline lies inside its cells, how far the sum does, and how large the sum is.
const INSET: f32 = 0.08;
const SUM_INSET: f32 = 0.04;
const SUM_HEIGHT: Length = Length::new(0.26);

/// Cells whose digits differ, and add up to the sum if there is one. They need not touch, and cages may overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cage {
    /// What the digits add up to, if the cage says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sum: Option<u16>,
    /// The cells.
    #[serde(with = "json")]
    pub cells: CellSet,
}

/// Cells whose digits add up to the sum, and may repeat where the other rules allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SumCage {
    /// What the digits add up to.
    pub sum: u16,
    /// The cells.
    #[serde(with = "json")]
    pub cells: CellSet,
}

/// Where a cage overlaps earlier ones, its outline lies further in, and its sum takes a corner that they left free.
fn draw(cage: Rule, sum: Option<u16>, pen: Pen, draft: &Draft) -> Vec<Decoration> {
    let cells = cage.cells() & draft.size.all_cells();
    let earlier = draft.extra.iter().take_while(|&rule| *rule != cage);
    let earlier = earlier.filter(|rule| matches!(rule, Rule::Cage(_) | Rule::SumCage(_))).map(Rule::cells);
    let overlapping = Vec::from_iter(earlier.filter(|&other| !(other & cells).is_empty()));
    let mut decorations = outlines(cells, INSET + 0.05 * overlapping.len().min(2) as f32, pen);
    let free = cells - overlapping.iter().filter_map(|other| other.first()).collect();
    if let (Some(sum), Some(cell)) = (sum, free.first().or(cells.first())) {
        let corner = Point::crossing(cell.row(), cell.column()).moved(SUM_INSET, SUM_INSET);
        decorations.push(Decoration::Label { cell, corner, height: SUM_HEIGHT, text: sum.to_string() });
    }
    decorations
}

impl Kind for Cage {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-cage"), message!("rule-cage-sentence")],
        gesture: Gesture::Cells,
        numbers: Numbers::Optional,
        make: |input| Ok(vec![Self { sum: input.numbers.first().copied(), cells: input.set() }]),
    }];

    fn cells(&self) -> CellSet {
        self.cells
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        let (cell, sum) = (names(&cells[..1]), usize::from(self.sum.unwrap_or(0)));
        message!("demand-cage", cell = cell, count = cells.len(), number = sum)
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        let (count, side) = (self.cells.len(), draft.size.side());
        if !(1..=side).contains(&count) {
            return Err(message!("rule-cage-size", rule = self.title(), found = count, most = side));
        }
        constraints.distinct.push(self.cells);
        let Some(sum) = self.sum else { return Ok(()) };
        let least = count * (count + 1) / 2;
        let (number, most) = (usize::from(sum), count * (side + 1) - least);
        if !(least..=most).contains(&number) {
            let rule = self.title();
            return Err(message!(
                "rule-cage-sum",
                rule = rule,
                number = number,
                count = count,
                from = least,
                to = most
            ));
        }
        constraints.sums.push(Sum::new(self.cells, CellSet::EMPTY, sum.into()));
        Ok(())
    }

    fn decorations(&self, draft: &Draft) -> Vec<Decoration> {
        draw((*self).into(), self.sum, Pen::CAGE, draft)
    }

    fn to_iss(&self, _: &Draft) -> String {
        format!(".Cage~{}{}", self.sum.unwrap_or(0), written(self.cells))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.named("Cage", || Ok(Self { sum: Some(item.number(0)?).filter(|&sum| sum != 0), cells: item.cells(1)? }))
            .or_else(|| item.named("AllDifferent", || Ok(Self { sum: None, cells: item.cells(0)? })))
    }
}

impl Kind for SumCage {
    const FORMS: &'static [Form<Self>] = &[Form {
        words: || [message!("rule-sum-cage"), message!("rule-sum-cage-sentence")],
        gesture: Gesture::Cells,
        numbers: Numbers::Needed,
        make: |input| Ok(vec![Self { sum: input.number_or(0), cells: input.set() }]),
    }];

    fn cells(&self) -> CellSet {
        self.cells
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        message!("demand-sum-cage", cells = names(cells), number = usize::from(self.sum))
    }

    fn compile(&self, _: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require(!self.cells.is_empty())?;
        self.require(constraints.add_up(self.cells.iter().map(|cell| (cell, 1)), self.sum.into()))
    }

    fn decorations(&self, draft: &Draft) -> Vec<Decoration> {
        draw((*self).into(), Some(self.sum), Pen::THIN, draft)
    }

    fn to_iss(&self, _: &Draft) -> String {
        format!(".Sum~{}{}", self.sum, written(self.cells))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        // A sum with factors has them after an `_`, and is not supported.
        let is_plain = item.arguments.first().is_none_or(|sum| !sum.contains('_'));
        item.named("Sum", || Ok(Self { sum: item.number(0)?, cells: item.cells(1)? })).filter(|_| is_plain)
    }
}
