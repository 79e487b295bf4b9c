//! The window, driven by keys and clicks and read through its accessible names.

#![cfg(feature = "gui")]

mod aids;
mod collections;
#[path = "../common/mod.rs"]
mod common;
mod drawing;
mod driver;
mod engines;
mod files;
mod hints;
mod keys;
mod languages;
mod lessons;
mod list;
mod menus;
mod monkey;
mod new_puzzles;
mod pictures;
mod playing;
mod proofs;
mod recovery;
#[path = "../picture/scene/mod.rs"]
mod scene;
mod setting;
mod typos;
mod variants;
mod verdicts;
