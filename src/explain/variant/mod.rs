//! The techniques that only a variant has.
//!
//! Most of them go through the ways in which one demand can still be met, and end in a `tally`, which `reckoning`
//! turns into a step.

pub(super) mod common_peer;
pub(super) mod conflicts;
pub(super) mod killer_pair;
pub(super) mod leftovers;
pub(super) mod one_demand;
mod reckoning;
pub(super) mod reminder;
pub(super) mod sentence;
pub(super) mod tally;
mod thermometer;
