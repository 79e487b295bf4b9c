//! Indexing cells, as in the 159 rule.

use crate::rules::prelude::*;

/// What the digit in an indexing cell names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Index {
    /// The column in which its row holds the number of its own column.
    Column,
    /// The row in which its column holds the number of its own row.
    Row,
}

/// A cell whose digit says where another digit stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Indexing {
    /// The cell.
    #[serde(with = "json")]
    pub cell: Cell,
    /// What its digit names.
    pub index: Index,
}

impl Indexing {
    fn each(cells: CellSet, index: Index) -> Vec<Self> {
        cells.iter().map(|cell| Self { cell, index }).collect()
    }
}

impl Kind for Indexing {
    const FORMS: &'static [Form<Self>] = &[
        Form {
            words: || [message!("rule-column-index"), message!("rule-column-index-sentence")],
            gesture: Gesture::Cells,
            numbers: Numbers::None,
            make: |input| Ok(Self::each(input.set(), Index::Column)),
        },
        Form {
            words: || [message!("rule-row-index"), message!("rule-row-index-sentence")],
            gesture: Gesture::Cells,
            numbers: Numbers::None,
            make: |input| Ok(Self::each(input.set(), Index::Row)),
        },
    ];

    fn form(&self) -> usize {
        self.index as usize
    }

    fn cells(&self) -> CellSet {
        CellSet::only(self.cell)
    }

    fn demand(&self, _: Size, cells: &[Cell]) -> Message {
        let along = |cell: Cell| 1 + if self.index == Index::Column { cell.column() } else { cell.row() };
        message!(
            "demand-index",
            first = names(&cells[..1]),
            second = names(&cells[1..]),
            place = along(cells[1]),
            own = along(cells[0])
        )
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        let (line, own) = match self.index {
            Index::Column => (draft.size.row(self.cell.row()), self.cell.column() as u16 + 1),
            Index::Row => (draft.size.column(self.cell.column()), self.cell.row() as u16 + 1),
        };
        let mut others = line.iter().zip(1..).filter(|&(cell, _)| cell != self.cell);
        self.require(
            others.all(|(cell, place)| constraints.relate([[self.cell, cell]], |a, b| (a == place) == (b == own))),
        )
    }

    fn decorations(&self, _: &Draft) -> Vec<Decoration> {
        let (ink, ends) = match self.index {
            Index::Column => (Ink::Red, [(-0.25, 0.42), (0.25, 0.42)]),
            Index::Row => (Ink::Blue, [(0.42, -0.25), (0.42, 0.25)]),
        };
        let centre = Point::centre(self.cell);
        vec![square(centre, 0.5, None, Some(ink)), Decoration::line(ends.map(|(x, y)| centre.moved(x, y)), SIGN)]
    }

    fn to_iss(&self, _: &Draft) -> String {
        format!(".Indexing~{}{}", if self.index == Index::Column { 'C' } else { 'R' }, written([self.cell]))
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        (item.name == "Indexing").then(|| match item.arguments.first() {
            Some(&"C") => Ok(Self::each(item.cells(1)?, Index::Column)),
            Some(&"R") => Ok(Self::each(item.cells(1)?, Index::Row)),
            _ => Err(item.damaged()),
        })
    }
}
