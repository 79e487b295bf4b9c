//! Answers, covers and progress.

use sudoku_calc::grid::{Cell, CellSet};
use sudoku_calc::pdf::{self, PdfError};
use sudoku_calc::solver::{Cancel, Deadline};

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED, LOKI, grid, shared, shared_table};
use crate::writer::{MIDDLE, Place, classic, digits, lines, pdf};
use crate::{clues_in, grids_in, try_read};

const SMALL: Place = (60.0, 740.0, 150.0);
const BESIDE: Place = (260.0, 740.0, 150.0);

#[test]
fn answers_are_paired_with_their_puzzles_in_any_order() {
    let answers = classic(SMALL, INKALA_SOLVED) + &classic(BESIDE, EASY_SOLVED);
    let contents = try_read(&pdf(&[classic(MIDDLE, EASY), answers, classic(MIDDLE, INKALA)])).unwrap();
    let found = Vec::from_iter(contents.grids.iter().flatten().map(|found| (found.puzzle.clone(), found.answer)));
    let pair = |puzzle, answer| (grid(puzzle).into(), Some(grid(answer)));
    assert_eq!((found, contents.remarks), (vec![pair(EASY, EASY_SOLVED), pair(INKALA, INKALA_SOLVED)], Vec::new()));
}

#[test]
fn an_answer_shows_up_a_misprint() {
    let found = grids_in(&pdf(&[classic(MIDDLE, &EASY.replacen('5', "1", 1)), classic(SMALL, EASY_SOLVED)]));
    assert_eq!((found.len(), found[0].doubtful), (1, CellSet::only(Cell::FIRST)));
}

#[test]
fn yesterdays_answer_is_left_out_with_a_word_unless_it_is_all_there_is() {
    let contents = try_read(&pdf(&[classic(MIDDLE, EASY), classic(SMALL, INKALA_SOLVED)])).unwrap();
    assert_eq!(contents.grids.len(), 1);
    assert!(contents.remarks[0].to_string().starts_with("Page 2 has answers"));
    assert_eq!(clues_in(&pdf(&[classic(SMALL, INKALA_SOLVED)])), [INKALA_SOLVED]);
}

#[test]
fn a_cover_is_no_puzzle_but_a_faulty_first_puzzle_is() {
    let sparse = format!("{:.<81}", &LOKI[..50]);
    let contents = try_read(&pdf(&[classic((60.0, 700.0, 480.0), &sparse), classic(MIDDLE, EASY)])).unwrap();
    assert_eq!(contents.grids.len(), 1);
    assert!(contents.remarks[0].to_string().contains("page 1 looks like cover art"));
    assert_eq!(clues_in(&pdf(&[classic(MIDDLE, &sparse), classic(MIDDLE, EASY)])), [&sparse, EASY]);
}

#[test]
fn blank_grids_crosswords_and_word_searches_are_no_puzzles() {
    let blocks = (0..12).map(|row| format!("{} {} 30 30 re f\n", 120 + 30 * (row * 5 % 12), 290 + 30 * row));
    let letters = "THEQUICKBROWNFOXJUMPSOVERTHELAZYDOGS";
    let pages = [
        lines(MIDDLE, [3, 3]),
        lines(MIDDLE, [1, 12]) + &blocks.collect::<String>(),
        lines(MIDDLE, [1, 6]) + &digits(MIDDLE, "R", letters),
    ];
    assert_eq!(try_read(&pdf(&pages)), Err(PdfError::NoPuzzle));
}

#[test]
fn progress_is_told_and_reading_can_be_cancelled() {
    let (cancel, mut told) = (Cancel::default(), Vec::new());
    let progress = |done, pages| {
        told.push((done, pages));
        if done == 2 {
            cancel.cancel();
        }
    };
    let result = pdf::read(pdf(&vec![classic(MIDDLE, EASY); 70]), &Deadline::never().or_cancel(&cancel), progress);
    assert_eq!((result, told), (Err(PdfError::Stopped), vec![(1, 70), (2, 70)]));
}

#[test]
#[ignore = "needs ../shared"]
fn other_makers_pdfs_are_read() {
    for row in shared_table("pictures/pdfs/LABELS.tsv") {
        let found = grids_in(&std::fs::read(shared(&format!("pictures/pdfs/{}", row[0]))).unwrap());
        let with_answers = found.len() + found.iter().filter(|found| found.answer.is_some()).count();
        assert_eq!(with_answers.to_string(), row[1], "{}", row[0]);
        for (found, label) in found.iter().zip(&row[2..4]) {
            assert_eq!(found.puzzle.clues, grid(label), "{}", row[0]);
        }
    }
}
