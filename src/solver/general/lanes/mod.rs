//! The search for hard puzzles, which follows 256 branches at once.
//!
//! Each branch has a lane: one bit in every vector. A vector stands for one candidate, so a deduction is a fixed run of
//! AND, OR and NOT that does the work of all the lanes, with no jump that depends on any of them.
//!
//! ```text
//!                  ┌───────────── a node for each free lane ──────────────┐
//!                  ▼                                                      │
//! circuit ──▶ board: one sweep of all gates ──▶ dead end, solution: free  stack
//!                  ▲                        ──▶ digits were placed: again ▲
//!                guide ◀── dead ends        ──▶ stuck: guess ── the rest ─┘
//! ```
//!
//! A [`worker`] is a board with its stack, and the [`team`] runs the workers.

// In vector code, indices say best which digit meets which.
#![allow(clippy::needless_range_loop)]

mod board;
mod builder;
mod circuit;
mod gate;
mod guide;
mod node;
mod sweep;
mod team;
mod worker;

pub use self::board::Board;
pub use self::circuit::Circuit;
pub use self::team::{Team, Threads};
