//! Choosing where to guess by where guesses have failed (the dom/wdeg rule of Boussemart, Hemery, Lecoutre and Sais).

use super::{Guess, Node};
use crate::grid::{Cell, Digit, DigitSet, House};

/// One of the 324 things that a solution must have: a digit in some cell, or a place for some digit in some house.
#[derive(Clone, Copy)]
pub struct Need(u16);

impl Need {
    pub fn of_cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    fn of_house(house: House, digit: Digit) -> Self {
        Self((81 + 9 * house.index() + digit.index()) as u16)
    }
}

/// For each need, one more than the number of its guesses that failed at once.
pub struct Blame([u32; 324]);

impl Blame {
    pub fn new() -> Self {
        Self([1; 324])
    }

    pub fn add(&mut self, need: Need) {
        let blame = &mut self.0[usize::from(need.0)];
        *blame = blame.saturating_add(1);
    }

    /// Improves on `guess`: one way to meet the need that has the most blame for the number of ways it has left.
    pub fn choose(&self, node: &Node, guess: Guess) -> Guess {
        let mut ways = [0_u8; 324];
        let mut first_way = [guess; 324];
        for cell in Cell::all().rev() {
            let digits = node.digits(cell);
            for digit in if digits.single().is_some() { DigitSet::EMPTY } else { digits } {
                let [row, column, block] = cell.houses().map(|house| Need::of_house(house, digit));
                for need in [Need::of_cell(cell), row, column, block] {
                    ways[usize::from(need.0)] += 1;
                    first_way[usize::from(need.0)] = Guess { cell, digit, need };
                }
            }
        }
        let (mut best, mut best_blame, mut best_ways) = (guess, 0, 1);
        for ((&ways, &blame), way) in ways.iter().zip(&self.0).zip(first_way) {
            let (ways, blame) = (u64::from(ways), u64::from(blame));
            if ways > 0 && blame * best_ways > best_blame * ways {
                (best, best_blame, best_ways) = (way, blame, ways);
            }
        }
        best
    }
}
