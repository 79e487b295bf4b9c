//! Hints, paths and ratings.

#[path = "../common/mod.rs"]
mod common;

#[path = "../rules/random.rs"]
mod random;
#[path = "../rules/sets.rs"]
mod sets;

mod check;
mod checker;
mod collections;
mod examples;
mod golden;
mod hardest;
mod hints;
mod hodoku;
mod improper;
mod lessons;
mod questions;
mod ratings;
mod reading;
mod routes;
mod sentences;
mod switches;
mod tampering;
mod variant_sets;
mod variants;
