//! New puzzles.

mod random;
mod symmetry;

pub(crate) use random::Random;
pub use symmetry::Symmetry;
