//! Clues that leave one of several solutions.

use super::removing::without_spare;
use crate::grid::{Candidates, Cell, CellSet, Digit, Grid, Size};
use crate::random::Random;
use crate::solver::{Deadline, Engine, Verdict, solutions};

/// Up to this many solutions are listed, to find the clue that leaves the fewest.
const MOST_LISTED: usize = 2000;
/// More tries save a clue only now and then.
const TRIES: usize = 8;

/// The grid with few more clues, so that it has one solution. None of the new clues is spare.
///
/// If the grid can be solved with the digits of `wanted`, such as a solution or a player's entries, then so can the
/// result. A grid with one solution comes back as it is.
///
/// # Errors
/// The verdict, if the grid has no solution or the deadline passes.
pub fn make_unique(grid: &Grid, wanted: &Grid, deadline: &Deadline) -> Result<Grid, Verdict> {
    let outcome = Engine::Fast.solve(grid, 2, deadline);
    match outcome.verdict {
        Verdict::Multiple => {}
        Verdict::Unique => return Ok(*grid),
        verdict => return Err(verdict),
    }
    let wanted = if has_solution(&grid.filled_from(wanted), deadline) { wanted } else { &Grid::EMPTY };
    let (mut random, mut best) = (Random::for_grid(grid), None);
    for _ in 0..TRIES {
        let unique = add_until_unique(*grid, wanted, &mut random, deadline)?;
        let added = random.shuffled(unique.differences(grid).iter().map(CellSet::only));
        let fewer = without_spare(unique, added, deadline)?;
        best = best.into_iter().chain([fewer]).min_by_key(|grid: &Grid| grid.filled().len());
        if fewer.differences(grid).len() == 1 {
            break;
        }
    }
    best.ok_or(Verdict::Timeout)
}

fn add_until_unique(mut grid: Grid, wanted: &Grid, random: &mut Random, deadline: &Deadline) -> Result<Grid, Verdict> {
    loop {
        let listed = solutions(&grid, MOST_LISTED, deadline);
        if deadline.has_passed() {
            return Err(Verdict::Timeout);
        }
        if listed.len() == 1 {
            return Ok(grid);
        }
        let mut times = vec![[0_usize; Size::LARGEST.side()]; grid.size().index_bound()];
        listed.iter().flat_map(Grid::digits).for_each(|(cell, digit)| times[cell.index()][digit.index()] += 1);
        let allowed = Candidates::of(&grid);
        let mut choices: Vec<(Cell, Digit)> =
            random.shuffled(grid.size().cells().flat_map(|cell| allowed[cell].iter().map(move |digit| (cell, digit))));
        // The first of very many solutions differ in a few cells only, and say nothing of the others.
        if listed.len() < MOST_LISTED {
            choices.retain(|(cell, digit)| times[cell.index()][digit.index()] > 0);
            choices.sort_by_key(|(cell, digit)| times[cell.index()][digit.index()]);
        }
        let fitting = choices.into_iter().filter(|&(cell, digit)| wanted.get(cell).is_none_or(|own| own == digit));
        let mut larger = fitting.map(|(cell, digit)| grid.with(cell, Some(digit)));
        grid = larger.find(|larger| has_solution(&larger.filled_from(wanted), deadline)).ok_or(Verdict::Timeout)?;
    }
}

fn has_solution(grid: &Grid, deadline: &Deadline) -> bool {
    Engine::Fast.solve(grid, 1, deadline).solution.is_some()
}
