//! Any bytes are read without a panic, and whatever is read can be written and read back.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sudoku_calc::format::{self, Layout, Puzzle, ReadError, Reader, Record};

/// Cells with tabs are left out: with a first row of 1 to 9 that breaks the rules, they are refused as a header.
const LAYOUTS: [Layout; 11] = [
    Layout::Line,
    Layout::Grid,
    Layout::Sdk,
    Layout::Csv,
    Layout::Candidates,
    Layout::SudokuWiki,
    Layout::SudokuCoach,
    Layout::Hodoku,
    Layout::Iss,
    Layout::FPuzzles,
    Layout::Ps,
];

fn read(bytes: &[u8]) -> Vec<Result<Record, ReadError>> {
    Reader::new(bytes).any_rules().collect()
}

fn read_back(puzzle: &Puzzle, layout: Layout) -> Puzzle {
    let text = layout.text(puzzle);
    match read(text.as_bytes()).as_slice() {
        [Ok(record)] => record.puzzle.clone(),
        other => panic!("{text} was read as {other:?}"),
    }
}

fuzz_target!(|bytes: &[u8]| {
    assert!(format::read(bytes).iter().flatten().all(|record| record.puzzle.rules.is_classic()));
    let records = read(bytes);
    match records.last().expect("there is always an item") {
        Ok(record) => {
            let puzzle = &record.puzzle;
            assert_eq!(read_back(puzzle, Layout::Json), *puzzle);
            let again = read_back(puzzle, LAYOUTS[bytes.len() % LAYOUTS.len()]);
            assert!([puzzle.shown(), puzzle.clues].contains(&again.shown()));
            assert_eq!(again.rules.is_classic(), puzzle.rules.is_classic());
        }
        Err(error) => {
            assert!(!error.to_string().starts_with("format-"), "a message has no text");
            assert!(error.digits().is_none_or(|puzzle| read_back(puzzle, Layout::Json) == *puzzle));
        }
    }
});
