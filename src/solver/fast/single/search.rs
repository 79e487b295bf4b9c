//! A depth-first search that meets the solutions in a fixed order, and has no slow cases.
//!
//! It starts with quick guesses at cells, which suit nearly every grid. After too many failures in a row it restarts
//! from the highest node that has given no solution, and guesses by [`FailureWeights`]. So no solution is met twice,
//! and since each restart allows more failures, none is missed.

use std::ops::ControlFlow::{self, Break, Continue};

use super::node::{Node, State};
use super::weights::{Constraint, FailureWeights, Guess};
use crate::grid::{Cell, DigitSet, Grid};
use crate::solver::fast::kernels::Kernels;
use crate::solver::tally::Tally;
use crate::solver::{Deadline, Outcome};

/// Failures in a row before quick guesses are given up. The hardest proper puzzles stay below it.
const MOST_QUICK_FAILURES: u64 = 1000;

/// A node whose guess is being tried. Each guess fills a cell, so there are at most 81.
struct Frame {
    node: Node,
    guess: Guess,
}

/// Searches until `limit` solutions are found, there are no more, or the deadline passes.
pub fn solve(kernels: &Kernels, grid: &Grid, limit: u64, deadline: &Deadline) -> Outcome {
    let mut tally = Tally::new(limit, deadline);
    let flow = search(MOST_QUICK_FAILURES, kernels, grid, &mut tally, |tally, node| tally.record(|| node.solution()));
    let outcome = tally.outcome(flow);
    // A repeated digit ends the search in its first round, so only grids with no solution need the check.
    if outcome.count == 0 && grid.has_conflict() { Outcome::CONFLICT } else { outcome }
}

/// The first `limit` solutions, or those found before the deadline.
pub fn solutions(kernels: &Kernels, grid: &Grid, limit: usize, deadline: &Deadline) -> Vec<Grid> {
    let mut solutions = Vec::new();
    if limit > 0 {
        let _ = search(MOST_QUICK_FAILURES, kernels, grid, &mut Tally::new(u64::MAX, deadline), |_, node| {
            solutions.push(node.solution());
            if solutions.len() < limit { Continue(()) } else { Break(()) }
        });
    }
    solutions
}

/// Calls `on_solution` with each solved node, until there are no more or it or the deadline breaks.
fn search(
    most_quick_failures: u64,
    kernels: &Kernels,
    grid: &Grid,
    tally: &mut Tally,
    mut on_solution: impl FnMut(&mut Tally, &Node) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut node = Node::new(grid);
    let mut stack: Vec<Frame> = Vec::with_capacity(32);
    // The frames below this depth have a solution under their guess.
    let mut fruitful = 0;
    let mut failures = 0;
    let mut weights: Option<Box<FailureWeights>> = None;
    let mut last_constraint = Constraint::of_cell(Cell::FIRST);
    loop {
        tally.in_time()?;
        match (kernels.settle)(&mut node) {
            State::Stuck(cell) => {
                let digit = node.digits(cell).first().expect("a cell to guess at has digits");
                let quick = Guess { cell, digit, constraint: Constraint::of_cell(cell) };
                let guess = weights.as_ref().map_or(quick, |weights| weights.choose(&node, quick));
                tally.guess();
                stack.push(Frame { node, guess });
                node.place(guess.cell, guess.digit);
                last_constraint = guess.constraint;
                continue;
            }
            State::Solved => {
                on_solution(tally, &node)?;
                (fruitful, failures, weights) = (stack.len(), 0, None);
            }
            State::Dead => {
                failures += 1;
                let most_failures = weights.as_mut().map_or(most_quick_failures, |weights| {
                    weights.add_failure(last_constraint, &node);
                    weights.most_failures
                });
                if failures > most_failures && fruitful < stack.len() {
                    (node, failures) = (stack[fruitful].node, 0);
                    stack.truncate(fruitful);
                    weights.get_or_insert_default().restart(kernels, &mut node);
                    continue;
                }
            }
        }
        let Some(frame) = stack.pop() else { return Continue(()) };
        fruitful = fruitful.min(stack.len());
        node = frame.node;
        node.remove(frame.guess.cell, DigitSet::only(frame.guess.digit));
        last_constraint = frame.guess.constraint;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::Backend;
    use crate::solver::fast::loosened_inkala;
    use crate::solver::fast::simd::kernels_of;

    #[test]
    fn restarts_neither_lose_nor_repeat_a_solution() {
        let (backend, never, mut reordered) = (Backend::current(), Deadline::never(), false);
        for grid in loosened_inkala() {
            let mut found = Vec::new();
            let flow = search(0, kernels_of(backend), &grid, &mut Tally::new(u64::MAX, &never), |_, node| {
                found.push(node.solution());
                Continue(())
            });
            let mut expected = solutions(kernels_of(backend), &grid, usize::MAX, &never);
            reordered |= found != expected;
            found.sort_unstable();
            expected.sort_unstable();
            assert!(flow.is_continue() && found == expected, "{grid}");
        }
        assert!(reordered, "no search started again");
    }
}
