//! Minimum and maximum cells.

use crate::rules::prelude::*;

/// A cell whose digit is above, or below, that of each adjacent cell which is not marked in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fortress {
    /// The cell.
    #[serde(with = "json")]
    pub cell: Cell,
    /// Whether it is above them.
    #[serde(rename = "maximum")]
    pub is_maximum: bool,
}

impl Fortress {
    /// The cell, with each neighbour that it is compared to.
    fn edges(self, draft: &Draft) -> impl Iterator<Item = [Cell; 2]> {
        let others = draft.size.neighbours(self.cell);
        others
            .filter(move |&cell| !draft.extra.contains(&Self { cell, ..self }.into()))
            .map(move |cell| [self.cell, cell])
    }

    fn fits(self, own: u16, other: u16) -> bool {
        if self.is_maximum { own > other } else { own < other }
    }
}

impl Kind for Fortress {
    const FORMS: &'static [Form<Self>] = &[
        Form {
            words: || [message!("rule-minimum"), message!("rule-minimum-sentence")],
            gesture: Gesture::Cells,
            numbers: Numbers::None,
            make: |input| Ok(input.set().iter().map(|cell| Self { cell, is_maximum: false }).collect()),
        },
        Form {
            words: || [message!("rule-maximum"), message!("rule-maximum-sentence")],
            gesture: Gesture::Cells,
            numbers: Numbers::None,
            make: |input| Ok(input.set().iter().map(|cell| Self { cell, is_maximum: true }).collect()),
        },
    ];

    fn form(&self) -> usize {
        self.is_maximum.into()
    }

    fn cells(&self) -> CellSet {
        CellSet::only(self.cell)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        if self.is_maximum {
            message!("demand-maximum", first = names(&cells[..1]), second = names(&cells[1..]))
        } else {
            message!("demand-minimum", first = names(&cells[..1]), second = names(&cells[1..]))
        }
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require(constraints.relate(self.edges(draft), |own, other| self.fits(own, other)))
    }

    fn decorations(&self, draft: &Draft) -> Vec<Decoration> {
        let sign = |edge: [Cell; 2]| {
            let [own, other] = edge.map(Point::centre);
            if self.is_maximum { chevron(own, other, 0.45, 0.09, SIGN) } else { chevron(other, own, 0.64, 0.09, SIGN) }
        };
        self.edges(draft).map(sign).chain([square(Point::centre(self.cell), 0.5, None, Some(Ink::Grey))]).collect()
    }

    fn to_iss(&self, draft: &Draft) -> String {
        let lines = [vec![self.cell]].into_iter().chain(self.edges(draft).map(Vec::from));
        pair_item(draft.size, if self.is_maximum { "Maximum" } else { "Minimum" }, lines, |a, b| self.fits(a, b))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        let (name @ ("Maximum" | "Minimum"), cells) = item.pair_line()? else { return None };
        Some(Ok(vec![Self { cell: *cells.first()?, is_maximum: name == "Maximum" }]))
    }
}
