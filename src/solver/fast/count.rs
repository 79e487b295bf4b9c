//! One grid, however many solutions it has.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};
use std::slice;

use super::lanes::Limits;
use super::simd::kernels_of;
use super::single::{self, Node, State};
use crate::grid::ClassicGrid;
use crate::solver::{Backend, Count, Deadline, Outcome};

/// Up to this many solutions, the single search is done before the lanes would be full.
pub const FEW_SOLUTIONS: u64 = 1000;
/// A lane that guesses this often without a solution leaves its work to the single search, which has no slow cases.
const LIMITS: Limits = Limits { solutions: u64::MAX, guesses: u64::MAX, fruitless_guesses: 256 };

/// Searches one grid, and moves to the lanes if it has many solutions.
pub fn solve(backend: Backend, grid: &ClassicGrid, limit: u64, deadline: &Deadline) -> Outcome<ClassicGrid> {
    let first = single::solve(kernels_of(backend), grid, limit.min(FEW_SOLUTIONS), deadline);
    if first.count < FEW_SOLUTIONS || first.count == limit {
        return first;
    }
    let (mut found, mut guesses) = (0, first.guesses);
    let flow = count(backend, grid, deadline, |more, more_guesses| {
        (found, guesses) = (found + more, guesses + more_guesses);
        if found < limit { Continue(()) } else { Break(()) }
    });
    Outcome::new(Count::new(found.max(first.count), limit, flow.is_continue()), first.solution, guesses)
}

/// Counts the solutions of `grid`, calling `report` every few microseconds with how many more solutions and guesses
/// there are. Breaks if `report` does or the deadline passes.
pub fn count(
    backend: Backend,
    grid: &ClassicGrid,
    deadline: &Deadline,
    mut report: impl FnMut(u64, u64) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let kernels = kernels_of(backend);
    // The lanes find again what the single search found, so only a rise of the total is reported.
    let mut reported = 0;
    let mut reach = |total: u64, guesses: u64| {
        let more = total.saturating_sub(reported);
        reported += more;
        report(more, guesses)
    };
    let (mut counted, mut parts) = (0, vec![*grid]);
    while let Some(part) = parts.pop() {
        let first = single::solve(kernels, &part, FEW_SOLUTIONS, deadline);
        reach(counted + first.count, first.guesses)?;
        if first.complete {
            counted += first.count;
            continue;
        }
        let mut lanes = (kernels.lanes)(slice::from_ref(&part), LIMITS);
        let mut guesses = 0;
        while lanes.step(&mut []) {
            let job = lanes.jobs()[0];
            reach(counted + job.found, job.guesses - guesses)?;
            guesses = job.guesses;
            if deadline.has_passed() {
                return Break(());
            }
        }
        counted += lanes.jobs()[0].found;
        parts.append(&mut lanes.take_leftovers());
    }
    Continue(())
}

/// Cuts the search of `grid` into about `parts` grids, whose solutions together are its own, each once.
pub fn split(backend: Backend, grid: &ClassicGrid, parts: usize) -> Vec<ClassicGrid> {
    let settle = kernels_of(backend).settle;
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
