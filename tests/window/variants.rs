//! Typing, solving and playing puzzles of other sizes and with other rules.

use eframe::egui::{Key, Modifiers, vec2};
use sudoku_calc::grid::{Grid, Size};
use sudoku_calc::rules::{Diagonal, Draft, Rules};
use sudoku_calc::solver::{Deadline, Verdict, solve_under};
use sudoku_calc::text::Language;

use crate::common::EASY;
use crate::driver::{CTRL, CTRL_SHIFT, Start, Window};

const KILLER: &str = ".Shape~4x4.Cage~3~R1C1~R1C2.Cage~4~R1C3~R2C3.Cage~9~R1C4~R2C4~R3C4.Cage~5~R2C1~R3C1\
    .Cage~5~R2C2~R3C2.Cage~7~R3C3~R4C3~R4C4.Cage~4~R4C1.Cage~3~R4C2";

/// A puzzle with one solution under `rules`, and that solution. At most `most` clues are taken out of it.
fn puzzle_under(rules: &Rules, most: usize) -> (Grid, Grid) {
    let solve = |grid: &Grid| solve_under(rules, grid, 2, &Deadline::never());
    let (size, solution) = (rules.size(), solve(&Grid::empty(rules.size())).solution.unwrap());
    let cells = (0..most).map(|step| size.cell_at(step * 37 % size.area()).unwrap());
    let take_out = |grid: Grid, cell| {
        Some(grid.with(cell, None)).filter(|less| solve(less).verdict == Verdict::Unique).unwrap_or(grid)
    };
    (cells.fold(solution, take_out), solution)
}

#[test]
fn every_size_is_typed_straight_through_and_solved() {
    for size in Size::all() {
        let (clues, solution) = puzzle_under(&Rules::plain(size), size.area() / 3);
        let mut window = Start { size: vec2(640.0, 480.0), ..Start::default() }.window();
        window.choose(&["Size", &size.to_string()]).expect("Type the clues");
        window.type_in(&clues.to_string().to_lowercase()).expect("One solution");
        assert_eq!(window.clues(), clues.to_string());
        window.type_in("1").expect("one key more").click("Solve");
        assert_eq!(window.shown(), solution.to_string());
    }
}

#[test]
fn a_letter_that_is_a_digit_is_no_shortcut_and_a_digit_that_is_too_high_is_refused() {
    let mut window = Window::new();
    window.choose(&["Size", "6×6"]).type_in("17").expect("A 6×6 grid has no 7");
    window.choose(&["Size", "12×12"]).type_in("5").keys(&[Key::A]).type_in("a");
    assert!(window.clues().starts_with("5A.") && window.marked("marks").is_empty());
    assert!(window.press(CTRL, Key::Z).press(CTRL, Key::Z).press(CTRL, Key::Z).clues().starts_with("1."));
}

#[test]
fn large_digits_are_typed_as_they_are_shown() {
    let mut window = Window::new();
    window.choose(&["Size", "16×16"]).choose(&["Digits", "1–16"]).type_in("1632 1018");
    assert!(window.name_of("r1c1").ends_with("clue 16") && window.name_of("r1c5").ends_with("clue 10"));
    assert!(window.copy().starts_with("G32.A18."));
    window.choose(&["Digits", "0–F"]).type_in("3e");
    assert!(window.name_of("r1c1").contains("clue F") && window.name_of("r1c2").contains("clue 2"));
    assert!(window.copy().starts_with("G32.A184F."));
}

#[test]
fn a_killer_is_played_with_marks_checks_and_its_combinations() {
    let mut window = Window::with(KILLER);
    window.expect("4×4 killer").expect("The digits in a dashed cage differ").keys(&[Key::M]).click("Row 2, column 1");
    window.expect("5 in 2 cells").expect("1+4").expect("2+3").type_in("3").expect("2+3").expect_no("1+4");
    window.keys(&[Key::A]);
    assert!(window.name_of("r3c1").contains("1, 2 and 4"));
    window
        .click("Row 3, column 1")
        .type_in("4")
        .expect("A rule is broken")
        .expect("do not fit the killer cage at row 2");
    assert_eq!(window.marked("breaks a rule"), ["r2c1", "r3c1"]);
    window.keys(&[Key::K]).expect("wrong").press(CTRL, Key::Z);
    window.press(CTRL, Key::R);
    assert!(window.name_of("r3c1").contains("your digit 2"));
    let window = window.restart(None);
    assert_eq!(window.shown(), "....3...2.......");
}

