//! The chains of Sudoku Explainer's scale. They work on the fixed `tables` of a classic, and on no other puzzle.
//!
//! `simple` finds single chains and cycles in a `graph` of links. `forcing` and `trial` `propagate` an assumption into
//! a `net` of facts. These end in a `proof`, whose length is the one that ratings count, and `cases` tells it. `nested`
//! measures the hardest chains for ratings, and tells none.

mod cases;
mod fact;
pub mod forcing;
mod graph;
pub mod guardians;
pub mod nested;
mod net;
mod proof;
mod propagate;
pub mod simple;
mod tables;
pub mod trial;

pub use net::Nets;
