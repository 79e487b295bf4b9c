//! The puzzles to time.

use fastrand::Rng;
use sudoku_calc::grid::Grid;
use sudoku_calc::solver::{Verdict, solve};

use crate::{common, random};

pub struct Set {
    pub name: &'static str,
    pub grids: Vec<Grid>,
}

impl Set {
    /// `count` grids, spread evenly over the set, or the set over again if it is smaller.
    pub fn sample(&self, count: usize) -> Vec<Grid> {
        self.grids.iter().step_by((self.grids.len() / count).max(1)).cycle().take(count).copied().collect()
    }
}

pub fn load() -> Vec<Set> {
    if common::shared_folder().is_some() {
        let names = ["17-clue", "top1465", "hardest-11plus", "hardest-1106", "many-solutions"];
        return names.map(|name| Set { name, grids: common::shared_puzzles(&format!("puzzles/{name}.txt")) }).into();
    }
    println!("There is no ../shared, so these are generated puzzles, which are easier than the published sets.");
    let mut rng = Rng::with_seed(1);
    let mut minimal: Vec<Grid> = (0..10_000).map(|_| minimal_puzzle(&mut rng)).collect();
    let several = (0..10_000).map(|_| random::solvable(&mut rng, 22..=26)).collect();
    let all = Set { name: "minimal", grids: minimal.clone() };
    minimal.sort_by_cached_key(|grid| solve(grid).guesses);
    vec![all, Set { name: "hardest-minimal", grids: minimal.split_off(9800) }, Set { name: "several", grids: several }]
}

/// A puzzle with one solution and no clue to spare.
fn minimal_puzzle(rng: &mut Rng) -> Grid {
    let full = random::solvable(rng, 81..=81);
    random::shuffled_cells(rng).into_iter().fold(full, |grid, cell| {
        let fewer = grid.with(cell, None);
        if solve(&fewer).verdict == Verdict::Unique { fewer } else { grid }
    })
}
