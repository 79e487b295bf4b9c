//! Techniques that a player spots as a shape, one file for each family.

pub(super) mod aligned;
pub(super) mod finned;
pub(super) mod fish;
pub(super) mod grave;
pub(super) mod locked;
pub(super) mod one_digit;
mod pigeonhole;
pub(super) mod singles;
pub(super) mod subsets;
pub(super) mod unique;
pub(super) mod wings;
