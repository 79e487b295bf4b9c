//! Finding where a grid may lie.
//!
//! `seeds` looks in small windows for two sets of evenly spaced lines. From each seed, `growth` follows the
//! lines cell by cell as far as they go, and `frame` picks the cells of that lattice which look most like a
//! sudoku. For grids with few lines or none, `glyphs` makes the lattice from the places of the digits.
//!
//! The thresholds in this folder are empirical: after changing one, run `cargo bench --bench picture`.

mod corners;
mod finder;
mod frame;
mod glyphs;
mod growth;
mod lattice;
mod proposal;
mod seeds;
mod stroke;
mod table;

pub(super) use corners::near;
pub(super) use finder::Finder;
pub(super) use frame::WELL_LINED;
pub(super) use proposal::Proposal;
pub(super) use table::Table;
