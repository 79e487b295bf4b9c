//! Setting puzzles from the menu.

use eframe::egui::{Key, PointerButton};
use sudoku_calc::grid::{Cell, CellSet};

use crate::common::{EASY, INKALA, grid};
use crate::driver::{CTRL, Window};

fn select(window: &mut Window, cells: CellSet) {
    for cell in cells {
        let at = window.control(&format!("Row {}, column {},", cell.row() + 1, cell.column() + 1)).rect().center();
        window.click_at(at, PointerButton::Primary, CTRL);
    }
}

#[test]
fn spare_clues_are_marked_until_they_are_gone() {
    let mut window = Window::with(EASY);
    assert!(window.menu(&["Set", "Show spare clues"]).marked("spare").contains(&"r1c1".to_owned()));
    assert_eq!(window.click("Minimise").expect("Every clue is needed").marked("spare").len(), 0);
    assert_eq!(window.press(CTRL, Key::Z).keys(&[Key::Escape]).expect_no("Spare clues").clues(), EASY);
}

#[test]
fn the_pattern_is_the_selected_cells_and_an_impossible_one_says_why() {
    let (mut window, pattern) = (Window::new(), grid(EASY).filled());
    let first: CellSet = pattern.iter().take(16).collect();
    select(&mut window, first - CellSet::only(Cell::FIRST));
    window.menu(&["Set", "Generate", "More choices…"]).expect("at least 17 clues, and the pattern has 16");
    select(window.click("Cancel"), pattern - first);
    window.menu(&["Set", "Generate", "More choices…", "Generate"]);
    assert_eq!(grid(&window.clues()).filled(), pattern);
}

#[test]
fn the_whole_grid_is_no_pattern() {
    let mut window = Window::with(INKALA);
    window.press(CTRL, Key::A).menu(&["Set", "Generate", "More choices…", "Generate"]).expect("Medium");
    assert!(grid(&window.clues()).filled().len() < 40);
}

#[test]
fn the_dialog_makes_any_number_in_a_range_of_ratings() {
    let mut window = Window::with(INKALA);
    window.menu(&["Set", "Generate", "More choices…", "By rating", "Rating"]).press(CTRL, Key::A).type_in("1.3");
    window.expect("No puzzle has such a rating").press(CTRL, Key::A).type_in("4.2");
    window.click("How many").press(CTRL, Key::A).type_in("3").click("Generate").expect("1 of 3").expect("Hard (4.2)");
    window.menu(&["Set", "Generate", "More choices…", "How many"]).press(CTRL, Key::A).type_in("2");
    window.keys(&[Key::Enter]).expect("1 of 2");
}

#[test]
fn a_list_that_drops_down_keeps_the_keys() {
    let mut window = Window::new();
    window.menu(&["Set", "Generate", "More choices…", "Pattern"]).control("No symmetry").focus();
    assert_eq!(window.settle().keys(&[Key::ArrowUp]).focused(), "Mirrored in the rising diagonal");
    window.keys(&[Key::Enter]).expect("New puzzles").expect_no("No symmetry");
    assert_eq!(window.focused(), "Pattern");
}
