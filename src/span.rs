//! A range as people type it.

use std::str::FromStr;

/// The values from one to another, both included. It parses from `17-22`, from `17` alone, and from `17-` or `-22`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span<T> {
    /// The lowest value, if there is a limit.
    pub low: Option<T>,
    /// The highest.
    pub high: Option<T>,
}

/// The text was not a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseSpanError {
    /// One end is no value of its kind.
    #[error("expected a value, or two with a hyphen between them")]
    Malformed,
    /// The first value is above the second.
    #[error("the lower end comes first")]
    Reversed,
}

impl<T: Copy + Ord> Span<T> {
    /// Whether `value` is inside.
    pub fn contains(&self, value: T) -> bool {
        self.low.is_none_or(|low| low <= value) && self.high.is_none_or(|high| value <= high)
    }
}

impl<T: Copy + Ord + FromStr> FromStr for Span<T> {
    type Err = ParseSpanError;

    fn from_str(text: &str) -> Result<Self, ParseSpanError> {
        let (low, high) = text.split_once(['-', '–', '－', '~', '～']).unwrap_or((text, text));
        let end = |text: &str| match text.trim() {
            "" => Ok(None),
            text => text.parse().map(Some).map_err(|_| ParseSpanError::Malformed),
        };
        match (end(low)?, end(high)?) {
            (None, None) => Err(ParseSpanError::Malformed),
            (Some(low), Some(high)) if low > high => Err(ParseSpanError::Reversed),
            (low, high) => Ok(Self { low, high }),
        }
    }
}
