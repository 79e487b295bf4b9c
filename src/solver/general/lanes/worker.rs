//! One board of lanes, with the nodes that wait for it.

use std::ops::ControlFlow::{self, Break, Continue};

use super::board::{Board, LANES};
use super::circuit::Circuit;
use super::guide::{DeadEnds, Guess};
use super::node::{Node, Origin, Stack};
use crate::grid::{DigitSet, Grid, set_bits};
use crate::solver::fast::kernels_of;
use crate::solver::fast::vector::Words;
use crate::solver::{Backend, Deadline};

/// What a worker has seen since it was last asked.
#[derive(Default)]
pub struct Findings {
    pub solutions: Vec<Grid>,
    pub guesses: u64,
    pub sweeps: u64,
    /// The share of the search that it has finished.
    pub done: f64,
}

pub struct Worker<'a> {
    circuit: &'a Circuit,
    board: Board,
    origins: [Origin; LANES],
    pub stack: Stack,
    pub findings: Findings,
    pub dead_ends: DeadEnds,
}

impl<'a> Worker<'a> {
    pub fn new(circuit: &'a Circuit, stack: Stack) -> Self {
        let (board, dead_ends) = (Board::new(circuit), DeadEnds::none(circuit));
        Self { circuit, board, origins: [Origin::default(); LANES], stack, findings: Findings::default(), dead_ends }
    }

    pub fn bytes(&self) -> usize {
        self.board.bytes() + self.stack.bytes()
    }

    pub fn is_idle(&self) -> bool {
        self.stack.is_empty() && self.board.busy == Words::default()
    }

    /// Makes so many sweeps, or fewer if it runs out of nodes or has found many solutions. Breaks at the deadline.
    pub fn work(&mut self, sweeps: u64, preferences: &[Guess], deadline: &Deadline) -> ControlFlow<()> {
        let (sweep, mut node) = (kernels_of(Backend::current()).sweep, Node::new(self.circuit.size));
        preferences.clone_into(&mut self.board.preferences);
        while self.findings.sweeps < sweeps && self.findings.solutions.len() < LANES && !self.is_idle() {
            if deadline.has_passed() {
                return Break(());
            }
            self.fill();
            sweep(&mut self.board, self.circuit);
            self.findings.sweeps += 1;
            for lane in set_bits(self.board.dead.0) {
                self.dead_ends.at_scopes[self.board.culprits[lane] as usize] += 1;
                self.dead_ends.at_cells[usize::from(self.origins[lane].cell)] += 1;
                self.free(lane);
            }
            for lane in set_bits(self.board.solved.0) {
                node.read(self.board.lane(lane));
                self.findings.solutions.push(node.grid());
                self.free(lane);
            }
            for lane in set_bits(self.board.stuck.0) {
                node.read(self.board.lane(lane));
                self.guess(lane, &mut node);
                self.board.lane(lane).zip(node.words()).for_each(|(word, own)| *word = *own);
            }
        }
        Continue(())
    }

    /// Gives each free lane a node from the stack.
    fn fill(&mut self) {
        for lane in set_bits(self.board.busy.0.map(|word| !word)) {
            let Some(origin) = self.stack.pop_into(self.circuit.size, self.board.lane(lane)) else { return };
            self.origins[lane] = origin;
            self.board.busy.0[lane / 64] |= 1 << (lane % 64);
        }
    }

    #[inline]
    fn free(&mut self, lane: usize) {
        self.board.busy.0[lane / 64] &= !(1 << (lane % 64));
        self.findings.done += self.origins[lane].share;
    }

    /// Leaves one branch of the lane's guess in the node, and puts the others on the stack.
    #[inline]
    fn guess(&mut self, lane: usize, node: &mut Node) {
        let Guess { cell, digit, .. } = self.board.choices[lane];
        let digits = node.get(cell);
        let own = DigitSet::from_iter(digit.or(digits.first()));
        let mut others = digits - own;
        let branches = if digit.is_some() { 2 } else { digits.len() };
        self.origins[lane] = Origin { share: self.origins[lane].share / branches as f64, cell };
        while let Some(next) = others.first() {
            let branch = if digit.is_some() { others } else { DigitSet::only(next) };
            node.set(cell, branch);
            self.stack.push(node, self.origins[lane]);
            self.findings.guesses += 1;
            others -= branch;
        }
        node.set(cell, own);
    }
}
