//! The ways to write the digits of a grid that has more than nine.

use std::array;

use super::geometry::best_by;
use super::model::{Chances, Number};
use crate::grid::Size;
use crate::text::{Message, message};

/// An alphabet whose digits we must rename has to fit so much better, as the logarithm of odds.
const RENAMING: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alphabet {
    /// From `first` up, which is 0 or 1.
    Numbers {
        first: usize,
    },
    /// The same, with A for 10.
    NumbersThenLetters {
        first: usize,
    },
    Letters,
}

impl Alphabet {
    /// The one that explains these cells best.
    pub fn of(size: Size, cells: &[Number]) -> Self {
        let numbered =
            [0, 1].into_iter().flat_map(|first| [Self::NumbersThenLetters { first }, Self::Numbers { first }]);
        let fit = |alphabet: &Self| {
            let explained = cells.iter().map(|cell| (alphabet.chances(size, cell).iter().sum::<f32>() + 0.01).ln());
            explained.sum::<f32>() - RENAMING * f32::from(alphabet.remark().is_some())
        };
        best_by(numbered.chain([Self::Letters]), fit).unwrap_or(Self::Letters)
    }

    pub fn chances(self, size: Size, cell: &Number) -> Chances {
        array::from_fn(|digit| match self {
            _ if digit == 0 => 1.0 - cell.presence(),
            _ if digit > size.side() => 0.0,
            Self::NumbersThenLetters { first } if first + digit > 10 => cell.of_letter(first + digit - 11),
            Self::Numbers { first } | Self::NumbersThenLetters { first } => cell.of(first + digit - 1),
            Self::Letters => cell.of_letter(digit - 1),
        })
    }

    /// What to tell the user, if our digits are not those of the picture.
    pub fn remark(self) -> Option<Message> {
        match self {
            Self::Letters => Some(message!("picture-letters")),
            Self::Numbers { first } | Self::NumbersThenLetters { first } => {
                (first == 0).then(|| message!("format-assumed-from-zero"))
            }
        }
    }
}
