//! A puzzle with the player's work on it, and the form that it takes in our own files.

mod game;
mod pencil;
mod stored;

pub use game::Puzzle;

pub(crate) use stored::Stored;
