//! The verdict after every edit, and what Solve does with each.

use eframe::egui::Key;

use crate::common::{EASY, INKALA, grid};
use crate::driver::{CTRL, Start, Window};

#[test]
fn an_empty_or_half_typed_grid_is_not_scolded() {
    let mut window = Window::new();
    window.expect("Type the clues").type_in(&EASY[..60]).expect("Several solutions").expect_no("Check");
    assert_eq!(window.marked("typo"), [""; 0]);
}

#[test]
fn a_duplicate_is_named_and_marked_as_it_is_typed() {
    let mut window = Window::new();
    window.keys(&[Key::Enter, Key::Enter]).type_in("5...5").expect("Two 5s in row 3");
    assert_eq!(window.marked("duplicate"), ["r3c1", "r3c5"]);
    window.click("Solve").expect("no solution to show");
}

#[test]
fn one_solution_is_told_with_its_level_and_not_given_away() {
    let mut window = Window::with(EASY);
    window.expect("One solution").expect("30 clues · Easy (1.2)");
    assert_eq!(window.shown(), EASY);
}

#[test]
fn no_solution_is_told_with_its_cause_once_asked() {
    let mut window = Window::new();
    window.type_in("12345678.........9").expect("No solution").expect_no("circled");
    window.click("Solve").expect("circled clues cannot all be right").expect_no("Check against");
    assert!(window.marked("clash").contains(&"r2c9".to_owned()));
}

#[test]
fn random_digits_get_one_of_their_solutions_and_the_truth_about_it() {
    let mut window = Window::new();
    window.expect_no("solutions").type_in("1...2....3").expect("3 clues · About ").expect(" quintillion solutions");
    window.click("Solve").expect("Several solutions").expect("one of about ").expect_no("About ");
    assert!(grid(&window.shown()).solves(&grid(&window.clues())));
}

#[test]
fn every_example_opens() {
    let mut window = Window::new();
    assert_eq!(window.menu(&["File", "Examples", "Inkala"]).clues(), INKALA);
    window.expect("21 clues · Extreme");
    for example in ["An easy one", "AI Escargot", "Only 17 clues"] {
        window.menu(&["File", "Examples", example]).expect("One solution");
    }
    window.menu(&["File", "Examples", "One with a typo"]).expect("Check against your source");
}

#[test]
fn a_new_puzzle_has_one_solution_at_its_level() {
    let mut window = Window::with(EASY);
    window.menu(&["Set", "Generate", "Hard"]).expect("One solution").expect("· Hard");
    assert_eq!(window.press(CTRL, Key::Z).clues(), EASY);
}

#[test]
fn a_timeout_says_so_and_never_says_no_solution() {
    let mut window =
        Start::default().with_settings(r#"{"engine": "reading-order", "timeout_seconds": 0.001}"#).window();
    window.menu(&["File", "Examples", "Only 17 clues"]).click("Solve");
    window.expect("The reading-order engine gave up after 0.001 seconds").expect_no("No solution");
    assert_eq!(window.shown(), window.clues());
}

#[test]
fn a_timeout_still_shows_a_solution_that_was_found() {
    // Its solution starts 123456789, so reading order meets it at once and then searches on for a second or so.
    let puzzle = "..............7.25..9.8.......5.3.....6...9...1.......5......37..8.9........6...1";
    let mut window = Start::default().with_settings(r#"{"engine": "reading-order", "timeout_seconds": 0.15}"#).window();
    window.paste(puzzle).click("Solve").expect("gave up after 0.15 seconds").expect("there may be others");
    assert!(grid(&window.shown()).solves(&grid(puzzle)));
}
