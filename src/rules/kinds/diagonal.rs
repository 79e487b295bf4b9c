//! The long diagonals of a Sudoku X.

use crate::rules::prelude::*;

/// A long diagonal that holds every digit once. A Sudoku X has both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Diagonal {
    /// From the top left to the bottom right.
    Falling,
    /// From the bottom left to the top right.
    Rising,
}

impl Kind for Diagonal {
    const FORMS: &'static [Form<Self>] = &[
        Form {
            words: || [message!("rule-falling-diagonal"), message!("rule-diagonal-sentence")],
            gesture: Gesture::Switch,
            numbers: Numbers::None,
            make: |_| Ok(vec![Self::Falling]),
        },
        Form {
            words: || [message!("rule-rising-diagonal"), message!("rule-diagonal-sentence")],
            gesture: Gesture::Switch,
            numbers: Numbers::None,
            make: |_| Ok(vec![Self::Rising]),
        },
    ];

    fn form(&self) -> usize {
        *self as usize
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        let size = draft.size;
        let column_in = |row: usize| if *self == Self::Falling { row } else { size.side() - 1 - row };
        let cells = (0..size.side()).filter_map(|row| size.cell(row, column_in(row))).collect();
        let name = if *self == Self::Falling { HouseName::FallingDiagonal } else { HouseName::RisingDiagonal };
        constraints.add_houses(name, [cells]);
        Ok(())
    }

    fn decorations(&self, draft: &Draft) -> Vec<Decoration> {
        let side = draft.size.side();
        let (left, right) = if *self == Self::Falling { (0, side) } else { (side, 0) };
        vec![Decoration::line([Point::crossing(left, 0), Point::crossing(right, side)], Pen::THIN)]
    }

    fn to_iss(&self, _: &Draft) -> String {
        if *self == Self::Falling { ".Diagonal~-1" } else { ".Diagonal~1" }.to_owned()
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.named("Diagonal", || match item.arguments[..] {
            ["-1"] => Ok(Self::Falling),
            ["1"] => Ok(Self::Rising),
            _ => Err(item.damaged()),
        })
    }
}
