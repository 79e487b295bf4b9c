//! The engine for every puzzle that is not a classic.
//!
//! It keeps the digits that each cell may still take ([`domains`]). A placed digit goes from its peers at once. Every
//! other demand is a [`Propagator`](domains::Propagator), which runs whenever one of its cells has lost a digit. When
//! nothing more follows, [`search`] guesses in the cell that has had the most to do with recent dead ends.
//!
//! Everyday puzzles are done after a few guesses, so their cost is the set-up. Only a search that goes on for longer
//! works out what the rules imply ([`implied`]): the rule of 45 for cages, and the law of leftovers for jigsaws.
//! One that goes on much longer may start [`learning`].

mod blame;
mod cage;
mod domains;
mod implied;
mod learning;
mod network;
mod propagators;
mod search;
mod sum;
#[cfg(test)]
mod tests;

pub use search::{each_solution, probes, solve};
