//! The vocabulary of sudoku: digits, cells, houses, sets of them, and the grid.

mod board;
mod candidates;
mod cell;
mod conflict;
mod digit;
mod house;
mod sets;
mod symmetry;

pub use board::{Grid, ParseGridError};
pub use candidates::Candidates;
pub use cell::{Cell, ParseCellError};
pub use conflict::Conflict;
pub use digit::Digit;
pub use house::{House, HouseKind};
pub use sets::{CellSet, DigitSet};
pub use symmetry::Symmetry;

pub(crate) use sets::Union;

/// No puzzle with one solution has fewer clues, as McGuire, Tugemann and Civario showed.
pub(crate) const FEWEST_PROPER_CLUES: usize = 17;
