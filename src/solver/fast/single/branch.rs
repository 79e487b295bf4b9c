//! The way from the root of a search to the node at hand.

use super::node::{Node, State, place_first, settle};
use super::weights::{Constraint, Guess};
use crate::grid::{ClassicGrid, DigitSet};
use crate::solver::fast::vector::Vector;

/// A node whose guess is being tried. Each guess fills a cell, so there are at most 81.
struct Frame {
    node: Node,
    guess: Guess,
}

/// It can serve one search after another, which spares them its memory.
pub struct Branch {
    pub(super) node: Node,
    frames: Vec<Frame>,
}

impl Default for Branch {
    fn default() -> Self {
        Self { node: Node::default(), frames: Vec::with_capacity(32) }
    }
}

impl Branch {
    pub(super) fn start(&mut self, grid: &ClassicGrid) {
        self.node = Node::new(grid);
        self.frames.clear();
    }

    pub(super) fn depth(&self) -> usize {
        self.frames.len()
    }

    pub(super) fn last_constraint(&self) -> Option<Constraint> {
        self.frames.last().map(|frame| frame.guess.constraint)
    }

    /// Settles and makes quick guesses, until the node is solved or dead.
    #[inline(always)]
    pub fn descend<V: Vector>(&mut self) -> State {
        let mut cells = self.node.load::<V>();
        loop {
            let state = settle(&mut cells);
            let node = Node::of(&cells);
            let State::Stuck(cell) = state else {
                self.node = node;
                return state;
            };
            self.frames.push(Frame { node, guess: Guess::quick(&node, cell) });
            place_first(&mut cells, cell);
        }
    }

    pub(super) fn guess(&mut self, guess: Guess) {
        self.frames.push(Frame { node: self.node, guess });
        self.node.place(guess.cell, guess.digit);
    }

    /// Rules out the last guess, and gives it.
    pub(super) fn back_up(&mut self) -> Option<Guess> {
        let Frame { node, guess } = self.frames.pop()?;
        self.node = node;
        self.node.remove(guess.cell, DigitSet::only(guess.digit));
        Some(guess)
    }

    /// Goes back to the node at `depth`, and forgets its guess.
    pub(super) fn return_to(&mut self, depth: usize) {
        self.node = self.frames[depth].node;
        self.frames.truncate(depth);
    }
}
