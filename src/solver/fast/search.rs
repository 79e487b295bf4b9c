//! The search of one grid, which has no slow cases and meets the solutions in a fixed order.

use std::ops::ControlFlow::{self, Continue};

use super::band::{self, BOX, FIRSTS, ROW};
use super::node::{Node, Open};
use crate::grid::{Cell, Digit};
use crate::solver::tally::Tally;

const FIRST_PATIENCE: u64 = 100;

#[derive(Clone, Copy)]
pub struct Guess {
    pub cell: Cell,
    pub digit: Digit,
    rule: usize,
}

struct Frame {
    node: Node,
    guess: Guess,
    found: u64,
}

pub fn first_guess(node: &Node, open: &Open) -> Guess {
    weighted(node, open, &[1; 324])
}

fn at_cell(node: &Node, band: usize, bit: u32) -> Guess {
    let cell = band::first_cell(band, bit);
    let digit = Digit::at(node.0[band].iter().position(|word| word & bit != 0).unwrap_or(0));
    Guess { cell, digit, rule: cell.index() }
}

fn weighted(node: &Node, open: &Open, weights: &[u32; 324]) -> Guess {
    let mut best = (Guess { cell: Cell::FIRST, digit: Digit::at(0), rule: 0 }, 1, 0);
    let mut offer = |guess: Guess, size: u32| {
        let weight = u64::from(weights[guess.rule]);
        if size > 1 && weight * best.1 > best.2 * u64::from(size) {
            best = (guess, size.into(), weight);
        }
    };
    for band in 0..3 {
        for bit in band::each_bit(open.cells[band]) {
            offer(at_cell(node, band, bit), node.0[band].iter().filter(|&word| word & bit != 0).count() as u32);
        }
    }
    for digit in Digit::all() {
        let words = node.0.map(|words| words[digit.index()]);
        for house in 0..27 {
            let (band, i) = (house % 9 / 3, house % 3);
            let mut masks = [0; 3];
            match house / 9 {
                0 => masks[band] = ROW << (10 * i),
                1 => masks = [FIRSTS << (house % 9); 3],
                _ => masks[band] = BOX << (3 * i),
            }
            let places = [0, 1, 2].map(|band| words[band] & masks[band]);
            if let Some(band) = places.iter().position(|&bits| bits != 0) {
                let guess =
                    Guess { cell: band::first_cell(band, places[band]), digit, rule: 81 + 9 * house + digit.index() };
                offer(guess, places.iter().map(|bits| bits.count_ones()).sum());
            }
        }
    }
    best.0
}

pub fn run(
    root: &Node,
    tally: &mut Tally,
    mut visit: impl FnMut(&mut Tally, &Node) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut node = *root;
    let mut stack: Vec<Frame> = Vec::new();
    let mut weights = [1; 324];
    let (mut found, mut failures, mut patience) = (0, 0, FIRST_PATIENCE);
    let mut last_rule = 0;
    loop {
        tally.in_time()?;
        match node.settle() {
            Some(open) if open.cells != [0; 3] => {
                let pair = (0..3).find(|&band| open.pairs[band] != 0).filter(|_| patience == FIRST_PATIENCE);
                let guess = match pair {
                    Some(band) => at_cell(&node, band, open.pairs[band] & open.pairs[band].wrapping_neg()),
                    None => weighted(&node, &open, &weights),
                };
                tally.guess();
                stack.push(Frame { node, guess, found });
                node.place(guess.cell, guess.digit);
                last_rule = guess.rule;
                continue;
            }
            Some(_) => {
                visit(tally, &node)?;
                (found, failures, patience) = (found + 1, 0, FIRST_PATIENCE);
            }
            None => {
                weights[last_rule] = weights[last_rule].saturating_add(1);
                failures += 1;
                if failures > patience
                    && let Some(depth) = stack.iter().position(|frame| frame.found == found)
                {
                    node = stack[depth].node;
                    stack.truncate(depth);
                    (failures, patience) = (0, patience + patience / 2);
                    continue;
                }
            }
        }
        let Some(frame) = stack.pop() else { return Continue(()) };
        node = frame.node;
        node.forbid(frame.guess.cell, frame.guess.digit);
        last_rule = frame.guess.rule;
    }
}
