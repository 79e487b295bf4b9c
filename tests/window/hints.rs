//! The user's own digits, checks, hints and the list of steps.

use eframe::egui::Key;

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED};
use crate::driver::{BLANK, CTRL, Window, padded};

/// The easy puzzle with `digit` as the user's own in row 1, column 3, where a 4 belongs.
fn started(digit: &str) -> Window {
    let mut window = Window::with(EASY);
    window.click("My digits").click("Row 1, column 3").type_in(digit);
    window
}

#[test]
fn own_digits_and_marks_leave_the_clues_alone_and_are_undone() {
    let mut window = started("4");
    window.keys(&[Key::ArrowLeft]).type_in("9").expect("That cell is a clue");
    window.click("Centre").click("Row 1, column 4").type_in("2696");
    assert_eq!(window.focused(), "Row 1, column 4, pencil marks 2 and 9");
    assert_eq!((window.clues(), window.digits(&["your digit"])), (EASY.into(), padded("..4")));
    for _ in 0..5 {
        window.press(CTRL, Key::Z);
    }
    assert_eq!((window.shown(), window.marked("pencil").len()), (EASY.into(), 0));
    window.menu(&["Play", "Automatic pencil marks"]);
    assert_eq!(window.cells()[2], "Row 1, column 3, pencil marks 1, 2 and 4");
}

#[test]
fn a_check_tells_whether_then_how_many_then_which() {
    started("4").menu(&["Play", "Am I right"]).expect("Right so far").expect("50 cells to go");
    let mut window = started("1");
    window.menu(&["Play", "Am I right"]).expect("Something is wrong").expect_no("1 of your digits");
    assert_eq!(window.click("How many?").expect("1 of your digits is wrong").marked("wrong"), [""; 0]);
    assert_eq!(window.click("Show which").marked("wrong"), ["r1c3"]);
}

#[test]
fn a_hint_says_first_that_a_digit_is_wrong() {
    started("1").click("Hint").expect("At least one of your digits").expect_no("Where to look");
}

#[test]
fn one_cell_can_be_revealed() {
    let mut window = Window::with(EASY);
    window.click("Row 1, column 4").menu(&["Play", "More help", "Reveal"]);
    assert_eq!(window.digits(&["your digit"]), padded("...6"));
}

#[test]
fn a_hint_comes_in_three_stages_and_then_can_be_taken() {
    let mut window = Window::with(EASY);
    window.keys(&[Key::H]).expect("Look at").expect_no("Hidden single");
    assert_eq!(window.click("Which technique?").expect("Hidden single").marked("this step"), [""; 0]);
    assert!(!window.click("Show the step").expect("can take").marked("this step").is_empty());
    assert_eq!(window.digits(&["your digit"]), BLANK);
    let entered = window.click("Take this step").digits(&["your digit"]);
    let placed: Vec<_> = entered.char_indices().filter(|&(_, c)| c != '.').collect();
    assert!(matches!(placed[..], [(at, digit)] if EASY_SOLVED[at..].starts_with(digit)), "{entered}");
}

#[test]
fn hints_build_on_what_earlier_hints_struck_out() {
    let mut window = Window::with(INKALA);
    let mut seen = vec![window.cells()];
    for _ in 0..3 {
        let cells = window.keys(&[Key::H; 4]).cells();
        assert!(!seen.contains(&cells));
        seen.push(cells);
    }
}

#[test]
fn a_digit_typed_after_a_hint_is_the_users_own() {
    let mut window = Window::with(EASY);
    window.click("Hint").click("Row 1, column 6").type_in("8");
    assert_eq!((window.clues(), window.digits(&["your digit"])), (EASY.into(), padded(".....8")));
}

#[test]
fn hints_need_one_solution() {
    Window::with(&padded("123")).click("Hint").expect("need a puzzle with exactly one solution");
}

#[test]
fn the_steps_can_be_walked_both_ways_and_end_in_the_solution() {
    let mut window = Window::with(INKALA);
    window.menu(&["Play", "More help", "Show every step"]).expect("Step 1 of").expect("Singles (");
    window.click("Next step").keys(&[Key::ArrowDown, Key::ArrowDown, Key::ArrowLeft]).expect("Step 3 of");
    assert_eq!(window.type_in("5").keys(&[Key::End]).expect("The end").shown(), INKALA_SOLVED);
    assert_eq!(window.keys(&[Key::Escape]).shown(), INKALA);
}
