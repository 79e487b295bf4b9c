//! Workers that search in rounds, and share out what is left between rounds.
//!
//! How many workers there are, and what each does, depends only on the work done so far. So the search is the very same
//! on any number of threads.

use std::collections::BTreeSet;
use std::mem::{replace, take};
use std::ops::ControlFlow::{self, Break, Continue};

use rayon::prelude::*;

use super::circuit::Circuit;
use super::guide::{DeadEnds, Guide};
use super::node::{Node, Origin, Stack};
use super::worker::Worker;
use crate::grid::{CellSet, Digit, DigitSet, Grid, Union};
use crate::rules::Constraints;
use crate::solver::Deadline;
use crate::solver::general::domains::{Domains, is_single};

/// Which threads a search may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Threads {
    Calling,
    /// Those of the current rayon pool, once the puzzle has proved hard.
    Pool,
}

/// The sweeps of each worker in a round. The first rounds are short, so that the guide learns soon.
const SHORTEST_ROUND: u64 = 4;
const LONGEST_ROUND: u64 = 32;
/// After so many sweeps, and each time that they have doubled, the search starts again with all that the guide has
/// learned, unless it has finished this share of what is left since the last check.
const FIRST_CHECK: u64 = 60;
const LEAST_PROGRESS: f64 = 0.25;
/// A worker's lanes are partly idle at its start and its end, so each must be earned by so many sweeps.
const SWEEPS_FOR_A_WORKER: u64 = 200;
const MOST_WORKERS: usize = 64;
/// The workers are doubled only while they hold less than this.
const MOST_BYTES: usize = 24 << 20;
/// A search starts again only while it can remember every solution that it has given.
const MOST_KNOWN: usize = 128;

/// The search since it last started from the root.
#[derive(Default)]
struct Attempt {
    sweeps: u64,
    check_at: u64,
    /// The share of it that is finished, now and at the last check.
    done: f64,
    done_at_check: f64,
}

pub struct Team<'a> {
    circuit: &'a Circuit,
    constraints: &'a Constraints,
    root: Node,
    /// Digits that nothing tells apart. The search keeps them in one order, and gives each solution in every order.
    alike: DigitSet,
    guide: Guide,
    workers: Vec<Worker<'a>>,
    /// Solutions that have been given, and may be met again.
    known: BTreeSet<Grid>,
}

impl<'a> Team<'a> {
    /// A team for what is left to do in `domains`. The `blame` so far is by [`Cell::index`](crate::grid::Cell::index).
    pub fn new(
        circuit: &'a Circuit,
        constraints: &'a Constraints,
        domains: &Domains,
        blame: &[f32],
        known: BTreeSet<Grid>,
    ) -> Self {
        let (size, mut root) = (circuit.size, Node::new(circuit.size));
        size.cells().for_each(|cell| root.set(size.position(cell) as u8, domains.get(cell)));
        let placed = size.cells().map(|cell| domains.get(cell)).filter(|&digits| is_single(digits)).union();
        let alike = if constraints.treats_digits_alike() { size.all_digits() - placed } else { DigitSet::EMPTY };
        let guide = Guide::new(&root, &Vec::from_iter(size.cells().map(|cell| blame[cell.index()])));
        let alike = if alike.len() > 1 { alike } else { DigitSet::EMPTY };
        Self { circuit, constraints, root, alike, guide, workers: Vec::new(), known }
    }

