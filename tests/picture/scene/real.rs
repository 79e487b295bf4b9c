//! The labelled pictures of `../shared`.

use std::fs;

use sudoku_calc::grid::{Candidates, Cell, Digit};

use super::Truth;
use crate::common::{grid, shared, shared_table};

/// A picture's file, and what it shows.
pub struct Case {
    pub name: String,
    pub file: Vec<u8>,
    pub truth: Truth,
}

/// The pictures in `photos` or `screenshots`. The photos show puzzles that nobody has begun.
pub fn labelled(folder: &str) -> impl Iterator<Item = Case> {
    shared_table("pictures/LABELS.tsv").into_iter().filter(move |row| row[0].starts_with(folder)).map(|row| {
        let (digits, is_untouched) = (grid(&row[1]), row[0].starts_with("photos"));
        let truth =
            Truth { digits, clues: is_untouched.then_some(digits), marks: is_untouched.then_some(Candidates::EMPTY) };
        Case { file: fs::read(shared("pictures").join(&row[0])).unwrap(), name: row[0].clone(), truth }
    })
}

/// The games in progress of one kind: `photo`, `screenshot` or `random digits`.
pub fn played(kind: &str) -> impl Iterator<Item = Case> {
    shared_table("pictures/played/LABELS.tsv").into_iter().filter(move |row| row[1] == kind).map(|row| {
        let known = |column: usize| Some(&row[column][..]).filter(|&label| label != "?");
        let truth = Truth { digits: grid(&row[2]), clues: known(3).map(grid), marks: known(4).map(marks) };
        Case { file: fs::read(shared("pictures/played").join(&row[0])).unwrap(), name: row[0].clone(), truth }
    })
}

/// From a word for each cell.
fn marks(label: &str) -> Candidates {
    let mut marks = Candidates::EMPTY;
    for (cell, word) in Cell::all().zip(label.split(' ')) {
        marks[cell] = word.chars().filter_map(Digit::from_char).collect();
    }
    marks
}
