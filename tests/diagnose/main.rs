//! Finding typos.

mod clashes;
#[path = "../common/mod.rs"]
mod common;
mod copyist;
mod games;
mod missing_rules;
mod player;
mod rates;
mod solutions;
mod stages;
mod suggestions;
mod typist;
mod variants;

use sudoku_calc::diagnose::{Diagnosis, diagnose};
use sudoku_calc::explain::Level;
use sudoku_calc::generate::Generator;
use sudoku_calc::grid::{Cell, CellSet, Digit, Grid, Symmetry};
use sudoku_calc::solver::{Deadline, Verdict, solve};
use sudoku_calc::text::Language;

/// The cell in this row and column, counted from 1.
fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

/// A puzzle with these rows, columns and values put in, 0 for a blank.
fn edited(puzzle: &str, changes: &[(usize, usize, u8)]) -> Grid {
    let put = |grid: Grid, &(row, column, value): &(usize, usize, u8)| grid.with(cell(row, column), Digit::new(value));
    changes.iter().fold(common::grid(puzzle), put)
}

fn new_puzzles(symmetry: Symmetry, count: u64) -> Vec<Grid> {
    let generator = Generator::new(Level::Medium, 5).symmetry(symmetry);
    (0..count).map(|number| generator.puzzle(number, &Deadline::never()).unwrap()).collect()
}

/// The diagnosis of `typed`, after a check of everything that holds for every diagnosis.
fn checked(typed: &Grid) -> Diagnosis {
    let diagnosis = diagnose(typed, &Deadline::never());
    assert!(diagnosis.complete, "{typed}");
    assert_eq!(diagnosis.verdict, solve(typed).verdict, "{typed}");

    let mut places: Vec<CellSet> = Vec::new();
    for place in &diagnosis.suggestions {
        assert!(!places.contains(&place.cells), "{typed}: {:?} twice", place.cells);
        places.push(place.cells);
        assert_eq!(place.kind, place.repairs[0].kind);
        for repair in &place.repairs {
            assert_eq!(solve(&repair.puzzle).verdict, Verdict::Unique, "{typed}: {}", repair.puzzle);
            assert_eq!(typed.differences(&repair.puzzle), place.cells, "{typed}");
        }
    }

    assert_eq!(diagnosis.clash.is_some(), matches!(diagnosis.verdict, Verdict::None | Verdict::Conflict), "{typed}");
    if let Some(clash) = &diagnosis.clash {
        let clues = typed.restricted_to(clash.cells);
        assert_eq!(clues.filled(), clash.cells, "{typed}");
        assert_eq!(solve(&clues).verdict, diagnosis.verdict, "{typed}");
        assert!(clash.cells.iter().all(|cell| solve(&clues.with(cell, None)).solution.is_some()), "{typed}");
    }

    let questions = diagnosis.suggestions.iter().take(5).flat_map(|place| [&place.message, &place.repairs[0].message]);
    let cause = diagnosis.clash.iter().filter_map(|clash| Some(&clash.cause.as_ref()?.message));
    for message in questions.chain(cause).chain(diagnosis.note.iter().map(|note| &note.message)) {
        assert!(Language::ALL.iter().all(|&language| !message.text(language).contains("diagnose-")), "{message}");
    }
    diagnosis
}
