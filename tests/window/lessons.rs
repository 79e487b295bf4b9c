//! Help > Techniques, and the switches.

use eframe::egui::Key;

use crate::common::{EASY, INKALA};
use crate::driver::{CTRL, Window};

/// The page on pointing, the eighth.
fn on_pointing(puzzle: &str) -> Window {
    let mut window = Window::with(puzzle);
    window.menu(&["Help", "Techniques"]).expect("only one blank left").keys(&[Key::ArrowDown; 7]);
    window
}

#[test]
fn a_page_shows_its_example_and_leaves_the_players_puzzle_alone() {
    let mut window = on_pointing(EASY);
    assert!(!window.expect("follow that line out of the box").expect("Remove ").marked("this step").is_empty());
    assert_ne!(window.clues(), EASY);
    assert_eq!(window.type_in("5").keys(&[Key::Escape]).shown(), EASY);
}

#[test]
fn practice_is_another_puzzle_whose_hint_is_the_technique_and_is_undone() {
    let mut window = on_pointing(EASY);
    let example = window.clues();
    let practice = window.click("Practise").expect("Find the next step here: Pointing").clues();
    assert!(practice != example && practice != EASY);
    window.keys(&[Key::H; 2]).expect("so it cannot be anywhere else on that line");
    assert_eq!(window.press(CTRL, Key::Z).shown(), EASY);
}

#[test]
fn a_hint_links_to_its_page() {
    let mut window = Window::with(EASY);
    window.keys(&[Key::H]).expect_no("Learn this technique");
    window.keys(&[Key::H]).click("Learn this technique").expect("already on the grid several times");
}

#[test]
fn a_technique_that_is_switched_off_is_not_offered() {
    let mut window = on_pointing(EASY);
    window.click("Use in hints").expect("Pointing (off)").keys(&[Key::Escape, Key::L]).expect_no("Pointing (");
    window.menu(&["Help", "Techniques"]).click("Use all in hints again").expect_no("(off)");
    window.keys(&[Key::Escape, Key::L]).expect("Pointing (");
}

#[test]
fn a_rating_of_nested_chains_becomes_a_number() {
    Window::with(INKALA).expect("Extreme (10.");
}
