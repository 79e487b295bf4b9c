//! Slow searches, Cancel, and the two panels about engines.

use eframe::egui::Key;

use crate::common::{EASY, EASY_SOLVED, INKALA};
use crate::driver::{Start, Window};

/// Peter Norvig's grid with no solution, on which `backtrack` runs for minutes.
const STALLS: &str = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

fn stalled() -> Window {
    let mut window = Start::default().with_settings(r#"{"engine": "backtrack", "timeout_seconds": 600}"#).window();
    window.paste(STALLS).harness.key_press(Key::F5);
    window.until(|window| window.says("Solving…"));
    window.harness.run_steps(2);
    window
}

#[test]
fn a_slow_solve_shows_progress_and_can_be_cancelled() {
    stalled().click("Cancel").expect("Cancelled").expect_no("Solving…");
    stalled().keys(&[Key::Escape]).expect("Cancelled");
}

#[test]
fn an_edit_drops_the_solve_of_the_older_grid() {
    stalled().type_in("1").expect_no("Solving…").expect_no("gave up");
}

#[test]
fn the_engine_and_the_timeout_are_chosen_in_the_menu_and_kept() {
    let mut window = Window::with(STALLS);
    window.menu(&["Study", "Engine", "backtrack"]).menu(&["Study", "Give up after", "1 second"]);
    window.restart(None).click("Solve").expect("The backtrack engine gave up after 1 second.");
}

#[test]
fn compare_shows_all_five_engines_with_their_guesses() {
    let mut window = Window::with(INKALA);
    window.menu(&["Study", "Compare engines"]).expect("18,935 guesses");
    for engine in ["fast", "backtrack", "reading-order", "cell-links", "dlx"] {
        assert!(window.texts().contains(&engine.to_owned()), "{engine}");
    }
}

#[test]
fn the_search_can_be_paused_stepped_and_played_to_its_end_without_changing_the_grid() {
    let mut window = Window::with(EASY);
    window.menu(&["Study", "Watch the search"]).click("Pause");
    let placed = |window: &Window| window.marked("solved").len();
    let before = placed(&window);
    assert_eq!(placed(window.settle()), before);
    window.click("Step").until(|window| placed(window) > before);
    assert_eq!(placed(window.settle()), before + 1);
    window.click("Play").until(|window| window.says("has found a solution"));
    assert_eq!(window.shown(), EASY_SOLVED);
    assert_eq!(window.keys(&[Key::Escape]).shown(), EASY);
}

#[test]
fn a_long_count_shows_the_time_left_and_can_be_cancelled() {
    let mut window = Window::with("1...........2...........3...4...........5...........6...7........................");
    window.click("Solve").control("Count them all").click();
    window.until(|window| window.says("Counting: about"));
    window.harness.run_steps(2);
    window.click("Cancel").expect("one of about").expect_no("Counting");

    // Taking the solution away ends the count too.
    window.control("Count them all").click();
    window.until(|window| window.says("Counting"));
    window.click("Clear").click("Solve").expect("one of about").expect_no("Counting");
}
