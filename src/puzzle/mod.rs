//! A puzzle with the player's work on it, and the form that it takes in our own files.

mod collection;
mod colours;
mod game;
mod identity;
mod pencil;
#[cfg(feature = "gui")]
mod play;
#[cfg(feature = "gui")]
mod singles;
mod stored;

pub(crate) use collection::Collection;
#[cfg(feature = "gui")]
pub(crate) use colours::Colour;
#[cfg(feature = "picture")]
pub(crate) use game::RULE_IN_PICTURE;
pub use game::{MOST_DRAWINGS, Puzzle};
#[cfg(feature = "gui")]
pub(crate) use identity::{Identity, MOST_MENDED_DIGITS};
pub(crate) use pencil::Marks;
#[cfg(feature = "picture")]
pub(crate) use pencil::Pencil;
#[cfg(feature = "gui")]
pub(crate) use singles::fill_singles;
pub(crate) use stored::{DigitsByCell, Stored, by_cell};
