//! Reading and writing puzzles.

mod collections;
#[path = "../common/mod.rs"]
mod common;
mod encodings;
mod layouts;
mod limits;
mod manifest;
mod own;
mod properties;
mod refusals;
mod resaved;
mod structured;
mod support;
