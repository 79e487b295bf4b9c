//! Random paths through the search tree, after Knuth's "Estimating the efficiency of backtrack programs" (1975).

use super::kernels::Kernels;
use super::single::{Node, State};
use crate::grid::ClassicGrid;
use crate::random::Random;

/// An endless series of numbers whose expected value is the number of solutions of `grid`.
///
/// Each is from one path of random guesses: the product of the numbers of digits that it had to choose from, or zero if
/// it ends in no solution.
pub fn probes(kernels: &Kernels, grid: &ClassicGrid, mut random: Random) -> impl Iterator<Item = f64> {
    let mut root = Node::new(grid);
    let at_root = (kernels.settle)(&mut root);
    std::iter::repeat_with(move || {
        let (mut node, mut state, mut weight) = (root, at_root, 1.0);
        while let State::Stuck(cell) = state {
            let digits = node.digits(cell);
            weight *= digits.len() as f64;
            if let Some(digit) = digits.iter().nth(random.below(digits.len())) {
                node.place(cell, digit);
            }
            state = (kernels.settle)(&mut node);
        }
        if let State::Solved = state { weight } else { 0.0 }
    })
}
