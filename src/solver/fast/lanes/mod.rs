//! 256 searches at once, or 512 with AVX-512, one in each bit of a vector.
//!
//! Bit `n` of every vector belongs to lane `n`, so one lane's node is a column of this table. For each of the 81 pairs
//! of a box and a digit there are these 14 vectors:
//!
//! ```text
//!               word 0        word 1        word 2        word 3
//!  lane         0 1 2 … 63    64 … 127      128 … 191     192 … 255
//!             ┌─────────────┬─────────────┬─────────────┬─────────────┐
//!  rows[0]    │ 1 0 0 …     │             │             │             │  The digit can still go in this row
//!  rows[1]    │ 1 1 0 …     │             │             │             │  of the box,
//!  rows[2]    │ 0 0 0 …     │             │             │             │
//!  columns[0] │ 1 0 1 …     │             │             │             │  and in this column.
//!  columns[1] │ 0 0 1 …     │             │             │             │
//!  columns[2] │ 1 1 0 …     │             │             │             │
//!  placed     │ 0 1 0 …     │             │             │             │  One row and one column are left.
//!  age[0..7]  │ 0 1 0 …     │             │             │             │  Open guesses made since it was placed.
//!             └─────────────┴─────────────┴─────────────┴─────────────┘
//! ```
//!
//! The digit's candidates are the cells where its rows and columns cross. In the first three lanes above:
//!
//! ```text
//!   lane 0     lane 1     lane 2
//!   x . x      . . .      . . .
//!   x . x      . . X      . . .
//!   . . .      . . .      . . .
//!   open       placed     dead: no row is left
//! ```
//!
//! Deductions ([`pass`]) and the choice of a guess ([`choice`]) are pure logic on whole vectors, so they cost the same
//! for one lane as for all. [`search`] does the rest, lane by lane.

mod board;
mod choice;
mod mask;
mod pass;
mod path;
mod places;
mod readout;
mod search;
mod transpose;

pub use self::readout::{Packed, unpack};
pub use self::search::{Job, LaneKernels, Lanes, Limits};
// Only the x86 back ends compile the routines themselves, for features that the target may lack.
#[cfg(target_arch = "x86_64")]
pub use self::{board::Board, board::Orders, pass::Report, readout::Readout};
