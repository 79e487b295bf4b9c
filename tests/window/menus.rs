//! The menus, by keyboard and by mouse.

use eframe::egui::{Event, Key, Modifiers};

use crate::common::EASY;
use crate::driver::{BLANK, CTRL, Window, padded};

#[test]
fn escape_closes_a_menu_and_only_then_do_digits_reach_the_grid() {
    let mut window = Window::new();
    window.keys(&[Key::F10, Key::Enter, Key::ArrowDown]).expect("Save as").type_in("1").paste(EASY).press(CTRL, Key::S);
    assert_eq!(window.keys(&[Key::Delete]).expect("Save as").clues(), BLANK);
    assert_eq!(window.keys(&[Key::Escape]).expect_no("Save as").type_in("7").clues(), padded("7"));
}

#[test]
fn arrows_open_a_menu_go_round_it_and_go_on_to_its_neighbours() {
    let mut window = Window::new();
    let walk = [
        (Key::F10, "File"),
        (Key::ArrowLeft, "9×9 classic"),
        (Key::ArrowRight, "File"),
        (Key::ArrowDown, "New"),
        (Key::ArrowUp, "Quit"),
        (Key::ArrowDown, "New"),
        // Undo and Redo are greyed out.
        (Key::ArrowRight, "Copy"),
        (Key::ArrowDown, "Copy as"),
        (Key::ArrowRight, "One line"),
        (Key::ArrowLeft, "Copy as"),
        (Key::Enter, "One line"),
        (Key::Escape, "Copy as"),
        (Key::ArrowLeft, "New"),
        (Key::End, "Quit"),
        (Key::Home, "New"),
        (Key::F10, "Row 1, column 1, blank"),
    ];
    for (key, focused) in walk {
        assert_eq!(window.keys(&[key]).focused(), focused, "after {key:?}");
    }
}

#[cfg(not(target_os = "macos"))]
#[test]
fn alt_and_a_letter_open_a_menu_and_a_letter_finds_an_item() {
    let mut window = Window::new();
    assert_eq!(window.press(Modifiers::ALT, Key::F).type_in("e").focused(), "Examples");
    assert_eq!(window.keys(&[Key::Enter, Key::Enter]).clues(), EASY);
}

#[test]
fn the_space_that_picks_an_item_does_not_blank_a_cell() {
    let mut window = Window::with(EASY);
    assert_eq!(window.keys(&[Key::F10, Key::ArrowRight, Key::ArrowRight, Key::ArrowDown, Key::End]).focused(), "Solve");
    let space =
        Event::Key { key: Key::Space, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
    window.harness.input_mut().events.extend([space, Event::Text(" ".into())]);
    assert_eq!(window.settle().expect("Solved in").clues(), EASY);
}

#[test]
fn the_pointer_moves_from_menu_to_menu_and_a_click_beside_them_only_closes_them() {
    let mut window = Window::with(EASY);
    window.click("File").expect("Save as").control("Edit").hover();
    window.settle().expect_no("Save as").control("Copy as").hover();
    assert_eq!(
        window.settle().expect("One line").click("Hint").expect_no("Copy as").expect_no("Where to look").shown(),
        EASY
    );
    window.click("Help").expect("About").click("Help").expect_no("About");
}
