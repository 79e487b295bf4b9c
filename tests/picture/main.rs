//! Reading puzzles from pictures.

#![cfg(all(feature = "picture", feature = "print"))]

#[path = "../common/mod.rs"]
mod common;
mod corners;
mod files;
mod pages;
mod photos;
mod played;
mod published;
mod scene;
mod screenshots;
mod variants;
