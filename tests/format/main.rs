//! Reading and writing puzzles.

mod beside;
mod collections;
#[path = "../common/mod.rs"]
mod common;
mod conformance;
mod damage;
mod encodings;
mod games;
mod layouts;
mod limits;
mod links;
mod manifest;
mod mutations;
mod own;
mod programs;
mod properties;
mod refusals;
mod resaved;
mod sizes;
mod structured;
mod support;
mod tables;
mod variant_sets;
mod variants;
