//! What the next start brings back.

use std::fs;

use eframe::egui::Key;

use crate::common::{EASY, EASY_SOLVED, INKALA};
use crate::driver::{BLANK, CTRL, Start, Window, padded};

#[test]
fn typing_goes_on_where_it_stopped() {
    let mut window = Window::new();
    window.type_in("12..");
    assert_eq!(window.restart(None).type_in("3").clues(), padded("12..3"));
}

#[test]
fn a_file_given_at_the_start_opens_on_top_of_the_recovered_grid() {
    let mut window = Window::with(EASY);
    let file = window.click("Solve").write("inkala.txt", INKALA);
    let window = window.restart(Some(file));
    assert_eq!(window.clues(), INKALA);
    // Even after one more start.
    let mut window = window.restart(None);
    window.press(CTRL, Key::Z);
    assert_eq!((window.clues(), window.shown()), (EASY.into(), EASY_SOLVED.into()));
}

#[test]
fn a_collection_comes_back_at_its_place_with_its_edits() {
    let mut window = Window::new();
    window.open("two.txt", format!("{EASY}\n{INKALA}\n")).keys(&[Key::F5, Key::PageDown]);
    assert_eq!(window.restart(None).expect("2 of 2").keys(&[Key::PageUp]).shown(), EASY_SOLVED);
}

#[test]
fn a_game_comes_back_with_a_word_and_can_be_started_afresh() {
    let mut window = Window::new();
    window.open("two.txt", format!("{EASY}\n{INKALA}\n")).keys(&[Key::M]).click("Row 1, column 3").type_in("4");
    let file = window.write("two.txt", format!("{INKALA}\n{EASY}\n"));
    let mut window = window.restart(Some(file));
    assert_eq!(window.expect("2 of 2").expect("Your game is back").cells()[2], "Row 1, column 3, your digit 4");
    assert_eq!(window.click("Start afresh").expect_no("is back").shown(), EASY);
}

#[test]
fn two_open_windows_keep_their_own_grids() {
    let first = Window::with(EASY);
    let mut second = Start { folder: first.folder.clone(), ..Start::default() }.window();
    assert_eq!(second.clues(), BLANK);
    second.paste(INKALA);
    drop(first);
    let mut third = second.restart(None);
    let mut found = [third.clues(), third.press(CTRL, Key::Z).clues()];
    found.sort();
    assert_eq!(found, [EASY, INKALA]);
}

fn with_recovery_file(content: &str) -> Window {
    let start = Start::default();
    fs::create_dir(start.folder.path().join("state")).unwrap();
    fs::write(start.folder.path().join("state/recovery-0.json"), content).unwrap();
    start.window()
}

#[test]
fn a_damaged_recovery_file_is_set_aside() {
    let mut window = with_recovery_file("{\"format\": \"sudoku");
    window.expect("was damaged, and has been set aside");
    assert_eq!(window.read("state/recovery-0.damaged-1"), "{\"format\": \"sudoku");
}

#[test]
fn a_recovery_file_of_version_1_opens_whole() {
    let mut window = with_recovery_file(include_str!("../fixtures/state/recovery-v1.json"));
    let cells = window.expect("monday.txt").cells();
    assert_eq!(window.clues(), EASY);
    assert_eq!(cells[0], "Row 1, column 1, clue 5, doubtful");
    assert_eq!(cells[2..4], ["Row 1, column 3, your digit 4", "Row 1, column 4, pencil marks 2 and 6"]);
    assert_eq!(window.press(CTRL, Key::Z).clues(), padded("7"));
    assert_eq!(window.press(CTRL, Key::Z).clues(), INKALA);
}

#[test]
fn a_recovery_file_of_version_2_opens_whole() {
    let mut window = with_recovery_file(include_str!("../fixtures/state/recovery-v2.json"));
    assert_eq!(window.expect("4×4 killer").clues(), "1.3.4....14....1");
    assert!(window.name_of("r1c2").contains("your digit 2"));
    assert!(["pencil marks 2", "corner marks 4"].iter().all(|marks| window.name_of("r1c4").contains(marks)));
    assert!(!window.press(CTRL, Key::Z).name_of("r1c4").contains("pencil marks"));
}

#[test]
fn a_recovery_folder_that_cannot_be_made_is_reported() {
    let start = Start::default();
    fs::write(start.folder.path().join("state"), "in the way").unwrap();
    start.window().expect("The grid cannot be kept for the next start");
}
