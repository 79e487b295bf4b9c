//! The engines and back ends, against known answers and against each other.

#[path = "../common/mod.rs"]
mod common;

mod backends;
mod bulk;
mod counting;
mod engines;
mod estimates;
mod random;
mod reference;
mod stopping;

use sudoku_calc::solver::{Backend, Batch};

/// A grid that looks proper and has 2,718 solutions.
const SEVERAL: &str = "31...9......18........3...5.....4....21.....4..6..79...4.3.8..2.......7..9...6...";
/// Peter Norvig's grid with no solution, on which the simple searches run for minutes.
const IMPOSSIBLE: &str = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

/// A batch for each back end that this CPU can run.
fn batches(limit: u64) -> impl Iterator<Item = (Backend, Batch)> {
    Backend::ALL.iter().filter_map(move |&backend| Some((backend, Batch::new(limit).backend(backend).ok()?)))
}
