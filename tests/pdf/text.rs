//! Grids whose digits are text, and text that must not be believed.

use sudoku_calc::grid::{BoxShape, Grid};
use sudoku_calc::rules::Regions;

use crate::common::{EASTER_MONSTER, EASY, EASY_SOLVED, INKALA, LOKI, grid};
use crate::writer::{MIDDLE, Place, classic, digits, file, lines, objects, pdf, pdf_with, scan, stream, text};
use crate::{clues_in, grids_in};

/// The digits of the easy puzzle's solution that are no clues.
fn missing() -> String {
    grid(EASY_SOLVED).without(grid(EASY).filled()).to_string()
}

#[test]
fn grids_come_in_reading_order_with_their_captions_however_the_page_is_turned() {
    let page = [
        classic((50.0, 350.0, 200.0), LOKI),
        classic((320.0, 705.0, 200.0), INKALA),
        classic((50.0, 700.0, 200.0), EASY),
        text("B", 12.0, (50.0, 708.0), "Monday: easy"),
    ];
    let pages = [page.concat(), String::new(), classic(MIDDLE, EASTER_MONSTER)];
    for entries in ["", "/Rotate 90", "/Rotate 180"] {
        let grids = grids_in(&pdf_with(&pages, entries, b"null".to_vec()));
        let found = Vec::from_iter(grids.iter().map(|found| (found.page, &*found.puzzle.name, found.puzzle.clues)));
        let expected = [(1, "Monday: easy", EASY), (1, "", INKALA), (1, "", LOKI), (3, "", EASTER_MONSTER)];
        assert_eq!(found, expected.map(|(page, name, clues)| (page, name, grid(clues))), "{entries}");
        assert!(grids.iter().all(|found| found.reading.is_none() && found.doubtful.is_empty()));
    }
}

#[test]
fn a_turned_page_without_text_is_read_as_its_digits_stand() {
    // Text that only clips is no text, and leaves the digits as bare shapes.
    let shapes =
        |place, cells| format!("{}q 7 Tr BT\n{}ET 0 0 600 800 re f Q\n", lines(place, [3, 3]), placed(place, cells));
    let page = shapes((50.0, 700.0, 200.0), EASY) + &shapes((320.0, 700.0, 200.0), INKALA);
    assert_eq!(clues_in(&pdf_with(&[page], "/Rotate 180", b"null".to_vec())), [EASY, INKALA]);
}

/// The digits as parts of one block of text.
fn placed(place: Place, cells: &str) -> String {
    digits(place, "R", cells).replace("BT", "1 0 0 1 0 0 Tm").replace("ET", "")
}

#[test]
fn hidden_answers_stay_hidden() {
    let answers = digits(MIDDLE, "R", &missing());
    for hidden in [
        format!("1 g {answers} 0 g"),
        format!("3 Tr {answers} 0 Tr"),
        format!("{answers} 1 g 0 0 600 800 re f 0 g"),
        format!("q 0 0 10 10 re W n {answers} Q"),
    ] {
        let found = grids_in(&pdf(&[format!("{hidden}\n{}", classic(MIDDLE, EASY))]));
        assert_eq!(found[0].puzzle, grid(EASY).into(), "{}", &hidden[..20]);
    }
}

#[test]
fn a_scan_is_believed_and_not_its_recognised_text() {
    let (picture, drawn) = scan(&grid(EASY).into());
    let misread = digits(MIDDLE, "R", &EASY.replacen('5', "6", 1));
    for page in [format!("{drawn}3 Tr {misread}"), format!("{misread}{drawn}")] {
        let found = grids_in(&pdf_with(&[page], "", picture.clone()));
        assert_eq!((found.len(), found[0].puzzle.clues, found[0].reading.is_some()), (1, grid(EASY), true));
    }
}

#[test]
fn a_font_that_misnames_its_digits_is_not_believed() {
    let names = b"1 begincodespacerange <00> <FF> endcodespacerange 2 beginbfchar <35> <0036> <36> <0035> endbfchar";
    let mut objects = objects(&[classic(MIDDLE, EASY)], "", stream("", names));
    objects[1] = String::from_utf8_lossy(&objects[1]).replace("/Helvetica", "/Helvetica/ToUnicode 3 0 R").into_bytes();
    let found = grids_in(&file(&objects, ""));
    assert_eq!((found[0].puzzle.clues, found[0].reading.is_some()), (grid(EASY), true));
}

#[test]
fn digits_in_another_type_are_the_players() {
    let played = format!("{:.<81}", &missing()[..12]);
    let found = grids_in(&pdf(&[classic(MIDDLE, EASY) + &digits(MIDDLE, "B", &played)]));
    assert_eq!((found[0].puzzle.clues, found[0].puzzle.entries), (grid(EASY), grid(&played)));
}

#[test]
fn a_misprint_is_read_as_it_stands_and_without_doubt() {
    let misprinted = EASY.replacen("53.", "533", 1);
    let found = grids_in(&pdf(&[classic(MIDDLE, &misprinted)]));
    assert_eq!((found[0].puzzle.clues, found[0].doubtful.len()), (grid(&misprinted), 0));
}

#[test]
fn the_heavy_lines_give_the_shape_of_the_boxes() {
    for (cells, [rows, columns]) in
        [("1.3.5.4.6.2..3.5.4.6.2.13.2.4.6.5.1.", [2, 3]), ("14..36..36..36..25..52..52..41..41..", [3, 2])]
    {
        let found = grids_in(&pdf(&[lines(MIDDLE, [rows, columns]) + &digits(MIDDLE, "R", cells)]));
        assert_eq!(Some(found[0].puzzle.clues), Grid::parse_any_size(cells));
        let Regions::Boxes(BoxShape { rows: found_rows, .. }) = found[0].puzzle.rules.draft().regions else { panic!() };
        assert_eq!(found_rows, rows);
    }
}

#[test]
fn a_printed_text_file_is_read() {
    let rows = (0..9).map(|row| text("R", 11.0, (72.0, 700.0 - 13.0 * row as f64), &EASY[9 * row..][..9]));
    assert_eq!(clues_in(&pdf(&[rows.collect::<String>() + &text("R", 9.0, (72.0, 400.0), INKALA)])), [EASY, INKALA]);
}
