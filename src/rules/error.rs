//! Why rules cannot be used.

use crate::grid::CellSet;
use crate::text::Message;

/// Rules that cannot hold, or that could not be read. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct RuleError {
    /// What is wrong, as a clause that names the rule. [`Message::capitalized`] makes it stand alone.
    pub message: Message,
    /// The cells to point at, if there are any. All are on the grid.
    pub cells: CellSet,
}

impl RuleError {
    pub(super) const fn at(cells: CellSet, message: Message) -> Self {
        Self { message, cells }
    }
}

impl From<Message> for RuleError {
    fn from(message: Message) -> Self {
        Self::at(CellSet::EMPTY, message)
    }
}
