//! Where to guess: in the cells that have had the most to do with recent dead ends, and have the fewest choices.

use std::cmp::Reverse;

use super::circuit::Circuit;
use super::node::Node;
use crate::grid::Digit;

/// Cells with 2, 3 and so on digits left are told apart up to this many classes. The last takes all the rest.
pub const CLASSES: usize = 5;
/// The same for digits with 2 or 3 places left in a house. Those with more are never guessed at.
pub const PLACE_CLASSES: usize = 2;

/// The share of the blame that stays after a round. The rest goes by the dead ends of that round.
const KEPT: f32 = 0.8;
/// A dead end blames the cell of the last guess this much, and each of the `n` cells that met it by `1 / √n`.
const BLAME_FOR_GUESS: f32 = 0.3;
/// A digit's places count for less than a cell's digits, since the blame is known for only one of their cells.
const WORTH_OF_PLACES: f32 = 0.7;

/// A kind of guess.
#[derive(Clone, Copy, Default)]
pub struct Guess {
    pub cell: u8,
    /// The number of choices, less two.
    pub class: u8,
    /// With none, the choices are the digits of the cell. With one, they are that digit's places in one of the houses.
    pub digit: Option<Digit>,
}

/// How many dead ends there were at each of the [scopes](Circuit::scopes), and after a guess in each cell.
pub struct DeadEnds {
    pub at_scopes: Vec<u32>,
    pub at_cells: Vec<u32>,
}

impl DeadEnds {
    pub fn none(circuit: &Circuit) -> Self {
        Self { at_scopes: vec![0; circuit.scopes.len()], at_cells: vec![0; circuit.size.area()] }
    }
}

/// It uses only sums, products, quotients and square roots, which are the same on every machine.
pub struct Guide {
    /// The share of the blame that each cell has.
    pub blame: Vec<f32>,
    /// Every kind of guess, best first.
    pub guesses: Vec<Guess>,
    /// The guesses that rank alike: for each cell and class, that at its digits and those at their places.
    ranks: Vec<Vec<Guess>>,
}

impl Guide {
    /// The guide for the open cells of `root`, which starts with this much blame for each cell.
    pub fn new(root: &Node, blame: &[f32]) -> Self {
        let mut ranks = Vec::new();
        for cell in (0..blame.len()).map(|position| position as u8).filter(|&cell| root.get(cell).len() > 1) {
            let classes = 0..CLASSES.min(root.get(cell).len() - 1) as u8;
            ranks.extend(classes.map(|class| vec![Guess { cell, class, digit: None }]));
            let at_places =
                |class| root.get(cell).iter().map(|digit| Guess { cell, class, digit: Some(digit) }).collect();
            ranks.extend((0..PLACE_CLASSES as u8).map(at_places));
        }
        let mut guide = Self { blame: vec![0.0; blame.len()], guesses: Vec::new(), ranks };
        guide.blend(blame, 0.0);
        guide
    }

    /// Takes in the dead ends of a round.
    pub fn learn(&mut self, circuit: &Circuit, all: impl Iterator<Item = DeadEnds>) {
        let mut amounts = vec![0.0; self.blame.len()];
        for DeadEnds { at_scopes, at_cells } in all {
            for (count, scope) in at_scopes.into_iter().zip(&circuit.scopes).filter(|&(count, _)| count > 0) {
                let each = count as f32 / (scope.len() as f32).sqrt();
                scope.iter().for_each(|&cell| amounts[usize::from(cell)] += each);
            }
            amounts.iter_mut().zip(at_cells).for_each(|(amount, count)| *amount += BLAME_FOR_GUESS * count as f32);
        }
        self.blend(&amounts, KEPT);
    }

    /// Keeps so much of the blame, deals out the rest by the `amounts`, and ranks the guesses again.
    fn blend(&mut self, amounts: &[f32], kept: f32) {
        // With this floor, the choices still count among cells that are never blamed.
        const LEAST: f32 = 1e-7;
        let total: f32 = amounts.iter().sum();
        if total == 0.0 {
            return;
        }
        for (blame, amount) in self.blame.iter_mut().zip(amounts) {
            *blame = kept * *blame + (1.0 - kept) * (amount / total) + LEAST;
        }
        let score = |Guess { cell, class, digit }| {
            self.blame[usize::from(cell)] * digit.map_or(1.0, |_| WORTH_OF_PLACES) / f32::from((class + 2).pow(2))
        };
        // The bits of positive numbers are in the order of the numbers.
        self.ranks.sort_by_cached_key(|rank| Reverse(score(rank[0]).to_bits()));
        self.guesses = self.ranks.concat();
    }
}
