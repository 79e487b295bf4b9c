//! A depth-first search that meets the solutions in a fixed order, and has no slow cases.
//!
//! It starts with quick guesses at cells, which suit nearly every grid. After too many failures in a row it restarts
//! from the highest node that has given no solution, and guesses by [`FailureWeights`]. So no solution is met twice,
//! and since each restart allows more failures, none is missed.

use std::ops::ControlFlow::{self, Continue};

use super::branch::Branch;
use super::node::{Node, State};
use super::weights::{Constraint, FailureWeights, Guess};
use crate::grid::{Cell, ClassicGrid};
use crate::solver::fast::kernels::Kernels;
use crate::solver::tally::Tally;
use crate::solver::{Deadline, Outcome};

/// Failures in a row before quick guesses are given up. The hardest proper puzzles stay below it.
const MOST_QUICK_FAILURES: u64 = 1000;

/// Searches until `limit` solutions are found, there are no more, or the deadline passes.
pub fn solve(kernels: &Kernels, grid: &ClassicGrid, limit: u64, deadline: &Deadline) -> Outcome<ClassicGrid> {
    solve_in(&mut Branch::default(), kernels, grid, Tally::new(limit, deadline))
}

/// The same in a `branch` that is at hand, until `tally` says to stop.
pub fn solve_in(
    branch: &mut Branch,
    kernels: &Kernels,
    grid: &ClassicGrid,
    mut tally: Tally<ClassicGrid>,
) -> Outcome<ClassicGrid> {
    branch.start(grid);
    let flow = search(MOST_QUICK_FAILURES, kernels, branch, &mut tally, |tally, node| tally.record(|| node.solution()));
    let outcome = tally.outcome(flow);
    // A repeated digit ends the search in its first round, so only grids with no solution need the check.
    if outcome.count == 0 && grid.has_conflict() { Outcome::CONFLICT } else { outcome }
}

/// Calls `visit` with each solution. Breaks if it does or the deadline passes.
pub fn each_solution(
    kernels: &Kernels,
    grid: &ClassicGrid,
    deadline: &Deadline,
    visit: &mut dyn FnMut(ClassicGrid) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (mut branch, mut tally) = (Branch::default(), Tally::new(u64::MAX, deadline));
    branch.start(grid);
    search(MOST_QUICK_FAILURES, kernels, &mut branch, &mut tally, |_, node| visit(node.solution()))
}

/// Calls `on_solution` with each solved node, until there are no more or it or the deadline breaks.
fn search(
    most_quick_failures: u64,
    kernels: &Kernels,
    branch: &mut Branch,
    tally: &mut Tally<ClassicGrid>,
    mut on_solution: impl FnMut(&mut Tally<ClassicGrid>, &Node) -> ControlFlow<()>,
) -> ControlFlow<()> {
    // The frames below this depth have a solution under their guess.
    let mut fruitful = 0;
    let mut failures = 0;
    let mut weights: Option<Box<FailureWeights>> = None;
    let mut last_constraint = Constraint::of_cell(Cell::FIRST);
    loop {
        tally.in_time()?;
        let depth = branch.depth();
        let state = match &weights {
            None => (kernels.descend)(branch),
            Some(weights) => loop {
                let state = (kernels.settle)(&mut branch.node);
                let State::Stuck(cell) = state else { break state };
                branch.guess(weights.choose(&branch.node, Guess::quick(&branch.node, cell)));
            },
        };
        tally.add_guesses((branch.depth() - depth) as u64);
        last_constraint = branch.last_constraint().filter(|_| branch.depth() > depth).unwrap_or(last_constraint);
        if let State::Solved = state {
            on_solution(tally, &branch.node)?;
            (fruitful, failures, weights) = (branch.depth(), 0, None);
        } else {
            failures += 1;
            let most_failures = weights.as_mut().map_or(most_quick_failures, |weights| {
                weights.add_failure(last_constraint, &branch.node);
                weights.most_failures
            });
            if failures > most_failures && fruitful < branch.depth() {
                failures = 0;
                branch.return_to(fruitful);
                weights.get_or_insert_default().restart(kernels, &mut branch.node);
                continue;
            }
        }
        let Some(wrong) = branch.back_up() else { return Continue(()) };
        fruitful = fruitful.min(branch.depth());
        last_constraint = wrong.constraint;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::solver::fast::loosened_inkala;
    use crate::solver::fast::simd::kernels_of;
    use crate::solver::{Backend, solutions};

    #[test]
    fn restarts_neither_lose_nor_repeat_a_solution() {
        let (backend, never, mut reordered) = (Backend::current(), Deadline::never(), false);
        for grid in loosened_inkala() {
            let (mut found, mut branch) = (Vec::new(), Branch::default());
            branch.start(&grid);
            let flow = search(0, kernels_of(backend), &mut branch, &mut Tally::new(u64::MAX, &never), |_, node| {
                found.push(Grid::from(node.solution()));
                Continue(())
            });
            let mut expected = solutions(&grid.into(), usize::MAX, &never);
            reordered |= found != expected;
            found.sort_unstable();
            expected.sort_unstable();
            assert!(flow.is_continue() && found == expected, "{grid}");
        }
        assert!(reordered, "no search started again");
    }
}
