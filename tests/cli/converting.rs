//! `convert`

use std::fs;

use serde_json::json;

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED};
use crate::support::{NO_SOLUTION, pipe, run, run_in};

const SAVED: &str = include_str!("../fixtures/puzzles/version-1.json");

#[test]
fn every_text_layout_is_read_back() {
    for layout in ["line", "grid", "sdk", "csv", "tsv", "candidates", "json", "sudokuwiki", "sudoku-coach", "hodoku"] {
        let written = run(&["convert", "--to", layout, EASY, INKALA]).ends(0).out;
        pipe(&["convert"], written).gives(0, &format!("{EASY}\n{INKALA}\n"));
        let solved = run(&["convert", "--to", layout, "--solved", INKALA]).ends(0).out;
        let kept =
            if ["json", "sudokuwiki", "sudoku-coach", "hodoku"].contains(&layout) { INKALA } else { INKALA_SOLVED };
        pipe(&["convert"], solved).gives(0, &format!("{kept}\n"));
    }
    run(&["convert", "--to", "sdk", EASY]).prints("53..7....\n6..195...\n");
    run(&["convert", "--to", "csv", EASY]).prints("5,3,0,0,7,0,0,0,0\n");
    run(&["convert", "--to", "json", "--solved", EASY]).prints(EASY_SOLVED);
}

#[test]
fn json_keeps_a_game_and_plain_layouts_keep_its_clues() {
    pipe(&["convert"], SAVED).gives(0, &format!("{INKALA}\n")).says("`line` leaves out the player's digits");
    pipe(&["convert", "--to", "sdk"], SAVED).prints("8........\n..36.....\n").says("leaves out the player's digits");
    pipe(&["convert", "--to", "json"], SAVED).gives(0, SAVED);
    let lines = pipe(&["convert", "--json"], SAVED).ends(0);
    assert_eq!(lines.objects().len(), 1);
    pipe(&["convert", "--to", "json"], lines.out).gives(0, SAVED);
}

#[test]
fn a_puzzle_that_cannot_be_solved_is_told() {
    run(&["convert", "--solved", NO_SOLUTION, EASY]).gives(1, &format!("-\n{EASY_SOLVED}\n"));
    let kept = run(&["convert", "--solved", "--to", "grid", EASY, NO_SOLUTION]).says("puzzle 2 was not solved: none");
    assert_eq!(kept.code, 1);
    pipe(&["convert"], kept.out).gives(0, &format!("{EASY_SOLVED}\n{NO_SOLUTION}\n"));
}

#[test]
fn the_extension_of_the_output_picks_the_layout() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("a.CSV", "5,3,0"), ("a.json", "{"), ("a.sdk", "53..7....\n"), ("a.txt", EASY), ("a", EASY)] {
        run_in(folder.path(), &["convert", EASY, "-o", name]).gives(0, "");
        assert!(fs::read_to_string(folder.path().join(name)).unwrap().starts_with(start), "{name}");
    }
}

#[test]
fn an_assumption_is_told_on_standard_error() {
    let candidates = run(&["convert", "--to", "candidates", INKALA]).out;
    pipe(&["convert"], candidates)
        .gives(0, &format!("{INKALA}\n"))
        .says("standard input: line 2: ")
        .says("taken as clues");
}

#[test]
#[cfg(feature = "print")]
fn pictures_and_booklets() {
    let folder = tempfile::tempdir().unwrap();
    let make = |name: &str, arguments: &[&str]| {
        fs::write(folder.path().join(name), "").unwrap();
        run_in(folder.path(), &[&["convert", "-o", name], arguments].concat()).gives(0, "").ends(0);
        fs::read(folder.path().join(name)).unwrap()
    };
    let has = |bytes: &[u8], text: &str| bytes.windows(text.len()).any(|window| window == text.as_bytes());
    assert!(make("a.png", &[EASY]).starts_with(b"\x89PNG"));
    assert!(make("b.svg", &[EASY, "--solved"]).len() > make("a.svg", &[EASY]).len());
    run(&["convert", "--to", "svg", EASY]).ends(0).prints("<svg");
    assert!(has(&make("a.pdf", &[EASY]), "/Count 1"));
    assert!(has(&make("a.pdf", &[EASY, "--solutions"]), "/Count 2"));
    assert!(has(&make("a.pdf", &[EASY, INKALA, EASY, "--per-page", "1"]), "/Count 4"));
    assert!(has(&make("a.pdf", &[EASY, INKALA, EASY, "--per-page", "1", "--no-solutions"]), "/Count 3"));
    assert!(has(&make("a.pdf", &[EASY, "--paper", "Letter"]), "612 792"));

    run_in(folder.path(), &["convert", "-o", "c.png", EASY, INKALA]).gives(2, "").says("holds one puzzle");
    assert!(!folder.path().join("c.png").exists());
    pipe(&["convert", "--to", "pdf"], format!("{EASY}\n").repeat(6000)).gives(2, "").says("at most 5000");
}

#[test]
#[cfg(not(feature = "print"))]
fn a_build_that_cannot_draw_says_so() {
    run(&["convert", "--to", "svg", EASY]).gives(2, "").says("feature `print`");
}

/// The easy puzzle with a 4 of the player's, and with the 2 struck from the candidates of r1c4.
fn game() -> serde_json::Value {
    use sudoku_calc::grid::{Candidates, Cell};

    let allowed = Candidates::of(&crate::common::grid(&EASY.replacen('.', "4", 1)));
    let group = |cell: Cell| allowed[cell].iter().map(|digit| digit.to_char()).collect::<String>();
    let open = Cell::all().filter(|&cell| !allowed[cell].is_empty());
    let mut marks: serde_json::Value = open.map(|cell| (cell.to_string(), group(cell))).collect();
    marks["r1c4"] = json!("6");
    json!({"format": "sudoku-calc", "version": 1, "clues": EASY, "entries": format!("{:.<81}", "..4"), "marks": marks})
}

#[test]
fn the_forms_of_other_programs_keep_the_whole_position() {
    for layout in ["sudokuwiki", "sudoku-coach", "hodoku"] {
        let written = pipe(&["convert", "--to", layout], game().to_string()).ends(0).out;
        assert_eq!(written.lines().count(), 1);
        let read = pipe(&["convert", "--json"], written).objects().remove(0);
        assert!(["clues", "entries", "marks"].iter().all(|&field| read[field] == game()[field]), "{layout}: {read}");
    }
    pipe(&["convert", "--to", "hodoku"], SAVED).says("puzzle 1: the format `hodoku` cannot hold");
}

#[test]
fn candidates_are_the_marks_that_were_given() {
    let written = pipe(&["convert", "--to", "candidates"], game().to_string()).says("the player's digits like clues");
    let first_row: Vec<&str> = written.out.lines().nth(1).unwrap().split_whitespace().take(6).collect();
    assert_eq!(first_row, ["|", "5", "3", "4", "|", "6?"]);
    pipe(&["convert", "--to", "candidates"], &*written.out).gives(0, &written.out);
    pipe(&["convert", "--to", "candidates"], SAVED).says("every candidate where a cell has no marks");
}
