//! `sudoku-cli`, run as scripts run it.

mod analysis;
#[path = "../common/mod.rs"]
mod common;
mod converting;
mod explaining;
mod files;
mod generating;
mod output;
mod pictures;
mod reading;
mod solving;
mod streams;
mod support;
mod usage;
