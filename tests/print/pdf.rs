//! Single pages and booklets.

use std::process::Command;

use sudoku_calc::format::Puzzle;
use sudoku_calc::print::{Format, MOST_PUZZLES, Options, Paper, PerPage, PrintError, booklet};
use sudoku_calc::solver::Cancel;
use sudoku_calc::text::Language;

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED};
use crate::{AWKWARD_NAME, exported, named, solved, with_several_solutions};

fn bound(puzzles: &[Puzzle], change: impl FnOnce(&mut Options)) -> Vec<u8> {
    let mut options = Options::default();
    change(&mut options);
    booklet(puzzles, &options, &Cancel::default()).unwrap()
}

/// What one of poppler's tools prints about a PDF.
fn poppler(tool: &str, pdf: &[u8], arguments: &[&str]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pdf).unwrap();
    let output = Command::new(tool).arg(file.path()).args(arguments).output().expect("this needs poppler-utils");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The text of each page in the order of drawing, without spaces.
fn pages(pdf: &[u8]) -> Vec<String> {
    let text = poppler("pdftotext", pdf, &["-raw", "-"]);
    text.split_terminator('\u{c}').map(|page| page.split_whitespace().collect()).collect()
}

#[test]
fn a_booklet_refuses_no_puzzles_and_too_many() {
    let refusal = |count| booklet(&vec![named("", EASY); count], &Options::default(), &Cancel::default()).unwrap_err();
    assert_eq!(refusal(0), PrintError::Empty);
    assert_eq!(
        refusal(MOST_PUZZLES + 1).to_string(),
        "A booklet holds at most 5000 puzzles, and these are 5001. Print them in parts."
    );
}

#[test]
fn a_booklet_can_be_cancelled() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(booklet(&[named("", EASY)], &Options::default(), &cancel), Err(PrintError::Cancelled));
}

#[test]
fn the_same_puzzles_give_the_same_file() {
    let puzzles = [named("数独", EASY), with_several_solutions()];
    assert_eq!(bound(&puzzles, |_| {}), bound(&puzzles, |_| {}));
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_page_has_real_text_in_embedded_fonts_and_no_picture() {
    let pdf = exported(&solved(named("Monday", EASY)), Format::Pdf);
    assert_eq!(pages(&pdf), [format!("Monday{EASY_SOLVED}")]);
    let fonts = poppler("pdffonts", &pdf, &[]);
    let fonts: Vec<&str> = fonts.lines().skip(2).collect();
    assert!(fonts.len() == 2 && fonts.iter().all(|font| font.contains("Inter") && font.contains("yes yes yes")));
    assert_eq!(poppler("pdfimages", &pdf, &["-list"]).lines().count(), 2);
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_booklet_has_numbered_puzzles_and_then_their_solutions() {
    let pdf = bound(&[named("One", EASY), named("Two", INKALA)], |options| {
        (options.per_page, options.title) = (PerPage::One, "Holiday".to_owned());
    });
    let expected = [
        format!("Holiday1One{}1", EASY.replace('.', "")),
        format!("Holiday2Two{}2", INKALA.replace('.', "")),
        format!("Solutions1One{EASY_SOLVED}2Two{INKALA_SOLVED}3"),
    ];
    assert_eq!(pages(&pdf), expected);
}

#[test]
#[ignore = "needs poppler-utils"]
fn every_layout_fills_the_right_number_of_pages_of_the_right_size() {
    let puzzles = vec![named("", EASY); 13];
    for (paper, size) in [(Paper::A4, "(A4)"), (Paper::Letter, "(letter)")] {
        for (&per_page, count) in PerPage::ALL.iter().zip([13 + 3, 7 + 3, 4 + 2, 3 + 2]) {
            let pdf = bound(&puzzles, |options| (options.paper, options.per_page) = (paper, per_page));
            assert!(poppler("pdfinfo", &pdf, &[]).contains(size));
            assert_eq!(pages(&pdf).len(), count);
        }
    }
    assert_eq!(pages(&bound(&puzzles, |options| options.solutions = false)).len(), 4);
}

#[test]
#[ignore = "needs poppler-utils"]
fn improper_puzzles_are_labelled_in_each_language() {
    let puzzles = [with_several_solutions(), named("", &EASY.replacen('.', "1", 1))];
    let words = [
        ["Sudoku", "Severalsolutions", "Nosolution", "Solutions", "Oneofseveral"],
        ["数独", "多个解", "无解", "答案", "之一"],
        ["數獨", "多個解", "無解", "解答", "之一"],
    ];
    for (&language, [title, several, none, solutions, one_of]) in Language::ALL.iter().zip(words) {
        let pages = pages(&bound(&puzzles, |options| options.language = language));
        assert!([title, several, none].iter().all(|word| pages[0].contains(word)), "{}", pages[0]);
        assert!([solutions, one_of, none].iter().all(|word| pages[1].contains(word)), "{}", pages[1]);
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_title_stays_text() {
    let page = &pages(&exported(&named(AWKWARD_NAME, EASY), Format::Pdf))[0];
    assert!(page.starts_with("<b>&\"(\\)数独😀"), "{page}");
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_booklet_prints_each_kinds_rule_once_where_it_first_appears() {
    let (killer, knight, arrow) = (".Cage~3~R1C1~R1C2", ".AntiKnight", ".Arrow~R1C1~R1C2~R1C3");
    let small_killer = format!(".Shape~6x6{killer}");
    let puzzles = [killer, killer, knight, &small_killer, arrow, arrow, knight].map(crate::variants::puzzle);
    let pages = pages(&bound(&puzzles, |options| options.per_page = PerPage::Two));
    let with = |words: &str| Vec::from_iter((0..pages.len()).filter(|&page| pages[page].contains(words)));
    assert_eq!([with("dashedcage"), with("knight’smove"), with("5and6:")], [[0], [1], [2]]);
    let large = self::pages(&bound(&[crate::variants::puzzle(".Shape~12x12.~R1C1_10")], |_| {}));
    assert!(large[0].contains("Astandsfor10") && !pages.concat().contains("Astands"));
    assert!(pages[0].contains("9×9killerand6×6killer:"), "{pages:?}");
}

#[test]
#[ignore = "needs poppler-utils"]
fn long_rules_get_pages_of_their_own_and_classics_get_none() {
    let mut wordy = named("Wordy", EASY);
    wordy.rules_text = format!("{}The end.", "A long rule. ".repeat(500));
    let long = pages(&bound(&[wordy], |options| options.solutions = false));
    assert!(long.len() > 1 && long.concat().contains("Theend.") && long[long.len() - 1].contains("Wordy"));
    assert!(!pages(&bound(&[named("", EASY)], |_| {})).concat().contains("holds"));
}
