//! How often the intended puzzle is found.

use fastrand::Rng;
use sudoku_calc::grid::Grid;
use sudoku_calc::grid::Symmetry;

use crate::typist::{self, SINGLE_SLIPS, Slip};
use crate::{checked, common, new_puzzles};

/// The percentages of cases whose intended puzzle is suggested at all, and in the first three.
fn rates(cases: impl Iterator<Item = (Grid, Grid)>) -> (usize, usize) {
    let ranks: Vec<Option<usize>> = cases.map(|(typed, intended)| typist::rank(&checked(&typed), &intended)).collect();
    let within = |places: usize| ranks.iter().flatten().filter(|&&rank| rank < places).count() * 100 / ranks.len();
    (within(usize::MAX), within(3))
}

fn assert_rates(puzzles: &[Grid], slips: &[Slip], found: usize, first_three: usize) {
    let mut rng = Rng::with_seed(9);
    let cases = slips.iter().flat_map(|&slip| puzzles.iter().map(move |puzzle| (slip, puzzle)));
    let rates = rates(cases.filter_map(|(slip, puzzle)| Some((typist::spoil(puzzle, slip, &mut rng)?, *puzzle))));
    assert!(rates.0 >= found && rates.1 >= first_three, "{rates:?}");
}

#[test]
fn single_slips() {
    let slips = SINGLE_SLIPS.map(|(_, slip)| slip);
    assert_rates(&new_puzzles(Symmetry::HalfTurn, 20), &slips, 100, 93);
    assert_rates(&new_puzzles(Symmetry::Diagonal, 10), &slips, 100, 90);
    assert_rates(&new_puzzles(Symmetry::None, 20), &slips, 100, 65);
}

#[test]
fn shifted_runs() {
    assert_rates(&new_puzzles(Symmetry::HalfTurn, 40), &[typist::shifted], 100, 95);
    assert_rates(&new_puzzles(Symmetry::None, 20), &[typist::shifted], 100, 75);
}

#[test]
fn clues_in_the_wrong_row() {
    assert_rates(&new_puzzles(Symmetry::HalfTurn, 40), &[typist::wrong_row], 85, 85);
    assert_rates(&new_puzzles(Symmetry::None, 20), &[typist::wrong_row], 80, 40);
}

#[test]
fn double_slips() {
    assert_rates(&new_puzzles(Symmetry::HalfTurn, 40), &[typist::double], 75, 70);
}

#[test]
#[ignore = "needs ../shared"]
fn the_typo_file() {
    let rows = common::shared_table("puzzles/typos.tsv");
    assert_eq!(rows.len(), 600);
    let (found, first_three) = rates(rows.iter().map(|row| (common::grid(&row[0]), common::grid(&row[1]))));
    assert!(found == 100 && first_three >= 94, "{found} {first_three}");
}

#[test]
#[ignore = "needs ../shared"]
fn puzzles_of_seventeen_clues() {
    let puzzles: Vec<Grid> = common::shared_puzzles("puzzles/17-clue.txt").into_iter().step_by(2500).collect();
    assert_rates(&puzzles, &SINGLE_SLIPS.map(|(_, slip)| slip), 100, 97);
}
