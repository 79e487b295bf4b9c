//! Guessing and going back, one branch at a time.

use std::ops::ControlFlow::{self, Continue};

use super::domains::Domains;
use super::implied;
use super::network::Network;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::rules::Rules;
use crate::solver::Deadline;

/// The blame for the cell of the last guess, where the cells of the broken demand share 1.
const SHARE_OF_LAST_GUESS: f32 = 0.3;

/// Where a branch ends.
pub enum End {
    Solution(Grid),
    Dead,
}

pub struct Search<'a> {
    pub domains: Domains,
    pub network: Network<'a>,
    /// By [`Cell::index`], how much each cell has had to do with dead ends.
    pub blame: Vec<f32>,
    pub guesses: u64,
    /// The digits that are being tried. Afterwards the search goes on without each.
    trying: Vec<(Cell, Digit)>,
    /// The domains before each of those guesses, one after another.
    snapshots: Vec<DigitSet>,
}

impl<'a> Search<'a> {
    /// The search with all that follows from the clues, unless that is a dead end. Breaks at the deadline.
    pub fn new(rules: &Rules, grid: &Grid, deadline: &'a Deadline) -> ControlFlow<(), Option<Self>> {
        let (size, constraints) = (rules.size(), rules.constraints());
        let mut domains = Domains::new(size, implied::peers(rules));
        let mut network = Network::new(constraints, &mut domains, deadline)?;
        let is_open = constraints.limits.iter().all(|&(cell, digits)| domains.keep(cell, digits).is_ok())
            && domains.place_clues(grid, constraints.groups()).is_ok()
            && network.settle(&mut domains)?.is_ok();
        let blame = vec![1.0; size.index_bound()];
        Continue(is_open.then_some(Self {
            domains,
            network,
            blame,
            guesses: 0,
            trying: Vec::new(),
            snapshots: Vec::new(),
        }))
    }

    /// The open cell with the most blame for the square of its choices. `None` at a solution. Nothing may be left to
    /// follow up.
    pub fn choose(&self) -> Option<Cell> {
        let (mut best, mut best_score) = (None, -1.0);
        for cell in self.domains.uncleared().by_index() {
            let score = self.blame[cell.index()] / self.domains.get(cell).len().pow(2) as f32;
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        best
    }

    /// Guesses until the branch ends. Breaks at the deadline.
    pub fn descend(&mut self) -> ControlFlow<(), End> {
        loop {
            if let Err(cells) = self.network.settle(&mut self.domains)? {
                self.lay_blame(cells);
                return Continue(End::Dead);
            }
            let guess = self.choose().and_then(|cell| Some((cell, self.domains.get(cell).first()?)));
            let Some((cell, digit)) = guess else { return Continue(End::Solution(self.domains.grid())) };
            self.snapshots.extend_from_slice(self.domains.snapshot());
            self.trying.push((cell, digit));
            self.guesses += 1;
            let placed = self.domains.place(cell, digit);
            debug_assert!(placed.is_ok());
        }
    }

    fn lay_blame(&mut self, cells: CellSet) {
        let share = 1.0 / cells.len() as f32;
        cells.by_index().for_each(|cell| self.blame[cell.index()] += share);
        if let Some((cell, _)) = self.trying.last() {
            self.blame[cell.index()] += SHARE_OF_LAST_GUESS;
        }
    }

    /// Takes back the last guess and rules it out. False if there is none, so that the search is over.
    pub fn go_back(&mut self) -> bool {
        let Some((cell, digit)) = self.trying.pop() else { return false };
        let start = self.snapshots.len() - self.domains.snapshot().len();
        self.domains.restore(&self.snapshots[start..]);
        self.snapshots.truncate(start);
        // A cell that was guessed in has another digit.
        self.domains.remove(cell, DigitSet::only(digit)).is_ok()
    }
}
