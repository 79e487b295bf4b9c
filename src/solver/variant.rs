//! Solving under any rules: the one fork between the classic engine and the general one.

use std::ops::ControlFlow::{self, Break, Continue};

use super::general::Threads;
use super::{Backend, Deadline, Outcome, fast, general};
use crate::grid::{ClassicGrid, Grid};
use crate::rules::Rules;

fn as_classic(rules: &Rules, grid: &Grid) -> Option<ClassicGrid> {
    grid.classic().filter(|_| rules.is_classic())
}

/// Searches until `limit` solutions are found, there are no more, or the deadline passes, as
/// [`Engine::solve`](super::Engine::solve) does for a grid with no further rules.
///
/// The verdict is [`Conflict`](super::Verdict::Conflict) if the grid [has a clash](Rules::has_clash).
pub fn solve_under(rules: &Rules, grid: &Grid, limit: u64, deadline: &Deadline) -> Outcome {
    solve_on(Threads::Calling, rules, grid, limit, deadline)
}

/// The same as [`solve_under`], but a hard variant gets every thread of the current rayon pool.
///
/// An easy puzzle never leaves the calling thread. Unless the deadline stops the search, the verdict, the count and the
/// solution are the same for any number of threads.
pub fn solve_in_parallel(rules: &Rules, grid: &Grid, limit: u64, deadline: &Deadline) -> Outcome {
    solve_on(Threads::Pool, rules, grid, limit, deadline)
}

fn solve_on(threads: Threads, rules: &Rules, grid: &Grid, limit: u64, deadline: &Deadline) -> Outcome {
    match as_classic(rules, grid) {
        Some(classic) => fast::solve(Backend::current(), &classic, limit, deadline).map(Grid::from),
        None => general::solve(rules, grid, limit, deadline, threads),
    }
}

/// The first `limit` solutions of `grid` under `rules`, or those found before the deadline.
///
/// The order is the same on every machine and for every limit, and the first is the one that [`solve_under`] gives.
pub fn solutions_under(rules: &Rules, grid: &Grid, limit: usize, deadline: &Deadline) -> Vec<Grid> {
    let mut solutions = Vec::new();
    if limit > 0 {
        let _ = each_solution_under(rules, grid, deadline, |solution| {
            solutions.push(solution);
            if solutions.len() < limit { Continue(()) } else { Break(()) }
        });
    }
    solutions
}

/// Calls `visit` with every solution, in the order of [`solutions_under`] and without keeping them.
///
/// Breaks if `visit` does or the deadline passes.
pub fn each_solution_under(
    rules: &Rules,
    grid: &Grid,
    deadline: &Deadline,
    mut visit: impl FnMut(Grid) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let Some(classic) = as_classic(rules, grid) else { return general::each_solution(rules, grid, deadline, visit) };
    fast::each_solution(fast::kernels_of(Backend::current()), &classic, deadline, &mut |found| visit(found.into()))
}
