//! Our own JSON.

use std::path::Path;

use sudoku_calc::format::{self, Layout, Puzzle, Writer};
use sudoku_calc::grid::Cell;

use crate::common::{EASY_SOLVED, INKALA, INKALA_SOLVED, grid};
use crate::support::{any, cause, check, only, read_any};

const SINGLE: &str = include_str!("../fixtures/puzzles/version-1.json");
const COLLECTION: &str = include_str!("../fixtures/puzzles/version-1-collection.json");

#[test]
fn version_1_is_read_and_written_as_it_always_was() {
    let puzzle = only(SINGLE).puzzle;
    assert_eq!(puzzle.name, "Inkala’s puzzle");
    assert_eq!((puzzle.clues, puzzle.solution), (grid(INKALA), Some(grid(INKALA_SOLVED))));
    assert_eq!(puzzle.entries, grid(&format!(".1{}", ".".repeat(79))));
    assert_eq!(format!("{:?}", puzzle.marks()[Cell::new(0, 2).unwrap()]), "{2, 4, 6}");
    assert_eq!(Layout::Json.text(&puzzle), SINGLE);

    let mut writer = Writer::new(Vec::new(), Layout::Json);
    for record in format::read(COLLECTION.as_bytes()) {
        writer.write(&record.unwrap().puzzle).unwrap();
    }
    assert_eq!(String::from_utf8(writer.finish().unwrap()).unwrap(), COLLECTION);
}

#[test]
fn version_2_has_the_rules_and_all_that_came_with_them() {
    let text = include_str!("../fixtures/puzzles/version-2.json");
    let puzzle = any(text);
    let draft = puzzle.rules.draft();
    assert_eq!((draft.size.side(), draft.cages().count(), draft.extra.len()), (4, 1, 4));
    assert_eq!((puzzle.drawings.len(), &puzzle.unread_rules[..]), (3, &["nabner".to_owned()][..]));
    assert_eq!(puzzle.answer.unwrap().to_string(), "1234342143122143");
    assert_eq!(Layout::Json.text(&puzzle), text);
    assert!(cause(text.replace("thermometer", "teleport")).contains("teleport"));

    let collection = include_str!("../fixtures/puzzles/version-2-collection.json");
    let mut writer = Writer::new(Vec::new(), Layout::Json);
    read_any(collection).into_iter().for_each(|record| writer.write(&record.unwrap().puzzle).unwrap());
    assert_eq!(String::from_utf8(writer.finish().unwrap()).unwrap(), collection);
    check([(collection.to_owned(), vec![INKALA, "!killer sudoku"])]);
}

#[test]
fn it_survives_being_reformatted() {
    for text in [SINGLE, COLLECTION] {
        let puzzles =
            |text: &str| format::read(text.as_bytes()).into_iter().map(|r| r.unwrap().puzzle).collect::<Vec<_>>();
        let value: serde_json::Value = serde_json::from_str(text).unwrap();
        assert_eq!(puzzles(&value.to_string()), puzzles(text));
        assert_eq!(puzzles(&format!("{value:#}")), puzzles(text));
    }
}

#[test]
fn newer_and_damaged_files_are_refused() {
    check([
        (SINGLE.replace("\"version\": 1", "\"version\": 3"), vec!["!newer format (version 3"]),
        (COLLECTION.replace("\"version\": 1", "\"version\": 7"), vec!["!newer format (version 7"]),
        (r#"{"format": "sudoku-calc", "version": 3}"#.to_owned(), vec!["!newer format"]),
        (SINGLE.replace("\"version\": 1,", ""), vec!["!“version” field is missing"]),
        (SINGLE.replace("\"clues\"", "\"hints\""), vec!["!“clues” is missing"]),
        (SINGLE.replace("8..........36", "8.36"), vec!["!“clues” is not 81"]),
        (SINGLE.replace("\".1.", "\"11."), vec!["!row 1, column 1 holds both"]),
        (SINGLE.replace("r9c9", "r0c9"), vec!["!“marks”"]),
        (SINGLE.replace(INKALA_SOLVED, EASY_SOLVED), vec!["!does not solve"]),
        (SINGLE[..SINGLE.len() - 3].to_owned(), vec!["!never closed"]),
        (COLLECTION.replace("53..7", "53"), vec!["!the puzzle at line 2 is damaged", INKALA]),
    ]);
}

#[test]
fn serde_checks_a_puzzle_wherever_it_is_embedded() {
    let puzzle = only(SINGLE).puzzle;
    let text = serde_json::to_string(&[&puzzle]).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Puzzle>>(&text).unwrap(), [puzzle]);
    assert!(serde_json::from_str::<Vec<Puzzle>>(&text.replace(INKALA_SOLVED, EASY_SOLVED)).is_err());
}

#[test]
fn plain_layouts_save_the_grid_as_shown() {
    let solved = only(SINGLE).puzzle;
    for name in ["a.txt", "a.SDK", "a.csv"] {
        let layout = Layout::for_path(Path::new(name)).unwrap();
        assert_eq!(only(layout.text(&solved)).puzzle.clues, grid(INKALA_SOLVED));
        assert!(!layout.keeps(&solved) && layout.keeps(&grid(INKALA).into()));
    }
    assert!(Layout::for_path(Path::new("a.json")).unwrap().keeps(&solved));
    assert_eq!(Layout::for_path(Path::new("a.png")), None);
}
