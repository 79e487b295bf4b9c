//! Each kind of slip, and its wording.

use sudoku_calc::diagnose::{FEWEST_CLUES, Kind, diagnose};
use sudoku_calc::grid::{Cell, Digit, Grid};
use sudoku_calc::solver::{Cancel, Deadline, Verdict};
use sudoku_calc::text::Language;

use crate::common::{EASY, EASY_SOLVED, INKALA, grid};
use crate::{checked, edited};

/// Checks that one of the first three places has the repair that gives `intended`, and how it is put.
fn assert_suggested(typed: &Grid, intended: &str, kind: Kind, question: &str) {
    let diagnosis = checked(typed);
    let mut repairs = diagnosis.suggestions.iter().take(3).flat_map(|place| &place.repairs);
    let repair = repairs.find(|repair| repair.puzzle == grid(intended)).unwrap_or_else(|| panic!("{diagnosis:?}"));
    assert_eq!((repair.kind, repair.message.to_string().as_str()), (kind, question));
}

#[test]
fn a_wrong_digit() {
    let typed = edited(EASY, &[(4, 1, 6)]);
    assert_suggested(&typed, EASY, Kind::Digit, "Check row 4, column 1: should the 6 be an 8?");
    let place = &checked(&typed).suggestions[0];
    assert_eq!(place.repairs[0].message.text(Language::SimplifiedChinese), "请核对第4行第1列：6是否应为8？");
}

#[test]
fn a_clue_one_cell_off() {
    let question = "Check row 3, column 9: does the 6 belong one cell to the left?";
    assert_suggested(&edited(EASY, &[(3, 8, 0), (3, 9, 6)]), EASY, Kind::Moved, question);
}

#[test]
fn two_neighbours_swapped() {
    let question = "Check row 4, column 1 and row 5, column 1: should the 4 and the 8 change places?";
    assert_suggested(&edited(EASY, &[(4, 1, 4), (5, 1, 8)]), EASY, Kind::Swapped, question);
}

#[test]
fn a_missing_clue_is_asked_about_once_for_all_its_digits() {
    let diagnosis = checked(&edited(EASY, &[(3, 8, 0)]));
    let place = &diagnosis.suggestions[0];
    assert_eq!(place.kind, Kind::Missing);
    assert!(place.repairs.iter().any(|repair| repair.puzzle == grid(EASY)));
    assert_eq!(place.message.to_string(), "Check row 3, column 8: is a 5 or a 6 missing?");
}

#[test]
fn an_extra_clue() {
    let question = "Check row 1, column 3: should the 1 be there at all?";
    assert_suggested(&edited(EASY, &[(1, 3, 1)]), EASY, Kind::Extra, question);
}

#[test]
fn a_skipped_key_that_shifts_the_rest_of_the_grid() {
    let typed = grid(&format!("{}{}.", &INKALA[..28], &INKALA[29..]));
    let question = "Check from row 4, column 2 to row 9, column 7: was a 5 skipped, so that the clues belong one cell \
                    further on?";
    assert_suggested(&typed, INKALA, Kind::Shifted, question);
}

#[test]
fn a_doubled_key_that_pushes_a_clue_out_of_its_row() {
    let typed = grid(&EASY.replace("4..8.3..1", "44..8.3.."));
    let question = "Check from row 5, column 2 to row 5, column 9: was there a key too many, so that the clues belong \
                    one cell back and end with a 1?";
    assert_suggested(&typed, EASY, Kind::Shifted, question);
}

#[test]
fn clues_a_row_too_high_with_one_over_another_clue() {
    let typed = grid("..1....6..87...5.....62.8.....2..9848..5.4..2492..3.....3.76....68...39..........");
    let intended = "..1....6..87...5.....62.8.....2..9848..5.4..2492..3.....3.76.....8...29..6....3..";
    let question = "Check row 8, column 2 and row 8, column 7: do these clues belong one row lower? \
                    Should row 8, column 7 have a 2 instead?";
    assert_suggested(&typed, intended, Kind::Shifted, question);
}

#[test]
fn some_clues_a_row_too_low() {
    let question = "Check row 3, column 4 and row 3, column 5: do these clues belong one row higher?";
    assert_suggested(&edited(EASY, &[(2, 4, 0), (2, 5, 0), (3, 4, 1), (3, 5, 9)]), EASY, Kind::Shifted, question);
}

#[test]
fn two_slips() {
    let question = "Check row 4, column 1: should the 6 be an 8? Check row 7, column 7: is a 2 missing?";
    assert_suggested(&edited(EASY, &[(4, 1, 6), (7, 7, 0)]), EASY, Kind::Several, question);
}

#[test]
fn a_full_grid_with_a_wrong_digit() {
    let question = "Check row 5, column 5: should the 1 be a 5?";
    assert_suggested(&edited(EASY_SOLVED, &[(5, 5, 1)]), EASY_SOLVED, Kind::Digit, question);
}

#[test]
fn sixteen_clues_get_suggestions_and_fewer_do_not() {
    let seventeen = grid("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9");
    let first = |count: usize| seventeen.restricted_to(seventeen.filled().iter().take(count).collect());
    assert_eq!(crate::typist::rank(&checked(&first(FEWEST_CLUES)), &seventeen), Some(0));
    assert!(checked(&first(FEWEST_CLUES - 1)).suggestions.is_empty());
    assert!(checked(&Grid::EMPTY).suggestions.is_empty());
    assert!(checked(&grid(&format!("{:.<81}", "11"))).suggestions.is_empty());
}

#[test]
fn a_diagnosis_is_repeatable() {
    let typed = edited(EASY, &[(1, 3, 1), (9, 1, 2)]);
    assert_eq!(checked(&typed), checked(&typed));
}

#[test]
fn a_stopped_diagnosis_says_so() {
    let cancel = Cancel::default();
    cancel.cancel();
    for typed in [edited(EASY, &[(4, 1, 6)]), edited(EASY, &[(1, 3, 1)]), edited(EASY, &[(3, 8, 0)])] {
        let diagnosis = diagnose(&typed, &Deadline::never().or_cancel(&cancel));
        assert!(!diagnosis.complete && diagnosis.suggestions.is_empty());
        assert!([Verdict::Timeout, checked(&typed).verdict].contains(&diagnosis.verdict));
    }
}

#[test]
fn any_grid_gets_a_sound_diagnosis() {
    let mut rng = fastrand::Rng::with_seed(2);
    for density in (0..=100).step_by(4) {
        let mut noise = Grid::EMPTY;
        for cell in Cell::all() {
            noise.set(cell, Digit::new(rng.u8(1..=9)).filter(|_| rng.u8(..100) < density));
        }
        checked(&noise);
    }
    checked(&grid(&"1".repeat(81)));
}
