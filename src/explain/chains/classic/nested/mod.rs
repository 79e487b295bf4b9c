//! Nested forcing chains, as Sudoku Explainer rates them: chains inside the assumptions of a dynamic chain.
//!
//! `search` follows every assumption, level by level. Where singles and patterns run out, `static_chains` or
//! `dynamic_chains` finds what inner chains remove, and `measure` counts the nodes of a proof with all that it nests.

mod dynamic_chains;
mod measure;
mod search;
mod static_chains;

pub use search::NestedSearch;
