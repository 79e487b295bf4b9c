//! Seeded random grids, for the tests and the benchmark.

use std::ops::RangeInclusive;

use fastrand::Rng;
use sudoku_calc::grid::{Cell, DigitSet, Grid};
use sudoku_calc::solver::solve;

/// Random digits in random cells, with no conflict. The grid may have any number of solutions.
pub fn sparse(rng: &mut Rng, clues: RangeInclusive<usize>) -> Grid {
    let mut used = [DigitSet::EMPTY; 27];
    let mut grid = Grid::EMPTY;
    let mut left = rng.usize(clues);
    for cell in shuffled_cells(rng) {
        if left == 0 {
            break;
        }
        let houses = cell.houses().map(|house| house.index());
        let Some(digit) = rng.choice(!(used[houses[0]] | used[houses[1]] | used[houses[2]])) else { continue };
        houses.iter().for_each(|&house| used[house].insert(digit));
        grid.set(cell, Some(digit));
        left -= 1;
    }
    grid
}

/// Some of the digits of a full grid, so there is at least one solution.
pub fn solvable(rng: &mut Rng, clues: RangeInclusive<usize>) -> Grid {
    loop {
        if let Some(full) = solve(&sparse(rng, 12..=12)).solution {
            let clues = rng.usize(clues);
            return full.restricted_to(shuffled_cells(rng).into_iter().take(clues).collect());
        }
    }
}

pub fn shuffled_cells(rng: &mut Rng) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Cell::all().collect();
    rng.shuffle(&mut cells);
    cells
}
