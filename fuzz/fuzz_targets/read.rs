//! Any bytes are read without a panic, and whatever is read can be written and read back.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sudoku_calc::format::{self, Layout, Puzzle};

/// Cells with tabs are left out: with a first row of 1 to 9 that breaks the rules, they are refused as a header.
const LAYOUTS: [Layout; 8] = [
    Layout::Line,
    Layout::Grid,
    Layout::Sdk,
    Layout::Csv,
    Layout::Candidates,
    Layout::SudokuWiki,
    Layout::SudokuCoach,
    Layout::Hodoku,
];

fn read_back(puzzle: &Puzzle, layout: Layout) -> Puzzle {
    let text = layout.text(puzzle);
    match format::read(text.as_bytes()).as_slice() {
        [Ok(record)] => record.puzzle.clone(),
        other => panic!("{text} was read as {other:?}"),
    }
}

fuzz_target!(|bytes: &[u8]| {
    let records = format::read(bytes);
    match records.last().expect("there is always an item") {
        Ok(record) => {
            let puzzle = &record.puzzle;
            assert_eq!(read_back(puzzle, Layout::Json), *puzzle);
            assert_eq!(read_back(puzzle, LAYOUTS[bytes.len() % LAYOUTS.len()]).shown(), puzzle.shown());
        }
        Err(error) => {
            assert!(!error.to_string().starts_with("format-"), "a message has no text");
            assert!(error.digits().is_none_or(|puzzle| read_back(puzzle, Layout::Json) == *puzzle));
        }
    }
});
