//! The `fast` engine.

mod band;
mod node;
mod search;

use std::collections::VecDeque;
use std::ops::ControlFlow;

use self::node::Node;
use super::tally::Tally;
use super::{Backend, Batch, Count, Deadline, Outcome};
use crate::grid::Grid;

pub fn is_available(backend: Backend) -> bool {
    backend == Backend::Portable
}

pub fn solve(_: Backend, grid: &Grid, limit: u64, deadline: &Deadline) -> Outcome {
    if grid.has_conflict() {
        return Outcome::CONFLICT;
    }
    let mut tally = Tally::new(limit, deadline);
    let flow = search::run(&Node::new(grid), &mut tally, |tally, node| tally.record(|| node.to_grid()));
    tally.outcome(flow)
}

pub fn solutions(grid: &Grid, limit: usize, deadline: &Deadline) -> Vec<Grid> {
    let mut all = Vec::new();
    if limit > 0 {
        let _ = search::run(&Node::new(grid), &mut Tally::new(limit as u64, deadline), |tally, node| {
            all.push(node.to_grid());
            tally.record(|| node.to_grid())
        });
    }
    all
}

pub fn solve_all(batch: &Batch, grids: &[Grid]) -> Vec<Outcome> {
    grids.iter().map(|grid| solve(batch.backend, grid, batch.limit, &batch.deadline())).collect()
}

pub fn count_all(batch: &Batch, grids: &[Grid]) -> Vec<Count> {
    solve_all(batch, grids).into_iter().map(Count::from).collect()
}

pub fn split(grid: &Grid, parts: usize) -> Vec<Node> {
    let (mut done, mut queue) = (Vec::new(), VecDeque::from([Node::new(grid)]));
    for _ in 0..parts {
        let Some(mut node) = queue.pop_front() else { break };
        match node.settle() {
            Some(open) if open.cells != [0; 3] => {
                let (guess, mut other) = (search::first_guess(&node, &open), node);
                node.place(guess.cell, guess.digit);
                other.forbid(guess.cell, guess.digit);
                queue.extend([node, other]);
            }
            Some(_) => done.push(node),
            None => {}
        }
    }
    done.extend(queue);
    done
}

pub fn count_part(
    _: Backend,
    part: &Node,
    deadline: &Deadline,
    report: &dyn Fn(u64) -> ControlFlow<()>,
) -> ControlFlow<()> {
    search::run(part, &mut Tally::new(u64::MAX, deadline), |_, _| report(1))
}
