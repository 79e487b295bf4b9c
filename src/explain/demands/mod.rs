//! What a variant's rules demand besides that peers differ, in the pieces that a person looks at one at a time.
//!
//! A `demand` is some `checks` on a few cells, and knows the ways in which they can still be filled. Its `origin` is a
//! rule or two, or the rule of 45 in one of the `areas`. The `catalogue` has all those of a puzzle.

mod areas;
mod catalogue;
mod checks;
mod demand;
mod memory;
mod origin;

pub(super) use catalogue::Demands;
pub(super) use demand::{Demand, Way, Ways};
pub use origin::{AreaSum, Origin, Part};
