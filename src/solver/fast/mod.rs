//! The `fast` engine: two searches with the same deductions, and the choice between them.
//!
//! [`single`] spreads one grid over the vectors. It answers soonest, has no slow cases, and decides which solution is
//! shown. [`lanes`] runs hundreds of searches side by side and does several times the work in the same time, so it takes
//! batches and long counts, and leaves to `single` what it is slow at.

// In vector code, indices say best which row meets which column.
#![allow(clippy::needless_range_loop)]

mod batch;
pub mod bulk;
mod count;
mod kernels;
mod lanes;
mod probe;
mod rules;
mod simd;
mod single;
pub mod vector;

pub use self::batch::{BatchSettings, count_all, solve_all};
pub use self::count::{FEW_SOLUTIONS, count, solve, split};
pub use self::probe::probes;
pub use self::simd::{detect, kernels_of};
pub use self::single::each_solution;
#[cfg(test)]
use crate::grid::{ClassicGrid, Grid};

/// A hard puzzle less one clue, five ways: each has hundreds of solutions or more among many dead ends.
#[cfg(test)]
fn loosened_inkala() -> Vec<ClassicGrid> {
    let grid: Grid =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse().unwrap();
    grid.filled().iter().take(5).filter_map(|cell| grid.with(cell, None).classic()).collect()
}
