//! Why nothing was printed.

use super::options::MOST_PUZZLES;
use crate::text::{Message, message};

/// Why nothing was printed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum PrintError {
    /// A booklet was asked for with no puzzles.
    Empty,
    /// A booklet was asked for with this many puzzles, which is above [`MOST_PUZZLES`].
    TooMany(usize),
    /// The work was cancelled.
    Cancelled,
    /// The PNG or PDF could not be put together, for this reason.
    Encoding(String),
}

impl PrintError {
    /// The cause in plain words.
    pub fn message(&self) -> Message {
        match self {
            Self::Empty => message!("print-empty"),
            Self::TooMany(count) => message!("print-too-many", count = *count, most = MOST_PUZZLES),
            Self::Cancelled => message!("print-cancelled"),
            Self::Encoding(reason) => message!("print-encoding", reason = reason.as_str()),
        }
    }

    pub(super) fn encoding(reason: impl ToString) -> Self {
        Self::Encoding(reason.to_string())
    }
}
