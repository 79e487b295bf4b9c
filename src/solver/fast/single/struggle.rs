//! What the search does where quick guesses keep failing.
//!
//! A sparse grid may hide a contradiction in one corner while those guesses wander elsewhere, and meet it again
//! under each of them. Two things bring it to the top of the search: trying every candidate once, and guessing where
//! the failures were, which is the dom/wdeg rule of Boussemart, Hemery, Lecoutre and Sais.

use super::{Guess, Node, State};
use crate::grid::{Cell, Digit, DigitSet, House};
use crate::solver::fast::simd::Kernels;

/// One of the 324 things that a solution must have: a digit in some cell, or a place for some digit in some house.
#[derive(Clone, Copy)]
pub struct Need(u16);

impl Need {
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

/// What the search has learnt since it gave up quick guesses.
pub struct Struggle {
    /// For each need, one more than the number of failures that it had a part in.
    blame: [u32; 324],
    /// Failures in a row before the next new start.
    pub patience: u64,
}

impl Default for Struggle {
    fn default() -> Self {
        Self { blame: [1; 324], patience: 20 }
    }
}

impl Struggle {
    /// Prepares a new start from `node`, and takes from it each candidate that fails as soon as it is placed.
    pub fn restart(&mut self, kernels: &Kernels, node: &mut Node) {
        self.patience += self.patience / 2;
        self.blame.iter_mut().for_each(|blame| *blame = blame.div_ceil(2));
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

    /// Blames the need that was `guessed` at last, and those that the `dead` node can no longer meet.
    pub fn learn(&mut self, guessed: Need, dead: &Node) {
        let mut blame = |need: Need| self.blame[need.index()] = self.blame[need.index()].saturating_add(1);
        blame(guessed);
        let mut possible = [DigitSet::EMPTY; 27];
        for cell in Cell::all() {
            let digits = dead.digits(cell);
            if digits.is_empty() {
                blame(Need::of_cell(cell));
            }
            cell.houses().iter().for_each(|house| possible[house.index()] |= digits);
        }
        for (house, possible) in House::all().zip(possible) {
            (!possible).iter().for_each(|digit| blame(Need::of_house(house, digit)));
        }
    }

    /// Improves on `guess`: one way to meet the need that has the most blame for the number of ways it has left.
    pub fn choose(&self, node: &Node, guess: Guess) -> Guess {
        let mut ways = [0_u8; 324];
        let mut first_way = [guess; 324];
        for cell in Cell::all().rev() {
            for digit in open_digits(node, cell) {
                let [row, column, block] = cell.houses().map(|house| Need::of_house(house, digit));
                for need in [Need::of_cell(cell), row, column, block] {
                    ways[need.index()] += 1;
                    first_way[need.index()] = Guess { cell, digit, need };
                }
            }
        }
        let (mut best, mut best_blame, mut best_ways) = (guess, 0, 1);
        for ((&ways, &blame), way) in ways.iter().zip(&self.blame).zip(first_way) {
            let (ways, blame) = (u64::from(ways), u64::from(blame));
            if ways > 0 && blame * best_ways > best_blame * ways {
                (best, best_blame, best_ways) = (way, blame, ways);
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
