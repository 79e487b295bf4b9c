//! New puzzles, and a setter's changes to them.

mod aims;
mod clues;
#[path = "../common/mod.rs"]
mod common;
mod kinds;

use std::collections::HashSet;

use rayon::prelude::*;
use sudoku_calc::explain::{Level, rate};
use sudoku_calc::generate::{Generator, LEVELS};
use sudoku_calc::grid::{Cell, Grid, House, Symmetry};
use sudoku_calc::solver::{Cancel, Deadline, Engine, Verdict, solve};

fn puzzle(generator: Generator, number: u64) -> Grid {
    generator.puzzle(number, &Deadline::never()).expect("there is no deadline")
}

fn is_unchanged_by(grid: &Grid, image: fn(usize, usize) -> (usize, usize)) -> bool {
    grid.digits().all(|(cell, _)| {
        let (row, column) = image(cell.row(), cell.column());
        grid.get(Cell::new(row, column).unwrap()).is_some()
    })
}

#[test]
fn puzzles_have_one_solution_and_the_level_asked_for() {
    for (level, clues) in LEVELS.into_iter().zip([34..=38, 28..=32, 17..=30, 17..=30]) {
        for number in 0..12 {
            let puzzle = puzzle(Generator::new(level, 7), number);
            assert_eq!(Engine::Dlx.solve(&puzzle, 2, &Deadline::never()).verdict, Verdict::Unique, "{puzzle}");
            assert_eq!(rate(&puzzle, &Deadline::never()).unwrap().rating.level(), level, "{puzzle}");
            assert!(is_unchanged_by(&puzzle, |r, c| (8 - r, 8 - c)), "{puzzle}");
            assert!(clues.contains(&puzzle.filled().len()), "{puzzle}");
            assert!(House::all().all(|house| (1..=6).contains(&(house.cells() & puzzle.filled()).len())), "{puzzle}");
        }
    }
}

#[test]
fn every_symmetry_holds_at_every_level() {
    for level in LEVELS {
        let with = |symmetry| puzzle(Generator::new(level, 3).symmetry(symmetry), 0);
        assert!(is_unchanged_by(&with(Symmetry::QuarterTurn), |r, c| (c, 8 - r)));
        assert!(is_unchanged_by(&with(Symmetry::LeftRight), |r, c| (r, 8 - c)));
        assert!(is_unchanged_by(&with(Symmetry::TopBottom), |r, c| (8 - r, c)));
        assert!(is_unchanged_by(&with(Symmetry::BothMirrors), |r, c| (r, 8 - c)));
        assert!(is_unchanged_by(&with(Symmetry::BothMirrors), |r, c| (8 - r, c)));
        assert!(is_unchanged_by(&with(Symmetry::Diagonal), |r, c| (c, r)));
        assert!(is_unchanged_by(&with(Symmetry::AntiDiagonal), |r, c| (8 - c, 8 - r)));
        assert!(!is_unchanged_by(&with(Symmetry::None), |r, c| (8 - r, 8 - c)));
    }
}

#[test]
fn a_seed_gives_the_same_puzzles_in_any_order_and_on_any_threads() {
    let generator = Generator::new(Level::Hard, 11);
    let mut backwards: Vec<Grid> = (0..12).rev().map(|number| puzzle(generator, number)).collect();
    backwards.reverse();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let parallel: Vec<Grid> = pool.install(|| (0..12).into_par_iter().map(|n| puzzle(generator, n)).collect());
    assert_eq!(parallel, backwards);
}

/// People pass seeds on, so a change of platform or of a dependency must not change the puzzle.
#[test]
fn a_seed_gives_the_same_puzzle_on_every_platform() {
    let expected = "8..3......9.725.3..76..8.122.58.6..9.8.....5.6..9.73.891.2..76..2.673.4......9..3";
    assert_eq!(puzzle(Generator::new(Level::Easy, 1), 0).to_string(), expected);
}

#[test]
fn neighbouring_seeds_numbers_and_levels_share_no_solution() {
    let mut solutions: HashSet<Grid> = HashSet::new();
    for level in [Level::Easy, Level::Medium] {
        for (seed, number) in (0..6).flat_map(|seed| (0..6).map(move |number| (seed, number))) {
            assert!(solutions.insert(solve(&puzzle(Generator::new(level, seed), number)).solution.unwrap()));
        }
    }
}

#[test]
fn cancelling_gives_no_puzzle() {
    let cancel = Cancel::default();
    cancel.cancel();
    for level in Level::ALL {
        assert_eq!(Generator::new(level, 1).puzzle(0, &Deadline::never().or_cancel(&cancel)), None);
    }
}