#[test]
fn a_killer_has_a_level_and_is_solved_by_its_staged_hints() {
    let mut window = Window::with(KILLER);
    window.expect("Easy").keys(&[Key::H]).expect("Look at").expect("cage").expect_no("Last cell of a cage");
    window.click("Which technique?").expect("Last cell of a cage").click("Show the step").expect("with the sum");
    assert!(!window.marked("this step").is_empty());
    window.click("Take this step");
    assert_eq!(window.shown().matches('.').count(), 15);
    window.keys(&[Key::L]).expect("Only combination").keys(&[Key::Escape]);
    window.click("Row 1, column 1").press(Modifiers::SHIFT, Key::H).expect("r1c1 is").keys(&[Key::Escape]);
    for _ in 0..40 {
        if window.shown().contains('.') {
            window.keys(&[Key::H; 4]);
        }
    }
    assert_eq!(window.shown(), "1234341221434321");
}

#[test]
fn what_stays_classic_says_so() {
    let mut window = Window::with(KILLER);
    for item in ["Compare engines", "Watch"] {
        window.menu(&["Study", item]).expect("only on a classic 9×9 puzzle");
    }
}

#[test]
fn a_sudoku_x_typed_as_a_classic_is_offered_its_diagonals() {
    let draft = Draft { extra: vec![Diagonal::Falling.into(), Diagonal::Rising.into()], ..Draft::default() };
    let (clues, solution) = puzzle_under(&Rules::new(draft).unwrap(), 81);
    let mut window = Window::new();
    window.type_in(&clues.to_string()).expect("Several solutions").expect("With both diagonals");
    window.click("Add this rule").expect("One solution").expect("9×9 diagonal").expect_no("A rule may be missing");
    assert_eq!(window.click("Solve").shown(), solution.to_string());
    assert!(window.name_of("r5c5").contains("the rising diagonal"));
    window.press(CTRL, Key::Z).press(CTRL, Key::Z).expect("9×9 classic");
}

#[test]
fn a_collection_may_mix_kinds_and_keeps_the_game_of_each() {
    let mut window = Window::new();
    window.open("mixed.txt", format!("{KILLER}\n{EASY}\n.Shape~4x4.Cage~3~R1C1~R1C2\n"));
    window.keys(&[Key::M]).type_in("1").keys(&[Key::PageDown]).expect("9×9 classic").keys(&[Key::PageDown]);
    window.expect("Several solutions").press(CTRL, Key::L).expect("4×4 killer").keys(&[Key::Escape]);
    window.press(CTRL_SHIFT, Key::S).answer("mixed.json");
    assert!(window.read("mixed.json").contains(r#""version": 2"#));
    let (saved, mut other) = (window.read("mixed.json"), Window::new());
    assert!(other.open("mixed.json", saved).expect("4×4 killer").shown().starts_with("1."));
}

#[test]
fn a_puzzle_with_a_rule_in_words_is_not_solved_or_blamed_on_a_typo() {
    let clues = EASY.replacen("53..7....6..195", "...............", 1);
    let file = format!(r#"{{"format": "sudoku-calc", "version": 1, "clues": "{clues}", "rules_text": "Frogs jump."}}"#);
    let mut window = Window::new();
    window.open("frogs.json", file).expect("A rule is probably missing").expect("Frogs jump.").expect_no("Check row");
    assert_eq!(window.click("Solve").shown(), clues);
    window.click("It has no other rule").expect("Several solutions").expect_no("Frogs jump.");
}

#[test]
fn the_menu_and_the_cage_tool_have_their_glyphs_in_every_language() {
    for (language, title) in Language::ALL.iter().zip(["9×9 classic", "9×9 标准数独", "9×9 標準數獨"]) {
        let mut window = Start { language: *language, ..Start::default() }.window();
        let before = window.texts().len();
        window.click(title);
        assert!(window.texts().len() > before + 10);
        window.keys(&[Key::Escape, Key::Escape]).paste(KILLER).keys(&[Key::D]).expect("40");
    }
}
