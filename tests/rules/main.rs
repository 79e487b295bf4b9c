//! Rules as a value, their notation, and solving under them.

#[path = "../common/mod.rs"]
mod common;

mod brute_force;
mod checking;
mod conformance;
mod drawing;
mod meanings;
mod modern;
mod notation;
mod random;
mod sets;
mod sizes;
mod solving;

use sudoku_calc::grid::{CellSet, Grid, Size};
use sudoku_calc::rules::{Rules, iss};

fn size(side: usize) -> Size {
    Size::new(side).unwrap()
}

/// The cells with these names, such as `r1c1 r1c2`.
fn cells(names: &str) -> CellSet {
    names.split_whitespace().map(|name| Size::LARGEST.cell_named(name).unwrap()).collect()
}

fn puzzle(line: &str) -> (Rules, Grid) {
    iss::read(line).unwrap_or_else(|error| panic!("{line}: {error}"))
}
