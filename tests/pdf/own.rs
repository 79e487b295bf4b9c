//! The PDFs that we print.

use std::io::Read;

use flate2::read::ZlibDecoder;
use memchr::memmem;
use sudoku_calc::format::{Puzzle, Reader};
use sudoku_calc::print::{Format, Options, PerPage, booklet, export};
use sudoku_calc::solver::{Cancel, Deadline};

use crate::common::{EASY, EASY_SOLVED, INKALA, LOKI, grid, shared_table};
use crate::writer::deflated;
use crate::{grids_in, try_read};

fn puzzle(text: &str) -> Puzzle {
    Reader::new(text.as_bytes()).any_rules().next().unwrap().unwrap().puzzle
}

fn thermometer() -> Puzzle {
    puzzle(".Thermo~R1C3~R1C4~R1C5.~R1C1_5~R1C2_3~R2C1_6~R9C9_9")
}

fn bound(puzzles: &[Puzzle], per_page: PerPage, solutions: bool) -> Vec<u8> {
    let mut options = Options::default();
    (options.per_page, options.solutions) = (per_page, solutions);
    booklet(puzzles, &options, &Cancel::default()).unwrap()
}

fn puzzles_in(bytes: &[u8]) -> Vec<Puzzle> {
    grids_in(bytes).into_iter().map(|found| found.puzzle).collect()
}

/// Where each page's content lies in the file, and what it unpacks to.
fn contents(pdf: &[u8]) -> Vec<(std::ops::Range<usize>, String)> {
    let unpacked = memmem::find_iter(pdf, b"stream\n").filter_map(|at| {
        let (mut decoder, mut text) = (ZlibDecoder::new(&pdf[at + 7..]), String::new());
        decoder.read_to_string(&mut text).ok()?;
        Some((at + 7..at + 7 + decoder.total_in() as usize, text))
    });
    unpacked.filter(|(_, text)| text.contains("BDC")).collect()
}

/// The file with its first page changed. The table of places and the length are then wrong, which readers overlook.
fn edited(pdf: &[u8], change: impl FnOnce(String) -> String) -> Vec<u8> {
    let (place, text) = contents(pdf).remove(0);
    [&pdf[..place.start], &deflated(change(text).as_bytes()), &pdf[place.end..]].concat()
}

#[test]
fn booklets_of_every_kind_read_back_exactly() {
    let mut named = puzzle(EASY);
    named.name = "数独 (100%) \\ é".to_owned();
    let puzzles = [
        named,
        puzzle(".Shape~4x4.Cage~3~R1C1~R1C2.~R1C1_1~R1C3_3~R2C1_4~R3C2_1~R4C4_1~R3C3_4"),
        thermometer(),
        puzzle(".Shape~6x6.WhiteDot~R1C1~R1C2.BlackDot~R2C1~R2C2.Arrow~R3C1~R3C2~R4C3.AntiKnight"),
        puzzle(&EASY.replacen('.', "5", 1)),
        puzzle(EASY_SOLVED),
        puzzle(EASY),
    ];
    for (&per_page, solutions) in PerPage::ALL.iter().zip([true, false, true, true]) {
        let contents = try_read(&bound(&puzzles, per_page, solutions)).unwrap();
        assert_eq!(Vec::from_iter(contents.grids.into_iter().map(|found| found.unwrap().puzzle)), puzzles);
        assert_eq!(contents.remarks, []);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn booklets_of_published_variants_read_back_exactly() {
    let sets = ["diagonal", "jigsaw", "killer-everyday", "mixed", "modern", "sizes", "windoku"];
    let rows = sets.into_iter().flat_map(|set| shared_table(&format!("variants/{set}.tsv")).into_iter().step_by(9));
    let quick =
        |puzzle: &Puzzle| puzzle.solve(2, &Deadline::after(std::time::Duration::from_millis(50))).solution.is_some();
    let puzzles = Vec::from_iter(rows.map(|row| puzzle(&row[2])).filter(quick).take(60));
    assert_eq!(puzzles_in(&bound(&puzzles, PerPage::Six, true)), puzzles);
}

#[test]
fn a_page_carries_what_it_shows_and_no_hidden_solution() {
    let mut game = puzzle(EASY);
    game.entries = grid(&format!("{:.<81}", "..4"));
    assert_eq!(puzzles_in(&export(&game, Format::Pdf, &Options::default()).unwrap()), [game.clone()]);
    (game.solution, game.answer) = (Some(grid(EASY_SOLVED)), Some(grid(EASY_SOLVED)));
    let pdf = bound(&[game], PerPage::One, false);
    let data = &contents(&pdf)[0].1;
    assert!(data.contains(&EASY[..9]) && !data.contains(&EASY_SOLVED[..9]), "{data}");
    assert_eq!(puzzles_in(&pdf), [puzzle(EASY)]);
}

#[test]
fn the_data_of_a_grid_that_was_changed_is_not_believed() {
    let pdf = export(&puzzle(EASY), Format::Pdf, &Options::default()).unwrap();
    // With other data under the same seal, it shows whether the data is used.
    let forged = |text: String| text.replace(EASY, INKALA);
    assert_eq!(puzzles_in(&edited(&pdf, forged)), [puzzle(INKALA)]);
    let without_last_digit = |text: String| {
        let start = text.rfind("BT").unwrap();
        forged(format!("{}{}", &text[..start], &text[start + text[start..].find("ET").unwrap() + 2..]))
    };
    assert_eq!(puzzles_in(&edited(&pdf, without_last_digit))[0].clues, grid(&format!("{}.", &EASY[..80])));
    let drawn_over = |text: String| forged(text) + "\n1 g 300 500 0.5 0.5 re f";
    assert_eq!(puzzles_in(&edited(&pdf, drawn_over)), [puzzle(EASY)]);
}

#[test]
fn a_killer_without_its_data_is_read_from_its_lines_and_its_text() {
    let cage = |row: usize, columns: std::ops::Range<usize>| {
        let sum: u32 = EASY_SOLVED[9 * row..][columns.clone()].chars().filter_map(|digit| digit.to_digit(10)).sum();
        format!(".Cage~{sum}{}", columns.map(|column| format!("~R{}C{}", row + 1, column + 1)).collect::<String>())
    };
    let cages = (0..9).flat_map(|row| [0..2, 2..4, 4..7, 7..9].map(|columns| cage(row, columns)));
    let mut killer = puzzle(&cages.collect::<String>());
    killer.clues = grid(EASY);
    let pdf = edited(&bound(&[killer.clone()], PerPage::Four, false), |text| text.replace("(sudoku-calc", "("));
    let found = grids_in(&pdf).remove(0);
    assert_eq!((found.puzzle, found.doubtful.len()), (killer, 0));
    assert!(found.reading.is_some_and(|reading| reading.doubtful_rules.is_empty()));
}

#[test]
fn the_booklets_of_every_release_read_back() {
    let first = puzzles_in(include_bytes!("../fixtures/pictures/booklet-without-data.pdf"));
    let found = Vec::from_iter(first.iter().map(|puzzle| (&*puzzle.name, puzzle.clues)));
    let unsolvable = EASY.replacen('.', "1", 1);
    assert_eq!(found, [("Monday 2", grid(EASY)), ("", grid(INKALA)), ("Broken", grid(&unsolvable)), ("", grid(LOKI))]);
    assert_eq!(puzzles_in(include_bytes!("../fixtures/pictures/page-with-data.pdf")), [thermometer()]);
}
