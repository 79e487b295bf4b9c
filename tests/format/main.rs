//! Reading and writing puzzles.

#[path = "../common/mod.rs"]
mod common;
mod manifest;
