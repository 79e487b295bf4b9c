//! Spare clues, minimising, and adding clues.

use sudoku_calc::clues::{make_unique, minimise, spare};
use sudoku_calc::explain::Level;
use sudoku_calc::generate::Generator;
use sudoku_calc::grid::{CellSet, Grid, Symmetry};
use sudoku_calc::solver::{Deadline, Engine, Verdict, solve};

use crate::common::{EASY, EASY_SOLVED, grid};
use crate::puzzle;

const NEVER: Deadline = Deadline::never();

#[test]
fn a_clue_is_spare_just_if_another_engine_finds_one_solution_without_it() {
    for puzzle in (0..5).map(|number| puzzle(Generator::new(Level::Medium, 1), number)) {
        let can_go = |&cell: &_| Engine::Dlx.solve(&puzzle.with(cell, None), 2, &NEVER).verdict == Verdict::Unique;
        assert_eq!(spare(&puzzle, &NEVER), Ok(puzzle.filled().iter().filter(can_go).collect()));
    }
    assert_eq!(spare(&Grid::EMPTY, &NEVER), Err(Verdict::Multiple));
}

#[test]
fn minimising_keeps_the_solution_and_the_symmetry_that_is_asked_for() {
    for &symmetry in Symmetry::ALL {
        let puzzle = puzzle(Generator::new(Level::Easy, 2).symmetry(symmetry), 0);
        let [any, symmetric] = [Symmetry::None, symmetry].map(|kept| minimise(&puzzle, kept, &NEVER).unwrap());
        assert_eq!(spare(&any, &NEVER), Ok(CellSet::EMPTY));
        assert_eq!((Symmetry::of(puzzle.filled()), Symmetry::of(symmetric.filled())), (symmetry, symmetry));
        for fewer in [any, symmetric] {
            assert!(fewer.filled().len() < puzzle.filled().len() && fewer == puzzle.restricted_to(fewer.filled()));
            assert_eq!((solve(&fewer).verdict, solve(&fewer).solution), (Verdict::Unique, solve(&puzzle).solution));
        }
    }
}

#[test]
fn one_clue_is_added_where_one_will_do_and_none_to_spare_otherwise() {
    let minimal = minimise(&grid(EASY), Symmetry::None, &NEVER).unwrap();
    for lacking in minimal.filled().iter().map(|cell| minimal.with(cell, None)) {
        assert_eq!(make_unique(&lacking, &Grid::EMPTY, &NEVER).unwrap().differences(&lacking).len(), 1, "{lacking}");
    }
    let start = grid(EASY).restricted_to(grid(EASY).filled().iter().take(6).collect());
    let made = make_unique(&start, &grid(EASY_SOLVED), &NEVER).unwrap();
    assert!(made.filled().len() <= 26 && spare(&made, &NEVER).unwrap().is_subset(start.filled()));
    assert!(made.restricted_to(start.filled()) == start && grid(EASY_SOLVED).solves(&made));
    assert_eq!(make_unique(&grid(&EASY.replacen('.', "2", 1)), &Grid::EMPTY, &NEVER), Err(Verdict::None));
}
