//! One file for each kind of rule.

mod cage;
mod diagonal;
mod extra_region;
mod windoku;

pub use cage::Cage;
pub use diagonal::Diagonal;
pub use extra_region::ExtraRegion;
pub use windoku::Windoku;
