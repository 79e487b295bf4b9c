//! A checker that takes a step at its word.
//!
//! It knows the rules of sudoku, the position and what the step says. It does not search, is not given the solution,
//! and shares no code with the steps' makers. A step passes if its sentences are those of its data, each thing that the
//! data states is so, and its placements and eliminations follow from just those things.

macro_rules! ensure {
    ($condition:expr) => {
        if !$condition {
            return Err(format!("not so: {}", stringify!($condition)));
        }
    };
}

mod colours;
mod lines;
mod links;
mod patterns;
mod rules;
mod sets;
mod verdict;

pub use verdict::check;
