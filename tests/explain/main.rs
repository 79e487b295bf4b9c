//! Hints, paths and ratings.

#[path = "../common/mod.rs"]
mod common;

mod check;
mod collections;
mod examples;
mod hints;
mod hodoku;
mod improper;
mod ratings;
mod reading;
mod routes;
mod sentences;
