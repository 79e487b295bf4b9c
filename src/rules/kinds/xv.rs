//! The marks X and V.

use crate::rules::prelude::*;

/// An X or a V on the edge between two cells, whose digits add up to 10 or to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Xv {
    /// Whether it is an X.
    #[serde(rename = "x")]
    pub is_x: bool,
    /// The two cells.
    #[serde(with = "json")]
    pub cells: [Cell; 2],
}

impl Xv {
    /// The mark between two cells in either order.
    pub fn new(is_x: bool, [a, b]: [Cell; 2]) -> Self {
        Self { is_x, cells: [a.min(b), a.max(b)] }
    }

    const fn letter(&self) -> char {
        if self.is_x { 'X' } else { 'V' }
    }
}

impl Kind for Xv {
    const FORMS: &'static [Form<Self>] = &[
        Form {
            words: || [message!("rule-x"), message!("rule-x-sentence")],
            gesture: Gesture::Edge,
            numbers: Numbers::None,
            make: |input| Ok(vec![Self::new(true, input.edge())]),
        },
        Form {
            words: || [message!("rule-v"), message!("rule-v-sentence")],
            gesture: Gesture::Edge,
            numbers: Numbers::None,
            make: |input| Ok(vec![Self::new(false, input.edge())]),
        },
    ];

    fn form(&self) -> usize {
        (!self.is_x).into()
    }

    fn cells(&self) -> CellSet {
        set_of(&self.cells)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        if self.is_x { message!("demand-x", cells = names(cells)) } else { message!("demand-v", cells = names(cells)) }
    }

    fn compile(&self, _: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        self.require_adjacent(self.cells)?;
        self.require(constraints.add_up(self.cells.map(|cell| (cell, 1)), if self.is_x { 10 } else { 5 }))
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let (centre, paper) = (halfway(self.cells), Pen::new(Ink::Paper, 0.02));
        vec![
            Decoration::disc(centre, 0.13, Some(paper), Some(Ink::Paper)),
            Decoration::text(centre, 0.3, self.letter()),
        ]
    }

    fn to_iss(&self, _: &Draft) -> String {
        format!(".{}{}", self.letter(), written(self.cells))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        matches!(item.name, "X" | "V").then(|| item.edges(|cells| Self::new(item.name == "X", cells)))
    }
}
