//! Techniques that a player spots as a shape, one file for each family.

pub(super) mod aligned;
pub(super) mod almost_locked;
pub(super) mod colouring;
pub(super) mod finned;
pub(super) mod fish;
pub(super) mod grave;
pub(super) mod locked;
pub(super) mod mixed_fish;
pub(super) mod multi_sector;
pub(super) mod one_digit;
mod pigeonhole;
pub(super) mod rectangles;
mod sectors;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod sue_de_coq;
pub(super) mod tridagon;
pub(super) mod two_sets;
pub(super) mod unique;
pub(super) mod wings;
