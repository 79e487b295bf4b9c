//! A simulated player who makes one wrong move and plays on, for the tests and the benchmark.

use fastrand::Rng;
use sudoku_calc::grid::{Candidates, Cell, CellSet, Digit, Grid, House};
use sudoku_calc::solver::solve;

/// A game as it would be copied out of an app, with the clues and the player's digits in one grid.
pub struct Game {
    pub grid: Grid,
    pub first_wrong_move: Cell,
    /// The first wrong move, and the wrong digits that followed from it.
    pub wrong: CellSet,
}

/// Plays some right moves, then a wrong candidate, then up to `most_after` singles, unless the grid stays below 36 digits.
pub fn play(puzzle: &Grid, most_after: usize, rng: &mut Rng) -> Option<Game> {
    let solution = solve(puzzle).solution?;
    let mut grid = *puzzle;
    for _ in 0..rng.u8(5..30) {
        let cell = pick(singles(&grid), rng).map(|(cell, _)| cell).or_else(|| pick(!grid.filled(), rng))?;
        grid.set(cell, solution.get(cell));
    }
    // Any cell, and then any of its wrong candidates.
    let candidates = Candidates::of(&grid);
    let first_wrong_move = pick(Cell::all().filter(|&cell| candidates[cell].len() > 1), rng)?;
    let wrong_digits = candidates[first_wrong_move].iter().filter(|&d| Some(d) != solution.get(first_wrong_move));
    grid.set(first_wrong_move, pick(wrong_digits, rng));
    for _ in 0..most_after {
        let Some((cell, digit)) = pick(singles(&grid), rng) else { break };
        grid.set(cell, Some(digit));
    }
    let wrong = grid.differences(&solution) & grid.filled();
    (grid.filled().len() >= 36).then_some(Game { grid, first_wrong_move, wrong })
}

fn pick<T>(items: impl IntoIterator<Item = T>, rng: &mut Rng) -> Option<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    (!items.is_empty()).then(|| items.swap_remove(rng.u32(..items.len() as u32) as usize))
}

/// The naked singles, and the hidden singles of every house.
fn singles(grid: &Grid) -> Vec<(Cell, Digit)> {
    let candidates = Candidates::of(grid);
    let naked = Cell::all().filter_map(|cell| Some((cell, candidates[cell].single()?)));
    let hidden =
        House::all().flat_map(|house| Digit::all().map(move |digit| (house, digit))).filter_map(|(house, digit)| {
            let places: CellSet = house.cells().iter().filter(|&cell| candidates[cell].contains(digit)).collect();
            Some((places.single()?, digit))
        });
    naked.chain(hidden).collect()
}
