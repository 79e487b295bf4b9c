//! Files of many puzzles.

use eframe::egui::{Key, ViewportCommand, ViewportEvent, ViewportId};

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED};
use crate::driver::{CTRL, Start, Window, padded};

fn three() -> Window {
    let mut window = Window::new();
    window.open("three.txt", format!("{EASY} Monday\n{INKALA} Tuesday\n{}\n", padded("11")));
    window
}

#[test]
fn previous_next_and_go_to_keep_the_edits() {
    let mut window = three();
    window.expect("1 of 3").expect("Monday").click("Solve").keys(&[Key::PageDown]).expect("2 of 3").expect("Tuesday");
    assert_eq!(window.shown(), INKALA);
    assert_eq!(window.click("Previous puzzle").keys(&[Key::PageUp]).expect("1 of 3").shown(), EASY_SOLVED);
    window.press(CTRL, Key::G).type_in("4").keys(&[Key::Enter]).expect("from 1 to 3");
    window.press(CTRL, Key::A).type_in("3").keys(&[Key::Enter]).expect("3 of 3").expect("Two 1s");
    window.press(CTRL, Key::Z).expect("1 of 3");
}

#[test]
fn one_damaged_record_is_named_and_costs_no_other() {
    let mut window = Window::new();
    window.open("many.txt", format!("{EASY}\n{}\n{INKALA}\n", &EASY[..80]));
    window.expect("In many.txt").expect("1 damaged record was skipped").expect("Line 2 has 80 cells").expect("1 of 2");
}

#[test]
fn solve_all_saves_every_puzzle_in_order_and_tells_of_the_unsolved() {
    let mut window = three();
    assert_eq!(window.menu(&["File", "This collection", "Solve all and save"]).offered(), "three-solved.txt");
    window.answer("out.txt").expect("Saved 3 puzzles to out.txt").expect("1 puzzle was saved unsolved");
    let lines: Vec<String> = window.read("out.txt").lines().map(|line| line[..81].to_owned()).collect();
    assert_eq!(lines, [EASY_SOLVED, INKALA_SOLVED, &padded("11")]);
}

/// A window that will take hours to solve and save a collection.
fn solving_all() -> Window {
    let mut window = Start::default().with_settings(r#"{"engine": "reading-order"}"#).window();
    window
        .open("many.txt", format!("{INKALA}\n").repeat(200_000))
        .menu(&["File", "This collection", "Solve all and save"])
        .name_file("out.txt");
    window.until(|window| window.says("Solving all…"));
    window
}

#[test]
fn a_cancelled_solve_all_leaves_no_file() {
    let mut window = solving_all();
    window.harness.run_steps(2);
    window.click("Cancel").expect("Cancelled");
    let is_output = |name: &str| name == "out.txt" || name.ends_with(".tmp");
    window.until(|window| {
        !std::fs::read_dir(window.folder.path())
            .unwrap()
            .any(|entry| is_output(entry.unwrap().file_name().to_str().unwrap()))
    });
}

#[test]
fn closing_the_window_during_solve_all_is_held_back_and_explained() {
    let mut window = solving_all();
    window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    window.until(|window| window.asks_for(&ViewportCommand::CancelClose));
    window.harness.run_steps(2);
    window.expect("will quit as soon as the file is written").control("Quit without it").click_accesskit();
    window.until(|window| window.asks_for(&ViewportCommand::Close));
    assert!(!window.path("out.txt").exists());
}

#[test]
fn a_million_puzzles_open_while_the_window_goes_on_answering() {
    let mut window = Window::new();
    window.write("million.txt", format!("{INKALA}\n").repeat(999_999) + EASY);
    window.press(CTRL, Key::O).name_file("million.txt");
    window.harness.step();
    assert!(window.harness.state().as_ref().unwrap().is_busy());
    window.settle().expect("1 of 1,000,000").press(CTRL, Key::G).type_in("1,000,000").keys(&[Key::Enter]);
    assert_eq!(window.clues(), EASY);
}
