//! `sudoku-cli`, run as scripts run it.

mod analysis;
#[path = "../common/mod.rs"]
mod common;
mod converting;
mod counting;
mod explaining;
mod files;
mod generating;
mod output;
mod pdfs;
mod pictures;
mod reading;
mod selecting;
mod solving;
mod streams;
mod support;
mod usage;
mod variants;
