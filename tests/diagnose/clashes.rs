//! Why there is no solution.

use sudoku_calc::grid::{CellSet, House};

use crate::common::{self, EASY, grid};
use crate::{cell, checked, edited};

/// The size of the clash of these clues, and the cells and words of its cause.
fn explained(clues: &[(usize, usize, u8)]) -> (usize, CellSet, String) {
    let clash = checked(&edited(&".".repeat(81), clues)).clash.unwrap();
    let cause = clash.cause.unwrap();
    (clash.cells.len(), cause.cells, cause.message.to_string())
}

fn row(number: usize) -> CellSet {
    House::all().nth(number - 1).unwrap().cells()
}

#[test]
fn a_duplicate() {
    assert_eq!(explained(&[(3, 1, 5), (3, 5, 5), (3, 9, 5)]), (2, row(3), "Two 5s in row 3".to_owned()));
}

#[test]
fn a_house_with_no_place_for_a_digit() {
    let clues = [(1, 1, 7), (2, 4, 7), (5, 7, 7), (8, 8, 7), (3, 9, 1), (9, 1, 2), (6, 2, 3)];
    assert_eq!(explained(&clues), (5, row(3), "Row 3 has no place for a 7".to_owned()));
}

#[test]
fn a_cell_with_no_digit() {
    let clues = [(1, 2, 1), (1, 4, 2), (1, 7, 3), (4, 1, 4), (7, 1, 5), (2, 2, 6), (3, 3, 7), (1, 9, 8), (9, 1, 9)];
    assert_eq!(explained(&clues), (9, CellSet::only(cell(1, 1)), "No digit fits in row 1, column 1".to_owned()));
}

#[test]
fn two_digits_that_need_one_cell() {
    let clues = [(2, 4, 1), (3, 7, 1), (4, 2, 1), (7, 3, 1), (2, 5, 2), (3, 8, 2), (5, 2, 2), (8, 3, 2)];
    assert_eq!(
        explained(&clues),
        (8, row(1), "In row 1, the 1 and the 2 can both go only in row 1, column 1".to_owned())
    );
}

#[test]
fn a_deep_clash_has_no_simple_cause() {
    let impossible = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    assert_eq!(checked(&grid(impossible)).clash.unwrap().cause, None);
}

#[test]
fn the_clash_holds_the_wrong_clue() {
    let typed = edited(EASY, &[(1, 3, 1)]);
    let clash = checked(&typed).clash.unwrap();
    assert!(clash.cells.contains(cell(1, 3)) && clash.cells.len() < 20, "{clash:?}");
}

#[test]
#[ignore = "needs ../shared"]
fn grids_that_stall_simple_searches_get_minimal_clashes() {
    let rows = common::shared_table("puzzles/sparse-traps.tsv");
    let unsolvable: Vec<&Vec<String>> = rows.iter().filter(|row| row[1] == "none").step_by(3).collect();
    assert!(unsolvable.len() > 20);
    assert!(unsolvable.iter().all(|row| checked(&grid(&row[0])).clash.is_some()));
}
