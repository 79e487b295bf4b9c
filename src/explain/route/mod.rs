//! Routes that are planned for the reader's total effort, and the questions that such planning answers.
//!
//! A plan is a list of `moves` towards an `aim`. `search` looks for cheap lists, `trim` drops what nothing later needs,
//! and `planner` decides which techniques they may use. `follow` keeps hints to one plan, and `shortest` plans for
//! the `questions` about one fact. A variant has too many steps to search among, so it is planned one `stretch` at a time.

mod aim;
mod available;
mod effort;
mod follow;
mod moves;
mod planner;
mod questions;
mod search;
mod shortest;
mod singles;
mod stretch;
mod trim;

pub use available::{AvailableStep, StepGroup, all_steps};
pub use follow::{Route, route};
pub use questions::{Answer, Question, why, why_wrong};
