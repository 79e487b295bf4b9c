//! Counting the solutions of a grid that has many.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};
use std::slice;

use super::lanes::{Lanes, Limits};
use super::simd::Kernels;
use super::single::{Node, State};
use super::{FEW_SOLUTIONS, solve_singly};
use crate::grid::Grid;
use crate::solver::{Backend, Deadline};

/// A lane that guesses this often without a solution may be in a trap, and leaves its work to the single search.
const LIMITS: Limits = Limits { solutions: u64::MAX, guesses: u64::MAX, patience: 256 };

/// Counts the solutions of `grid`, calling `report` every few microseconds with how many more solutions and guesses
/// there are. Breaks if `report` does or the deadline passes.
pub fn count(
    backend: Backend,
    grid: &Grid,
    deadline: &Deadline,
    mut report: impl FnMut(u64, u64) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let kernels = Kernels::of(backend);
    // The lanes find again what the single search found, so only a new highest total is news.
    let mut reported = 0;
    let mut reach = |total: u64, guesses: u64| {
        let more = total.saturating_sub(reported);
        reported += more;
        report(more, guesses)
    };
    let (mut counted, mut parts) = (0, vec![*grid]);
    while let Some(part) = parts.pop() {
        let first = solve_singly(kernels, &part, FEW_SOLUTIONS, deadline);
        reach(counted + first.count, first.guesses)?;
        if first.complete {
            counted += first.count;
            continue;
        }
        let mut lanes = Lanes::new(kernels, slice::from_ref(&part), LIMITS);
        let mut guesses = 0;
        while lanes.step(&mut []) {
            let job = lanes.jobs[0];
            reach(counted + job.found, job.guesses - guesses)?;
            guesses = job.guesses;
            if deadline.has_passed() {
                return Break(());
            }
        }
        counted += lanes.jobs[0].found;
        parts.append(&mut lanes.leftovers);
    }
    Continue(())
}

/// Cuts the search of `grid` into about `parts` grids, whose solutions together are its own, each once.
pub fn split(backend: Backend, grid: &Grid, parts: usize) -> Vec<Grid> {
    let settle = Kernels::of(backend).settle;
    let (mut solved, mut open) = (Vec::new(), VecDeque::from([*grid]));
    for _ in 0..parts {
        let Some(part) = open.pop_front() else { break };
        let mut node = Node::new(&part);
        match settle(&mut node) {
            State::Dead => {}
            State::Solved => solved.push(part),
            State::Stuck(cell) => open.extend(node.digits(cell).iter().map(|digit| part.with(cell, Some(digit)))),
        }
    }
    solved.extend(open);
    solved
}
