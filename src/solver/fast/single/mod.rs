//! The search of one grid, spread over the vectors.

mod branch;
mod node;
mod search;
mod weights;

pub use self::branch::Branch;
pub use self::node::{Node, State};
pub use self::search::{each_solution, solve, solve_in};
