//! The list of a collection's puzzles.

use eframe::egui::{Key, Modifiers};

use crate::common::{EASY, EASY_SOLVED};
use crate::driver::{CTRL, Window, padded};

fn listing(lines: &str) -> Window {
    let mut window = Window::new();
    window.open("many.txt", lines).press(CTRL, Key::L);
    window
}

fn three() -> Window {
    listing(&format!("{EASY} Monday\n{} Tuesday\n{} Sunday\n", padded("11"), EASY_SOLVED.replacen('5', ".", 1)))
}

/// The numbers of the rows, from the top.
pub fn numbers(window: &Window) -> Vec<String> {
    // The first is the table's own name, which is that of the row under the cursor.
    let rows =
        window.texts().into_iter().filter_map(|text| Some(text.strip_prefix("No. ")?.split(", ").next()?.to_owned()));
    rows.skip(1).collect()
}

#[test]
fn the_mouse_sorts_filters_selects_and_opens() {
    let mut window = three();
    window.expect("No. 1, Name Monday, Clues 30, Solutions One, Rating 1.2, Hardest step Hidden single");
    assert_eq!(numbers(window.click("Sort by: Clues")), ["2", "1", "3"]);
    assert_eq!(numbers(window.click("Sort by: Clues")), ["3", "1", "2"]);
    assert_eq!(numbers(window.click("Filter by: Solutions").click("Duplicate").expect("1 of 3 puzzles")), ["2"]);
    assert_eq!(numbers(window.click("Show all").click("Filter by: Name").type_in("nday")), ["3", "1"]);

    window.click("Select all that are listed").expect("2 selected").click("Select puzzle 3").expect("1 selected");
    window.click("Booklet…").expect("The 1 from the list").click("Export…").answer("one.pdf").expect("Saved one.pdf");
    window.click("List of puzzles…").expect("1 selected").click("No. 3").expect("3 of 3").expect_no("selected");

    window.click("List of puzzles…").click("Select all that are listed").click("Booklet…").click("Export…");
    window.answer("two.pdf").click("Open them in its order").expect("1 of 2").expect("Sunday");
}

#[test]
fn the_keys_move_select_and_open() {
    let mut window = three();
    window.keys(&[Key::Space, Key::ArrowDown]).press(Modifiers::SHIFT, Key::ArrowDown).expect("3 selected");
    window.keys(&[Key::Space]).expect("2 selected").keys(&[Key::ArrowUp, Key::Enter]).expect("2 of 3");
    assert_eq!(window.press(CTRL, Key::L).keys(&[Key::Escape]).expect_no("Hide copies").clues(), padded("11"));
}

#[test]
fn the_key_that_ends_a_filter_does_nothing_to_the_rows() {
    let mut window = three();
    assert_eq!(numbers(window.click("Filter by: Clues").type_in("30-").keys(&[Key::Enter])), ["1", "3"]);
    window.keys(&[Key::ArrowDown, Key::Enter]).expect("3 of 3");

    for key in [Key::Enter, Key::Space] {
        let mut window = three();
        window.click("Filter by: Solutions").control("Duplicate").focus();
        assert_eq!(numbers(window.settle().keys(&[key]).expect_no("1 selected")), ["2"]);
        assert_eq!(window.focused(), "Filter by: Solutions");
    }
}

#[test]
fn the_keys_enter_a_drop_down_at_its_choice_and_leave_it_at_its_button() {
    let mut window = three();
    window.click("Filter by: Solutions").click("Duplicate").control("Filter by: Solutions").focus();
    for (opening, closing) in [(Key::Enter, Key::Escape), (Key::Space, Key::Space)] {
        assert_eq!(window.settle().keys(&[opening]).focused(), "Duplicate");
        assert_eq!(window.keys(&[closing]).expect("1 of 3 puzzles").focused(), "Filter by: Solutions");
    }
    window.keys(&[Key::Enter, Key::ArrowUp, Key::Enter]).expect("0 of 3 puzzles");
}

#[test]
fn the_end_of_a_million_rows_is_one_key_away() {
    let mut window = listing(&(format!("{}\n", padded("11")).repeat(999_999) + EASY));
    let rows = numbers(window.expect("1,000,000 puzzles").keys(&[Key::End]));
    assert!(rows.len() < 30 && rows.ends_with(&["999,999".into(), "1,000,000".into()]), "{rows:?}");
    assert_eq!(window.keys(&[Key::Enter]).clues(), EASY);
}
