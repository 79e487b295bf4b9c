//! New games, collections and booklets of other kinds and sizes.

use eframe::egui::Key;

use crate::common::EASY;
use crate::driver::{CTRL, Window};

#[test]
fn every_kind_of_new_game_has_one_solution_and_its_level() {
    let mut window = Window::new();
    window.keys(&[Key::N]).click("Size").click("6×6").click("Medium").click("Start").expect("6×6 classic");
    for kind in ["Killer", "Jigsaw", "Diagonal", "Windoku", "Thermo", "Kropki", "Anti-knight"] {
        window.keys(&[Key::N]).click("Kind").click(kind).click("Start");
        window.expect(&format!("6×6 {}", kind.to_lowercase())).expect("One solution").expect("Medium");
    }
}

#[test]
fn what_cannot_be_made_is_not_offered() {
    let mut window = Window::new();
    window.keys(&[Key::N]).click("Expert").click("Size").click("5×5").expect_no("Medium");
    window.click("Kind").click("Windoku").click("Size").expect("8×8").expect_no("5×5").click("4×4").click("Start");
    window.expect("4×4 windoku").expect("One solution").expect("Easy");
    window.menu(&["Set", "Generate", "More choices…"]).expect("By rating").expect_no("Add another");
    window.click("Size").click("4×4").expect_no("By rating").expect_no("Rising").expect("Pattern");
    window.click("Kind").click("Diagonal").expect_no("Pattern");
}

#[test]
fn a_teacher_gets_twelve_small_puzzles_in_large_print_from_one_dialog() {
    let mut window = Window::new();
    window.menu(&["File", "Make a PDF booklet", "Size", "4×4", "Add another", "Large print", "Export…"]);
    window.answer("class").expect("Saved class.pdf").expect("1 of 12").expect("4×4 classic");
    let pdf = std::fs::read(window.path("class.pdf")).unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("/Count 8"), "six pages of puzzles, and two of answers");
    window.press(CTRL, Key::L).click("No. 7").expect("7 of 12").expect("6×6 classic");
}

#[test]
fn the_list_shows_sorts_and_filters_variants_by_level() {
    use sudoku_calc::explain::Level;
    use sudoku_calc::generate::{Generator, Kind, Series, Variant};
    let killer = |level| {
        let kind = Kind { variant: Variant::Killer, size: 6.try_into().unwrap() };
        let puzzle = Series::new(Generator::new(level, 1), &[kind], 1).unwrap().puzzle(0, &Default::default());
        sudoku_calc::format::Layout::Line.text(&puzzle.unwrap())
    };
    let mut window = Window::new();
    window.open("mixed.txt", format!("{}{}{EASY}\n", killer(Level::Medium), killer(Level::Easy))).press(CTRL, Key::L);
    window.expect("Rating Medium, Hardest step 6×6 killer");
    assert_eq!(crate::list::numbers(window.click("Sort by: Rating")), ["3", "2", "1"]);
    assert_eq!(crate::list::numbers(window.click("Level").click("Easy")), ["3", "2"]);
}
