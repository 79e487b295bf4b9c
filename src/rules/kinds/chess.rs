//! Anti-knight and anti-king.

use crate::rules::prelude::*;

/// Equal digits are never one move of a chess piece apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Chess {
    /// Not a knight's move.
    AntiKnight,
    /// Not a king's move, so they do not touch at a corner.
    AntiKing,
}

impl Kind for Chess {
    const FORMS: &'static [Form<Self>] = &[
        Form {
            words: || [message!("rule-anti-knight"), message!("rule-anti-knight-sentence")],
            gesture: Gesture::Switch,
            numbers: Numbers::None,
            make: |_| Ok(vec![Self::AntiKnight]),
        },
        Form {
            words: || [message!("rule-anti-king"), message!("rule-anti-king-sentence")],
            gesture: Gesture::Switch,
            numbers: Numbers::None,
            make: |_| Ok(vec![Self::AntiKing]),
        },
    ];

    fn form(&self) -> usize {
        *self as usize
    }

    fn compile(&self, draft: &Draft, constraints: &mut Constraints) -> Result<(), Message> {
        let moves_down: &[Heading] = match self {
            Self::AntiKnight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::AntiKing => &[(1, -1), (1, 1)],
        };
        for cell in draft.size.cells() {
            let reached = moves_down.iter().filter_map(|&(down, right)| draft.size.offset(cell, down, right));
            constraints.distinct.extend(reached.map(|other| set_of(&[cell, other])));
        }
        Ok(())
    }

    fn to_iss(&self, _: &Draft) -> String {
        if *self == Self::AntiKnight { ".AntiKnight" } else { ".AntiKing" }.to_owned()
    }

    fn from_iss(item: &Item<'_>) -> Option<Made<Self>> {
        item.flag("AntiKnight", &[Self::AntiKnight]).or_else(|| item.flag("AntiKing", &[Self::AntiKing]))
    }
}
