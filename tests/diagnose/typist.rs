//! A simulated typist who makes slips at random, for the tests and the benchmark.

use fastrand::Rng;
use sudoku_calc::diagnose::Diagnosis;
use sudoku_calc::grid::{Cell, Digit, Grid};
use sudoku_calc::solver::{Verdict, solve};

/// Makes one slip in a grid, unless the place that it picked does not allow it.
pub type Slip = fn(&Grid, &mut Rng) -> Option<Grid>;

pub const SINGLE_SLIPS: [(&str, Slip); 5] =
    [("digit", digit), ("moved", moved), ("swapped", swapped), ("missing", missing), ("extra", extra)];

/// `puzzle` with a slip after which it no longer has one solution, unless that is very rare.
pub fn spoil(puzzle: &Grid, slip: Slip, rng: &mut Rng) -> Option<Grid> {
    (0..1000).find_map(|_| slip(puzzle, rng).filter(|typed| solve(typed).verdict != Verdict::Unique))
}

/// `puzzle` with a slip after which it still has one solution, unless that is very rare.
pub fn hide(puzzle: &Grid, slip: Slip, rng: &mut Rng) -> Option<Grid> {
    (0..200).find_map(|_| slip(puzzle, rng).filter(|typed| solve(typed).verdict == Verdict::Unique))
}

/// The position of the suggestion that restores `intended`.
pub fn rank(diagnosis: &Diagnosis, intended: &Grid) -> Option<usize> {
    diagnosis.suggestions.iter().position(|place| place.repairs.iter().any(|repair| repair.puzzle == *intended))
}

fn any_cell(rng: &mut Rng) -> Option<Cell> {
    Cell::from_index(rng.u8(..81).into())
}

fn any_clue(grid: &Grid, rng: &mut Rng) -> Option<Cell> {
    any_cell(rng).filter(|&cell| grid.get(cell).is_some())
}

fn neighbour(cell: Cell, rng: &mut Rng) -> Option<Cell> {
    let (down, right) = [(0, 1), (0, -1), (1, 0), (-1, 0)][usize::from(rng.u8(..4))];
    cell.offset(down, right)
}

fn exchange(grid: &Grid, rng: &mut Rng, with_a_clue: bool) -> Option<Grid> {
    let cell = any_clue(grid, rng)?;
    let other = neighbour(cell, rng).filter(|&other| grid.get(other).is_some() == with_a_clue)?;
    Some(grid.with(cell, grid.get(other)).with(other, grid.get(cell)))
}

fn digit(grid: &Grid, rng: &mut Rng) -> Option<Grid> {
    Some(grid.with(any_clue(grid, rng)?, Digit::new(rng.u8(1..=9)))).filter(|typed| typed != grid)
}

pub fn moved(grid: &Grid, rng: &mut Rng) -> Option<Grid> {
    exchange(grid, rng, false)
}

fn swapped(grid: &Grid, rng: &mut Rng) -> Option<Grid> {
    exchange(grid, rng, true)
}

fn missing(grid: &Grid, rng: &mut Rng) -> Option<Grid> {
    Some(grid.with(any_clue(grid, rng)?, None))
}

fn extra(grid: &Grid, rng: &mut Rng) -> Option<Grid> {
    let cell = any_cell(rng).filter(|&cell| grid.get(cell).is_none())?;
    Some(grid.with(cell, Digit::new(rng.u8(1..=9))))
}

/// A skipped or doubled key that shifts the rest of its row, or the rest of the grid.
pub fn shifted(grid: &Grid, rng: &mut Rng) -> Option<Grid> {
    let key = any_cell(rng)?.index();
    let end = if rng.bool() { key / 9 * 9 + 8 } else { 80 };
    let mut values = *grid.values();
    if rng.bool() {
        values.copy_within(key + 1..=end, key);
        values[end] = 0;
    } else {
        values.copy_within(key..end, key + 1);
    }
    Grid::from_values(values).filter(|typed| typed.differences(grid).len() > 2)
}

/// All the clues of a row, or those from one of them on, typed a row too high or too low, over whatever is there.
pub fn wrong_row(grid: &Grid, rng: &mut Rng) -> Option<Grid> {
    let (first, down, is_whole) = (any_clue(grid, rng)?, if rng.bool() { 1 } else { -1 }, rng.bool());
    let mut astray = grid.digits().filter(|&(cell, _)| cell.row() == first.row() && (is_whole || cell >= first));
    let typed = astray
        .try_fold(*grid, |typed, (cell, digit)| Some(typed.with(cell, None).with(cell.offset(down, 0)?, Some(digit))));
    typed.filter(|typed| typed.differences(grid).len() > 2 || typed.filled().len() < grid.filled().len())
}

/// Two of the single slips, in different cells.
pub fn double(grid: &Grid, rng: &mut Rng) -> Option<Grid> {
    let mut one_slip = |grid: &Grid| {
        let (_, slip) = SINGLE_SLIPS[usize::from(rng.u8(..5))];
        (0..100).find_map(|_| slip(grid, rng))
    };
    let once = one_slip(grid)?;
    one_slip(&once).filter(|twice| (twice.differences(&once) & once.differences(grid)).is_empty())
}
