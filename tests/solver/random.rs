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

/// The grid perhaps turned over, with its bands, stacks, lines and digits shuffled.
#[allow(dead_code, reason = "the benchmarks have no use for it")]
pub fn disguised(rng: &mut Rng, grid: &Grid) -> Grid {
    let [rows, columns] = [(); 2].map(|()| {
        let mut chutes = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut chutes);
        chutes.iter_mut().for_each(|lines| rng.shuffle(lines));
        chutes.concat()
    });
    let mut names = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut names[1..]);
    let (down, across) = if rng.bool() { (9, 1) } else { (1, 9) };
    let value = |cell: usize| names[usize::from(grid.values()[down * rows[cell / 9] + across * columns[cell % 9]])];
    Grid::from_values(std::array::from_fn(value)).unwrap()
}
