//! Counting solutions without listing them, after Felgenhauer, Jarvis and Pettersen.
//!
//! A *split* says which three digits stand in each column of a box, and a *layout* of a stack is a split for each of its
//! boxes such that no column repeats a digit. Once all three stacks have a layout the columns are right, so the bands
//! can be filled independently, and the ways to fill one depend only on its three splits:
//!
//! ```text
//!            outer   middle   inner
//!            stack   stack    stack
//!           ┌──────┬────────┬───────┐
//!  band 0   │  a0  │   b0   │  c0   │   ways0[a0, b0, c0]
//!  band 1   │  a1  │   b1   │  c1   │ × ways1[a1, b1, c1]     summed over all layouts a, b and c
//!  band 2   │  a2  │   b2   │  c2   │ × ways2[a2, b2, c2]
//!           └──────┴────────┴───────┘
//! ```
//!
//! For each outer layout, [`band`] works out the three tables that it needs, and [`sum`] adds up their products with
//! an inner layout in each 16-bit field of a vector. [`plan`] gives the parts to the stacks, or to the bands of the
//! turned grid, in the way that makes the least work.

mod band;
mod chute;
mod plan;
mod run;
mod split;
mod sum;
mod tile;

pub use self::band::Tabulation;
pub use self::plan::Plan;
pub use self::run::count;
pub use self::sum::{InnerLayouts, Summation};
