//! Grids with one solution or several.

use sudoku_calc::clues;
use sudoku_calc::diagnose::possibilities;
use sudoku_calc::grid::Symmetry;
use sudoku_calc::grid::{Candidates, Cell, CellSet, DigitSet, Grid};
use sudoku_calc::solver::{Cancel, Deadline, solutions};

use crate::common::{EASY, EASY_SOLVED, INKALA, grid};
use crate::{cell, checked, edited, new_puzzles, typist};

#[test]
fn possibilities_are_those_of_all_the_solutions() {
    for puzzle in new_puzzles(Symmetry::None, 10) {
        let typed = puzzle.restricted_to(puzzle.filled().iter().skip(3).collect());
        let all = solutions(&typed, 1_000_000, &Deadline::never());
        let found = possibilities(&typed, &Deadline::never()).unwrap();
        for cell in Cell::all() {
            let digits: DigitSet = all.iter().filter_map(|solution| solution.get(cell)).collect();
            assert_eq!(found.digits[cell], if typed.get(cell).is_some() { DigitSet::EMPTY } else { digits });
            assert_eq!(found.common.get(cell), digits.single());
        }
    }
}

#[test]
fn possibilities_at_the_extremes() {
    let of = |grid: &Grid| possibilities(grid, &Deadline::never()).unwrap();
    assert_eq!(of(&Grid::EMPTY).digits, Candidates::of(&Grid::EMPTY));
    assert_eq!(of(&grid(EASY)).common, grid(EASY_SOLVED));
    assert_eq!(of(&edited(EASY, &[(1, 3, 1)])).digits, Candidates::EMPTY);
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(possibilities(&Grid::EMPTY, &Deadline::never().or_cancel(&cancel)), None);
}

#[test]
fn a_dropped_clue_that_leaves_one_solution_gets_a_note() {
    let diagnosis = checked(&edited(EASY, &[(1, 1, 0)]));
    let note = diagnosis.note.unwrap();
    assert!(diagnosis.suggestions.is_empty());
    assert_eq!(note.cells, CellSet::from_iter([cell(1, 1), cell(9, 9)]));
    assert_eq!(
        note.message.to_string(),
        "The clues are almost symmetric: there is one in row 9, column 9, but none in row 1, column 1. \
         Check against your source."
    );
}

#[test]
fn the_note_is_for_one_clue_off_any_symmetry() {
    let added = [(1, 3, 4), (1, 4, 6), (1, 6, 8)];
    let cells = |count: usize| checked(&edited(EASY, &added[..count])).note.map(|note| note.cells.len());
    assert_eq!([0, 1, 2, 3].map(cells), [None, Some(2), None, None]);
    assert_eq!(checked(&grid(INKALA)).note, None);
    assert_eq!(checked(&edited(EASY_SOLVED, &[(1, 2, 0)])).note, None);

    let mirrored = new_puzzles(Symmetry::LeftRight, 1)[0];
    let blank = (!mirrored.filled()).iter().find(|cell| cell.column() != 4).unwrap();
    let digit = solutions(&mirrored, 1, &Deadline::never())[0].get(blank);
    assert!(checked(&mirrored.with(blank, digit)).note.unwrap().cells.contains(blank));
}

#[test]
fn a_moved_clue_that_leaves_one_solution_mostly_gets_a_note() {
    let mut rng = fastrand::Rng::with_seed(3);
    let puzzles = new_puzzles(Symmetry::HalfTurn, 60);
    let typed = Vec::from_iter(puzzles.iter().filter_map(|puzzle| typist::hide(puzzle, typist::moved, &mut rng)));
    let warned = typed.iter().filter(|typed| checked(typed).note.is_some()).count();
    assert!(typed.len() > 20 && warned * 4 >= typed.len() * 3, "{warned} of {}", typed.len());
}

#[test]
fn a_setters_own_asymmetry_gets_no_note() {
    let two_cells_off = grid("..6.7.....4......7.7.5..21...8.5...1.21...43.6...3.7...63..8.4.1......9....1..6..");
    assert_eq!(checked(&two_cells_off).note, None);

    let minimise = |puzzle: &Grid, symmetry| clues::minimise(puzzle, symmetry, &Deadline::never()).unwrap();
    let mut count = 0;
    for puzzle in new_puzzles(Symmetry::HalfTurn, 40) {
        let symmetric = minimise(&puzzle, Symmetry::HalfTurn);
        let minimal = minimise(&symmetric, Symmetry::None);
        count += usize::from(symmetric.differences(&minimal).len() == 1);
        assert_eq!(checked(&minimal).note, None, "{minimal}");
    }
    assert!(count > 0);
}
