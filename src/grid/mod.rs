//! The vocabulary of sudoku: digits, cells, houses, sets of them, and the grid.
//!
//! One [`Digit`], [`Cell`], [`Grid`] and so on serve every [`Size`] from 4×4 to 16×16. What makes a cell or a digit
//! without being given a size, such as [`Cell::new`], makes only those of a 9×9 grid. A [`Size`] makes any.

mod board;
mod candidates;
mod cell;
mod classic;
mod conflict;
mod digit;
mod house;
mod numerals;
mod sets;
mod size;
mod symmetry;

pub use board::{Grid, ParseGridError};
pub use candidates::Candidates;
pub use cell::{Cell, ParseCellError};
pub use classic::ClassicGrid;
pub use conflict::Conflict;
pub use digit::Digit;
pub use house::{House, HouseKind};
pub use numerals::Numerals;
pub use sets::{CellSet, DigitSet};
pub use size::{BoxShape, Size, SizeError};
pub use symmetry::Symmetry;

pub(crate) use house::HouseName;
pub(crate) use sets::{Union, set_bits};

/// No puzzle with one solution has fewer clues, as McGuire, Tugemann and Civario showed.
pub(crate) const FEWEST_PROPER_CLUES: usize = 17;
