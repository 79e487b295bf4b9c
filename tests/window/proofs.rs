//! Proofs on the board, and the questions.

use eframe::egui::{Key, Modifiers};

use crate::common::{EASTER_MONSTER, EASY};
use crate::driver::{Window, padded};

/// The easy puzzle with a wrong 1 in row 1, column 3, and the answer to "Why?".
fn asked_why() -> Window {
    let mut window = Window::with(EASY);
    window.keys(&[Key::M]).click("Row 9, column 1").type_in("3").click("Row 1, column 3").type_in("1");
    window.keys(&[Key::K]).click("How many?").click("Show which").click("Why is it wrong?");
    window
}

#[test]
fn a_proof_is_numbered_trial_digits_and_a_line_shows_just_its_own() {
    let mut window = asked_why();
    let whole = window.expect("Suppose r1c3 is 1").expect("A trial digit").marked("trial digit");
    assert_eq!(window.marked("trial digit 1, number 1"), ["r1c3"]);
    assert_eq!(window.keys(&[Key::ArrowRight]).marked("trial digit"), ["r1c3"]);
    window.keys(&[Key::ArrowLeft]).control("That is a contradiction").hover();
    assert_eq!(window.settle().marked("trial digit"), whole);
    window.control("Suppose r1c3").hover();
    assert_eq!(window.settle().marked("trial digit"), ["r1c3"]);
}

#[test]
fn a_wrong_digit_is_removed_or_the_game_goes_back() {
    for button in ["Remove it", "Go back to when all was right"] {
        assert_eq!(asked_why().click(button).digits(&["your digit"]), padded(&format!("{}3", ".".repeat(72))));
    }
}

#[test]
fn a_long_proof_keeps_its_contradiction_and_the_notation_is_told_once() {
    let mut window = Window::with(EASTER_MONSTER);
    window.menu(&["Play", "More help", "Hints take the simplest step"]);
    window.keys(&[Key::H; 3]).expect("r3c5 means").keys(&[Key::H; 4]).expect_no("r3c5 means");
    while !window.says("more lines…") {
        window.keys(&[Key::H; 4]).expect_no("Solved!");
    }
    let texts = window.texts();
    let fold = texts.iter().position(|text| text.ends_with("more lines…")).unwrap();
    assert!(
        texts[fold + 1].contains("contradiction") || texts[fold + 1].contains("rules out"),
        "{:?}",
        texts[fold + 1]
    );
}

#[test]
fn the_questions_have_keys() {
    let mut window = Window::with(EASY);
    window.click("Row 5, column 5").press(Modifiers::SHIFT, Key::H).expect("r5c5 is 5").keys(&[Key::Escape]);
    window
        .keys(&[Key::L])
        .expect("Choice 1 of")
        .expect("Hidden single (")
        .click("Take this step")
        .expect("50 cells left");
    window.keys(&[Key::S, Key::ArrowDown, Key::ArrowDown]).click("Play from here").expect("48 cells left");
}
