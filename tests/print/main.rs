//! Pictures, pages and booklets. The PDFs are read back with poppler's tools, in the ignored tests.
#![cfg(feature = "print")]

#[path = "../common/mod.rs"]
mod common;
mod pdf;
mod pictures;
mod variants;

use sudoku_calc::format::Puzzle;
use sudoku_calc::print::{Format, Options, export};
use sudoku_calc::solver::solve;

/// Markup, control characters, Chinese, an emoji, and a character that no font has.
const AWKWARD_NAME: &str = "<b>&\"(\\)\u{0}\u{1b}\n数独 😀\u{10fffd}";

fn named(name: &str, clues: &str) -> Puzzle {
    let mut puzzle = Puzzle::from(common::grid(clues));
    puzzle.name = name.to_owned();
    puzzle
}

fn solved(mut puzzle: Puzzle) -> Puzzle {
    puzzle.solution = solve(&puzzle.clues).solution;
    puzzle
}

fn exported(puzzle: &Puzzle, format: Format) -> Vec<u8> {
    export(puzzle, format, &Options::default()).unwrap()
}

fn with_several_solutions() -> Puzzle {
    named("", &format!("{:.<81}", &common::EASY[..40]))
}
