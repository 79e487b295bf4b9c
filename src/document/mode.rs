//! What a typed digit is.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Clues,
    /// The player's own answers.
    Entries,
    Marks,
}
