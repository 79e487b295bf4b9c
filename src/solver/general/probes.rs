//! Estimating the number of solutions, by Rubinstein's stochastic enumeration.
//!
//! A probe goes down the search tree a level at a time. Of all the branches that live on, it keeps a random few, and
//! each then stands for its share of those that were dropped. A single branch, as in Knuth's method, would nearly
//! always end in a dead end.

use std::ops::ControlFlow::{self, Continue};

use super::search::Search;
use crate::grid::{DigitSet, Grid};
use crate::random::Random;
use crate::rules::Rules;
use crate::solver::Deadline;

/// How many branches a probe follows.
const WIDTH: usize = 24;

/// Unbiased estimates of the number of solutions of a puzzle that has some. They end when the deadline passes.
pub fn probes(rules: &Rules, grid: &Grid, deadline: &Deadline) -> impl Iterator<Item = f64> {
    let search = Search::new(rules, grid, deadline).continue_value().flatten();
    let mut start = search.map(|search| (search.domains.snapshot().to_vec(), search));
    let mut random = Random::for_grid(grid);
    std::iter::from_fn(move || {
        let (root, search) = start.as_mut()?;
        probe(search, root, &mut random).continue_value()
    })
}

fn probe(search: &mut Search<'_>, root: &[DigitSet], random: &mut Random) -> ControlFlow<(), f64> {
    let (mut level, mut weight, mut total) = (vec![root.to_vec()], 1.0, 0.0);
    while !level.is_empty() {
        let mut children = Vec::new();
        for node in &level {
            search.domains.restore(node);
            let Some(cell) = search.choose() else {
                total += weight;
                continue;
            };
            for digit in search.domains.get(cell) {
                search.domains.restore(node);
                if search.domains.place(cell, digit).is_ok() && search.network.settle(&mut search.domains)?.is_ok() {
                    children.push(search.domains.snapshot().to_vec());
                }
            }
        }
        weight *= (children.len() as f64 / WIDTH as f64).max(1.0);
        level = random.shuffled(children);
        level.truncate(WIDTH);
    }
    Continue(total)
}
