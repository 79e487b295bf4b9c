//! One file for each kind of rule, or for a few near relatives.

mod arrow;
mod between;
mod cage;
mod chess;
mod clones;
mod cycle;
mod diagonal;
mod disjoint_groups;
mod dot;
mod double_arrow;
mod extra_region;
mod fortress;
mod given;
mod greater_than;
mod indexing;
mod little_killer;
mod lockout;
mod negative;
mod palindrome;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod skyscraper;
mod thermometer;
mod whisper;
mod windoku;
mod x_sum;
mod xv;
mod zipper;

pub use arrow::Arrow;
pub use between::Between;
pub use cage::{Cage, SumCage};
pub use chess::Chess;
pub use clones::Clones;
pub use cycle::{Entropic, Modular};
pub use diagonal::Diagonal;
pub use disjoint_groups::DisjointGroups;
pub use dot::{Dot, DotColour};
pub use double_arrow::DoubleArrow;
pub use extra_region::ExtraRegion;
pub use fortress::Fortress;
pub use given::{GivenCandidates, Parity};
pub use greater_than::GreaterThan;
pub use indexing::{Index, Indexing};
pub use little_killer::{LittleKiller, Slant};
pub use lockout::Lockout;
pub use negative::Negative;
pub use palindrome::Palindrome;
pub use quadruple::Quadruple;
pub use region_sum::RegionSum;
pub use renban::Renban;
pub use sandwich::Sandwich;
pub use skyscraper::Skyscraper;
pub use thermometer::Thermometer;
pub use whisper::Whisper;
pub use windoku::Windoku;
pub use x_sum::XSum;
pub use xv::Xv;
pub use zipper::Zipper;

/// What the files of the kinds are written with.
pub(super) mod prelude {
    pub(crate) use serde::{Deserialize, Serialize};

    pub(crate) use crate::grid::{Cell, CellSet, Digit, DigitSet, Size, Union};
    pub(in crate::rules) use crate::rules::combinations::*;
    pub(in crate::rules) use crate::rules::constraints::*;
    pub(in crate::rules) use crate::rules::decoration::Decoration;
    pub(in crate::rules) use crate::rules::draft::Draft;
    pub(in crate::rules) use crate::rules::geometry::*;
    pub(in crate::rules) use crate::rules::house::House;
    pub(in crate::rules) use crate::rules::input::*;
    pub(in crate::rules) use crate::rules::iss::item::*;
    pub(in crate::rules) use crate::rules::json;
    pub(in crate::rules) use crate::rules::kind::*;
    pub(in crate::rules) use crate::rules::outside::Outside;
    pub(in crate::rules) use crate::rules::pen::*;
    pub(in crate::rules) use crate::rules::shapes::*;
    pub(crate) use crate::text::{Message, message};
}
