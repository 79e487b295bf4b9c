//! The ways of writing the digits of a grid that has more than nine.

use super::{Digit, Size};

/// How digits are shown to people. Lines in files always have [`Numerals::Letters`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Numerals {
    /// 1 to 16.
    Decimal,
    /// 0 to 9, then A to F, so that each digit is written as one less than it counts in a sum.
    Hexadecimal,
    /// 1 to 9, then A to G.
    #[default]
    #[serde(other)]
    Letters,
}

impl Numerals {
    /// These numerals if grids of `size` are ever written in them, and otherwise the usual ones.
    #[must_use]
    pub fn for_size(self, size: Size) -> Self {
        match self {
            Self::Decimal if size > Size::CLASSIC => self,
            Self::Hexadecimal if size == Size::LARGEST => self,
            _ => Self::Letters,
        }
    }

    /// How `digit` is written.
    pub fn text(self, digit: Digit) -> String {
        match self {
            Self::Letters => digit.to_string(),
            Self::Decimal => digit.get().to_string(),
            Self::Hexadecimal => format!("{:X}", digit.index()),
        }
    }

    /// The digit of `size` that one character stands for. Letters serve in [`Numerals::Decimal`] too.
    pub fn digit(self, c: char, size: Size) -> Option<Digit> {
        match self {
            Self::Letters | Self::Decimal => size.digit_from_char(c),
            Self::Hexadecimal => size.digit(c.to_digit(16)? as u8 + 1),
        }
    }
}
