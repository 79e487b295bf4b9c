//! A checker that takes a step at its word.
//!
//! It knows the rules as they are drawn, the position and what the step says. It tries out nothing but the few cells
//! that a step names, is not given the solution, and shares no code with the steps' makers.
//!
//! A step passes if its sentences are those of its data, each thing that the
//! data states is so, and its placements and eliminations follow from just those things.

macro_rules! ensure {
    ($condition:expr) => {
        if !$condition {
            return Err(format!("not so: {}", stringify!($condition)));
        }
    };
}

mod colours;
mod demands;
mod lines;
mod links;
mod patterns;
mod reading;
mod rules;
mod sets;
mod verdict;

pub use verdict::check;
