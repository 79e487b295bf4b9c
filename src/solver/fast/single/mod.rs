//! The search of one grid, spread over the vectors.

mod node;
mod search;
mod weights;

pub use self::node::{Node, State};
pub use self::search::{solutions, solve};
