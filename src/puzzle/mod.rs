//! A puzzle with the player's work on it, and the form that it takes in our own files.

mod game;
mod pencil;
#[cfg(feature = "gui")]
mod play;
mod stored;

pub use game::Puzzle;

pub(crate) use stored::Stored;
