//! Suggestions for a mistyped puzzle, and grids with several solutions.

use eframe::egui::Key;

use crate::common::{EASY, EASY_SOLVED, INKALA, grid};
use crate::driver::{CTRL, Window};

const QUESTION: &str = "Check row 9, column 9: should the 4 be a 9?";

fn mistyped() -> String {
    format!("{}4", &EASY[..80])
}

#[test]
fn suggestions_wait_until_typing_has_passed_the_last_cell() {
    let mut window = Window::new();
    let doubled = format!("55{}", &EASY[2..]);
    window.type_in(&doubled[..80]).expect_no("Check against").type_in("9").expect("Check against your source");
    window.click("Row 5, column 5").type_in("9").expect_no("Check against").keys(&[Key::F5]).expect("Check against");
}

#[test]
fn pointing_previews_a_repair_a_click_applies_it_and_undo_takes_it_back() {
    let mut window = Window::with(&mistyped());
    window.expect("No solution");
    assert!(window.marked("possible typo").contains(&"r9c9".to_owned()));
    window.control(QUESTION).hover();
    assert_eq!(window.settle().marked("proposed 9"), ["r9c9"]);
    window.harness.remove_cursor();
    assert_eq!(window.settle().clues(), mistyped());
    assert_eq!(window.click(QUESTION).expect("One solution").clues(), EASY);
    window.harness.remove_cursor();
    assert_eq!(window.press(CTRL, Key::Z).expect(QUESTION).clues(), mistyped());
}

#[test]
fn a_large_clash_is_shown_only_on_request() {
    let mut window = Window::with(&INKALA.replacen("8.", "82", 1));
    assert_eq!(window.expect("Check against your source").marked("clash"), [""; 0]);
    let link = window.texts().into_iter().find(|text| text.ends_with("clues that clash")).unwrap();
    window.control(&link).click_accesskit();
    assert!(window.settle().marked("clash").len() > 9);
}

#[test]
fn a_game_with_a_wrong_move_is_sorted_into_clues_and_own_digits_by_clicks() {
    let mut window = Window::with(&format!("531.7....672195348{}", &EASY[18..]).replace(".98....6.", ".98342.6."));
    window.expect("wrong move").click("Mark which digits are clues").click("Row 1, column 3").expect("One solution");
    window.click("Done").keys(&[Key::K]).expect("Something is wrong");
    assert_eq!(window.marked("your digit"), ["r1c3"]);
}

#[test]
fn the_less_likely_places_are_behind_more() {
    let mut window = Window::with(&INKALA.replace("9....4..", "9...4..."));
    let listed = |window: &Window| window.texts().iter().filter(|text| text.starts_with("Check row")).count();
    let few = listed(&window);
    let more = window.texts().into_iter().find(|text| text.ends_with("more…")).unwrap();
    window.control(&more).click_accesskit();
    assert!(listed(window.settle()) > few);
}

#[test]
fn a_skipped_key_is_marked_where_the_run_starts_and_mended_with_one_click() {
    let mut window = Window::new();
    window.type_in(&format!("{}{}", &EASY[..38], &EASY[39..])).keys(&[Key::Enter]);
    let marked = window.marked("possible typo");
    assert!(marked.contains(&"r5c3".to_owned()) && !marked.contains(&"r9c9".to_owned()), "{marked:?}");
    assert_eq!(window.keys(&[Key::Tab, Key::Tab, Key::Tab, Key::Tab, Key::Enter]).clues(), EASY);
}

/// Wikipedia's solved grid without four digits that can be put back in two ways.
fn two_solutions() -> String {
    EASY_SOLVED.char_indices().map(|(at, c)| if [32, 35, 41, 44].contains(&at) { '.' } else { c }).collect()
}

#[test]
fn several_solutions_are_counted_and_stepped_through_with_the_differences_marked() {
    let mut window = Window::with(&two_solutions());
    let first = window.click("Solve").expect("one of 2 solutions").expect("Check against your source").shown();
    let open = ["r4c6", "r4c9", "r5c6", "r5c9"];
    assert_eq!(window.marked("differs"), open);
    let second = window.click("Next solution").expect("Solution 2").shown();
    assert!(first != second && grid(&second).solves(&grid(&two_solutions())));
    assert_eq!(window.marked("changed"), open);
    assert_eq!(window.click("Show only what is certain").marked("pencil marks 1 and 3"), open);
}

#[test]
fn a_nearly_symmetric_pattern_gets_a_quiet_note() {
    Window::with(EASY).expect_no("symmetric");
    Window::with(&format!("534{}", &EASY[3..])).expect("One solution").expect("symmetric");
}
