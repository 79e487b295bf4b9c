//! The search of one grid. It meets the solutions in a fixed order, and has no slow cases.
//!
//! It starts with quick guesses at cells, which suit nearly every grid. After too many failures in a row it starts
//! again, from the highest node that has given no solution, as a [`Struggle`]. So no solution is met twice, and since
//! each new start is given more patience, none is missed.

mod node;
mod struggle;

use std::ops::ControlFlow::{self, Continue};

pub use self::node::{Node, State};
use self::struggle::{Need, Struggle};
use super::simd::Kernels;
use crate::grid::{Cell, Digit, DigitSet, Grid};
use crate::solver::tally::Tally;

/// Failures in a row before quick guesses are given up. The hardest proper puzzles stay below it.
const QUICK_PATIENCE: u64 = 1000;

/// A digit to try in a cell, and the need that this would meet.
#[derive(Clone, Copy)]
struct Guess {
    cell: Cell,
    digit: Digit,
    need: Need,
}

/// A node whose guess is being tried. Each guess fills a cell, so there are at most 81.
struct Frame {
    node: Node,
    guess: Guess,
}

/// Calls `on_solution` with each solved node, until there are no more or it or the deadline breaks.
pub fn search(
    kernels: &Kernels,
    grid: &Grid,
    tally: &mut Tally,
    on_solution: impl FnMut(&mut Tally, &Node) -> ControlFlow<()>,
) -> ControlFlow<()> {
    search_with(QUICK_PATIENCE, kernels, grid, tally, on_solution)
}

fn search_with(
    quick_patience: u64,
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
    let mut struggle: Option<Box<Struggle>> = None;
    let mut last_need = Need::of_cell(Cell::FIRST);
    loop {
        tally.in_time()?;
        match (kernels.settle)(&mut node) {
            State::Stuck(cell) => {
                let digit = node.digits(cell).first().expect("a cell to guess at has digits");
                let quick = Guess { cell, digit, need: Need::of_cell(cell) };
                let guess = struggle.as_ref().map_or(quick, |struggle| struggle.choose(&node, quick));
                tally.guess();
                stack.push(Frame { node, guess });
                node.place(guess.cell, guess.digit);
                last_need = guess.need;
                continue;
            }
            State::Solved => {
                on_solution(tally, &node)?;
                (fruitful, failures, struggle) = (stack.len(), 0, None);
            }
            State::Dead => {
                failures += 1;
                let patience = struggle.as_mut().map_or(quick_patience, |struggle| {
                    struggle.learn(last_need, &node);
                    struggle.patience
                });
                if failures > patience && fruitful < stack.len() {
                    (node, failures) = (stack[fruitful].node, 0);
                    stack.truncate(fruitful);
                    struggle.get_or_insert_default().restart(kernels, &mut node);
                    continue;
                }
            }
        }
        let Some(frame) = stack.pop() else { return Continue(()) };
        fruitful = fruitful.min(stack.len());
        node = frame.node;
        node.remove(frame.guess.cell, DigitSet::only(frame.guess.digit));
        last_need = frame.guess.need;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::fast::{loosened_inkala, solutions};
    use crate::solver::{Backend, Deadline};

    #[test]
    fn new_starts_neither_lose_nor_repeat_a_solution() {
        let (backend, never, mut reordered) = (Backend::current(), Deadline::never(), false);
        for grid in loosened_inkala() {
            let mut found = Vec::new();
            let flow = search_with(0, Kernels::of(backend), &grid, &mut Tally::new(u64::MAX, &never), |_, node| {
                found.push(node.solution());
                Continue(())
            });
            let mut expected = solutions(backend, &grid, usize::MAX, &never);
            reordered |= found != expected;
            found.sort_unstable();
            expected.sort_unstable();
            assert!(flow.is_continue() && found == expected, "{grid}");
        }
        assert!(reordered, "no search started again");
    }
}
