//! What the search does where quick guesses keep failing.
//!
//! A sparse grid may hide a contradiction in one corner while those guesses wander elsewhere, and meet it again
//! under each of them. Two things bring it to the top of the search: trying every candidate once, and guessing where
//! the failures were, which is the dom/wdeg rule of Boussemart, Hemery, Lecoutre and Sais.

use super::node::{Node, State};
use crate::grid::{Cell, Digit, DigitSet, House};
use crate::solver::fast::kernels::Kernels;

/// One of the 324 things that a solution must have: a digit in some cell, or a place for some digit in some house.
#[derive(Clone, Copy)]
pub struct Constraint(u16);

impl Constraint {
    #[inline]
    pub fn of_cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    fn of_house(house: House, digit: Digit) -> Self {
        Self((81 + 9 * house.index() + digit.index()) as u16)
    }

    fn index(self) -> usize {
        self.0.into()
    }
}

/// A digit to try in a cell, and the constraint that this would meet.
#[derive(Clone, Copy)]
pub struct Guess {
    pub cell: Cell,
    pub digit: Digit,
    pub constraint: Constraint,
}

impl Guess {
    /// The first digit of the cell at which the node is stuck.
    #[inline(always)]
    pub fn quick(node: &Node, cell: Cell) -> Self {
        let digit = node.digits(cell).first().expect("a cell to guess at has digits");
        Self { cell, digit, constraint: Constraint::of_cell(cell) }
    }
}

/// How often each constraint has had a part in a failure since the search gave up quick guesses.
pub struct FailureWeights {
    /// For each constraint, one more than the number of failures that it had a part in.
    weights: [u32; 324],
    /// Failures in a row before the next restart.
    pub most_failures: u64,
}

impl Default for FailureWeights {
    fn default() -> Self {
        Self { weights: [1; 324], most_failures: 20 }
    }
}

impl FailureWeights {
    /// Prepares a restart from `node`, and takes from it each candidate that fails as soon as it is placed.
    pub fn restart(&mut self, kernels: &Kernels, node: &mut Node) {
        self.most_failures += self.most_failures / 2;
        self.weights.iter_mut().for_each(|weight| *weight = weight.div_ceil(2));
        for cell in Cell::all() {
            for digit in open_digits(node, cell) {
                let mut trial = *node;
                trial.place(cell, digit);
                if let State::Dead = (kernels.settle)(&mut trial) {
                    node.remove(cell, DigitSet::only(digit));
                }
            }
        }
    }

    /// Adds weight to the constraint that was `guessed` at last, and those that the `dead` node can no longer meet.
    pub fn add_failure(&mut self, guessed: Constraint, dead: &Node) {
        let mut add = |constraint: Constraint| {
            self.weights[constraint.index()] = self.weights[constraint.index()].saturating_add(1)
        };
        add(guessed);
        let mut possible = [DigitSet::EMPTY; 27];
        for cell in Cell::all() {
            let digits = dead.digits(cell);
            if digits.is_empty() {
                add(Constraint::of_cell(cell));
            }
            cell.houses().iter().for_each(|house| possible[house.index()] |= digits);
        }
        for (house, possible) in House::all().zip(possible) {
            (!possible).iter().for_each(|digit| add(Constraint::of_house(house, digit)));
        }
    }

    /// Improves on `guess`: one way to meet the constraint that has the most weight for the number of ways it has left.
    pub fn choose(&self, node: &Node, guess: Guess) -> Guess {
        let mut ways = [0_u8; 324];
        let mut first_way = [guess; 324];
        for cell in Cell::all().rev() {
            for digit in open_digits(node, cell) {
                let [row, column, block] = cell.houses().map(|house| Constraint::of_house(house, digit));
                for constraint in [Constraint::of_cell(cell), row, column, block] {
                    ways[constraint.index()] += 1;
                    first_way[constraint.index()] = Guess { cell, digit, constraint };
                }
            }
        }
        let (mut best, mut best_weight, mut best_ways) = (guess, 0, 1);
        for ((&ways, &weight), way) in ways.iter().zip(&self.weights).zip(first_way) {
            let (ways, weight) = (u64::from(ways), u64::from(weight));
            if ways > 0 && weight * best_ways > best_weight * ways {
                (best, best_weight, best_ways) = (way, weight, ways);
            }
        }
        best
    }
}

/// The digits of a cell that is not filled yet.
fn open_digits(node: &Node, cell: Cell) -> DigitSet {
    let digits = node.digits(cell);
    if digits.single().is_some() { DigitSet::EMPTY } else { digits }
}