    /// Calls `visit` with each solution that is not known yet. Breaks if it does or the deadline passes.
    pub fn search(
        mut self,
        deadline: &Deadline,
        threads: Threads,
        guesses: &mut u64,
        visit: &mut dyn FnMut(Grid) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (mut sweeps, mut attempt) = (0, Attempt { check_at: FIRST_CHECK, ..Attempt::default() });
        self.start();
        while !self.workers.iter().all(Worker::is_idle) {
            if attempt.sweeps >= attempt.check_at {
                attempt.check_at *= 2;
                let gained = attempt.done - replace(&mut attempt.done_at_check, attempt.done);
                if gained < LEAST_PROGRESS * (1.0 - attempt.done) && self.known.len() < MOST_KNOWN {
                    attempt = Attempt { check_at: attempt.check_at, ..Attempt::default() };
                    self.start();
                }
            }
            self.share_out(sweeps / SWEEPS_FOR_A_WORKER);

            let (length, order) = ((sweeps / 8).clamp(SHORTEST_ROUND, LONGEST_ROUND), &self.guide.guesses);
            let work = |worker: &mut Worker<'_>| worker.work(length, order, deadline);
            if threads == Threads::Pool && self.workers.len() > 1 {
                self.workers.par_iter_mut().with_max_len(1).try_for_each(work)?;
            } else {
                self.workers.iter_mut().try_for_each(work)?;
            }

            let none = || DeadEnds::none(self.circuit);
            self.guide
                .learn(self.circuit, self.workers.iter_mut().map(|worker| replace(&mut worker.dead_ends, none())));
            for findings in Vec::from_iter(self.workers.iter_mut().map(|worker| take(&mut worker.findings))) {
                sweeps += findings.sweeps;
                attempt.sweeps += findings.sweeps;
                attempt.done += findings.done;
                *guesses += findings.guesses;
                for solution in findings.solutions {
                    each_renaming(solution, self.alike, &mut |renamed| {
                        if deadline.has_passed() {
                            return Break(());
                        }
                        if self.is_new(renamed) { visit(renamed) } else { Continue(()) }
                    })?;
                }
            }
        }
        Continue(())
    }

    fn is_new(&mut self, solution: Grid) -> bool {
        if self.known.len() < MOST_KNOWN { self.known.insert(solution) } else { !self.known.contains(&solution) }
    }

    /// Starts from the root, with one worker.
    fn start(&mut self) {
        let (size, mut stack) = (self.circuit.size, Stack::default());
        let blame_of = |cells: &CellSet| cells.iter().map(|cell| self.guide.blame[size.position(cell)]).sum::<f32>();
        let houses = self.constraints.houses.iter().map(|house| house.cells()).filter(|_| !self.alike.is_empty());
        let house = houses.max_by(|a, b| blame_of(a).total_cmp(&blame_of(b))).unwrap_or_default();
        let cells = Vec::from_iter(house.iter().map(|cell| size.position(cell) as u8));
        in_rising_order(&self.root, self.alike, &cells, &mut stack);
        stack.share_equally();
        self.workers = vec![Worker::new(self.circuit, stack)];
    }

    /// Doubles the workers if that makes no more than `wanted`, and gives some nodes to each that has run out.
    fn share_out(&mut self, wanted: u64) {
        let doubled = 2 * self.workers.len();
        if doubled as u64 <= wanted
            && doubled <= MOST_WORKERS
            && self.workers.iter().map(Worker::bytes).sum::<usize>() < MOST_BYTES
        {
            self.workers.resize_with(doubled, || Worker::new(self.circuit, Stack::default()));
        }
        for needy in 0..self.workers.len() {
            if self.workers[needy].stack.is_empty()
                && let Some(richest) = (0..self.workers.len()).max_by_key(|&at| self.workers[at].stack.len())
                && let Ok([needy, richest]) = self.workers.get_disjoint_mut([needy, richest])
            {
                richest.stack.share_with(self.circuit.size, &mut needy.stack);
            }
        }
    }
}

/// Pushes a node for each way to put the `digits` into some of the `cells` in rising order.
fn in_rising_order(node: &Node, digits: DigitSet, cells: &[u8], stack: &mut Stack) {
    let Some(digit) = digits.first() else { return stack.push(node, Origin::default()) };
    for at in (0..(cells.len() + 1).saturating_sub(digits.len())).filter(|&at| node.get(cells[at]).contains(digit)) {
        let mut next = node.clone();
        next.set(cells[at], DigitSet::only(digit));
        in_rising_order(&next, digits - DigitSet::only(digit), &cells[at + 1..], stack);
    }
}

/// Calls `visit` with `grid` in every order of `digits`.
fn each_renaming(grid: Grid, digits: DigitSet, visit: &mut dyn FnMut(Grid) -> ControlFlow<()>) -> ControlFlow<()> {
    let Some(first) = digits.first() else { return visit(grid) };
    let with = |renamed: Grid, from: Digit, to: Digit| {
        grid.cells_with(from).by_index().fold(renamed, |renamed, cell| renamed.with(cell, Some(to)))
    };
    digits.iter().try_for_each(|other| {
        let swapped = if other == first { grid } else { with(with(grid, first, other), other, first) };
        each_renaming(swapped, digits - DigitSet::only(first), visit)
    })
}
