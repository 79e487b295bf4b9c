//! Digits for a given pattern of cells.
//!
//! Few fillings of a sparse pattern have one solution, so trying them at random would take hours. This walks from one
//! filling to the next by changing a clue, and prefers those with fewer solutions (the Metropolis rule).

use super::classic::solved_grid;
use crate::grid::{Cell, CellSet, Grid};
use crate::random::Random;
use crate::solver::{Deadline, Engine};

/// The walk starts afresh after so many steps, in case it is caught among fillings that all have several solutions.
const STEPS: usize = 30_000;
/// Counting stops here. A walk with more solutions goes anywhere, until it comes by fewer.
const MOST_COUNTED: u64 = 100_000;
/// A step may multiply the number of solutions by `2^(n/4)`, where each further `n` is this many times in 100 as likely.
const GROWTH_CHANCE: usize = 65;

/// The first filling of `pattern` with one solution that `suits`. `None` if the deadline passes.
pub(super) fn fill(
    pattern: CellSet,
    random: &mut Random,
    deadline: &Deadline,
    suits: impl Fn(&Grid) -> bool,
) -> Option<Grid> {
    let cells: Vec<Cell> = pattern.iter().collect();
    let count = |grid: &Grid, limit: u64| Engine::Fast.solve(grid, limit, deadline).count;
    while !deadline.has_passed() {
        let mut grid = solved_grid(Grid::EMPTY, CellSet::ALL, random)?.restricted_to(pattern);
        let mut solutions = count(&grid, MOST_COUNTED);
        if solutions == 1 && !deadline.has_passed() && suits(&grid) {
            return Some(grid);
        }
        // A pattern that gives one solution by chance is dense. Few changes to it leave any, so a new start is better.
        let steps = if solutions == 1 { 0 } else { STEPS };
        for _ in 0..steps {
            let cell = cells[random.below(cells.len())];
            let digits = !grid.digits_in(cell.peers() | CellSet::only(cell));
            let Some(digit) = digits.iter().nth(random.below(digits.len().max(1))) else { continue };
            let (next, most) = (grid.with(cell, Some(digit)), allowed_growth(solutions, random));
            let found = count(&next, MOST_COUNTED.min(most + 1));
            if deadline.has_passed() {
                return None;
            }
            if (1..=most).contains(&found) {
                (grid, solutions) = (next, found);
                if solutions == 1 && suits(&grid) {
                    return Some(grid);
                }
            }
        }
    }
    None
}

/// The most solutions that the next filling may have. It is worked out in integers, to be the same on every machine.
fn allowed_growth(solutions: u64, random: &mut Random) -> u64 {
    let mut hundredths = 100 * solutions;
    while hundredths < 100 * MOST_COUNTED && random.below(100) < GROWTH_CHANCE {
        hundredths = hundredths * 119 / 100;
    }
    hundredths / 100
}
