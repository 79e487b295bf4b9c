//! What the exit code and standard error say about input that is refused or doubted.

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED};
use crate::support::{pipe, run};

#[test]
fn a_variant_that_cannot_be_read_is_named_and_keeps_its_place() {
    let link = format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=2&bd={}", EASY.replace('.', "0"));
    pipe(&["solve"], &*link).gives(2, "").says("jigsaw sudoku");
    run(&["solve", &link]).gives(2, "").says("jigsaw sudoku");
    pipe(&["count"], format!("{EASY}\n{link}\n{INKALA}\n"))
        .gives(2, "1\n-\tunreadable\n1\n")
        .says("line 2 is a variant");
}

#[test]
fn a_link_with_only_an_id_is_no_missing_file() {
    run(&["solve", "https://sudokupad.app/abcde12345"]).gives(2, "").says("screenshot");
}

#[test]
fn a_grid_that_is_cut_short_is_unreadable() {
    let rows: String =
        EASY.replace('.', "0").as_bytes().chunks(9).map(|row| String::from_utf8_lossy(row) + "\n").collect();
    pipe(&["count"], format!("Grid 1\n{rows}Grid 2\n{}", &rows[..20])).gives(2, "1\n-\tunreadable\n").says("2 rows");
}

#[test]
fn solutions_in_a_list_are_puzzles_with_a_warning() {
    let list = format!("{EASY}\n{EASY_SOLVED}\n{INKALA}\n{INKALA_SOLVED}\n");
    let run = pipe(&["convert"], &*list).gives(0, &list).says("line 2: This grid solves the one before it");
    assert_eq!(run.err.lines().count(), 1);
}
