//! A whole game as a player has it: from the first screen to the next puzzle.

use eframe::egui::{Event, Key, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::Queryable;
use sudoku_calc::explain::{self, Position, Technique};
use sudoku_calc::grid::{Cell, Grid};
use sudoku_calc::solver::{Deadline, solve};

use crate::common::{EASY, EASY_SOLVED, INKALA, grid};
use crate::driver::{CTRL, CTRL_SHIFT, NONE, Start, Window};

const C: &str = "..6.7.....4......7.7.5..21...8.5...1.21...43.6...3.7...63..8.4.1......9....1..6..";

fn name(cell: Cell) -> String {
    format!("Row {}, column {},", cell.row() + 1, cell.column() + 1)
}

/// Types the digits of `solution` into the first `count` blanks, by keyboard alone.
fn fill(window: &mut Window, solution: &str, count: usize) {
    let open = window.shown().match_indices('.').map(|(at, _)| at).take(count).collect::<Vec<_>>();
    let mut cursor = 0;
    window.click("Row 1, column 1,");
    for at in open {
        (cursor..at).for_each(|_| window.harness.key_press(Key::ArrowRight));
        window.type_in(&solution[at..=at]);
        cursor = at;
    }
}

/// The key of a digit with Shift, and the sign that it types.
fn shifted(window: &mut Window, key: Key, text: &str) {
    let event =
        |pressed| Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers: Modifiers::SHIFT };
    window.harness.input_mut().events.extend([event(true), Event::Text(text.to_owned()), event(false)]);
    window.send(Event::ModifiersChanged(NONE));
}

fn wait(window: &mut Window, seconds: usize) {
    (0..seconds * 10).for_each(|_| window.harness.step());
}

fn timer(window: &Window) -> Option<u32> {
    let time = window.texts().into_iter().find_map(|text| Some(text.strip_prefix("Time: ")?.to_owned()))?;
    time.split_once(':')
        .map(|(minutes, seconds)| minutes.parse::<u32>().unwrap() * 60 + seconds.parse::<u32>().unwrap())
}

#[test]
fn a_game_is_found_from_the_first_screen_and_leads_to_the_next_with_a_best_time() {
    let mut window = Window::new();
    window.click("Or play a new game").click("Medium").click("Start").expect("cells left").expect("Medium");
    let clues = window.clues();
    fill(&mut window, &solve(&grid(&clues)).solution.unwrap().to_string(), 81);
    window.expect("You solved it").expect("Medium: your best without help is");
    window.click("Play the next puzzle").expect("cells left").expect("Medium");
    assert_ne!(window.clues(), clues);
    window.restart(None).keys(&[Key::N]).expect("Your best times without help: Medium");
}

#[test]
fn typing_in_a_whole_puzzle_that_was_pasted_is_the_players_but_solve_stays_the_main_thing() {
    let mut window = Window::with(EASY);
    assert!(window.expect("One solution").expect_no("cells left").texts().iter().all(|text| !text.starts_with("Time")));
    window.click("Row 1, column 3").type_in("4").expect("50 cells left");
    assert_eq!(window.clues(), EASY);

    // One that still has to be mended takes clues.
    let mut window = Window::with(&EASY.replacen("53..7....6..195", "...............", 1));
    assert!(window.type_in("53").clues().starts_with("53."));
}

#[test]
fn corner_and_centre_marks_are_kept_apart_in_the_window_a_save_and_a_link() {
    let mut window = Window::with(EASY);
    window.click("Row 1, column 3").press(CTRL, Key::Num1).press(CTRL, Key::Num2);
    shifted(&mut window, Key::Num2, "@");
    window.keys(&[Key::X]).type_in("4 ");
    let marked = "Row 1, column 3, pencil marks 1 and 2, corner marks 2 and 4";
    assert_eq!(window.name_of("r1c3"), marked);
    window.press(CTRL_SHIFT, Key::S).answer("game.json").menu(&["Edit", "Copy as"]).control("SudokuPad link").click();
    window.harness.step();
    let link = window.harness.output().platform_output.commands.iter().find_map(|command| match command {
        eframe::egui::OutputCommand::CopyText(text) => Some(text.clone()),
        _ => None,
    });
    assert_eq!(Window::with(&link.unwrap()).name_of("r1c3"), marked);
    assert_eq!(Window::new().open("game.json", window.read("game.json")).name_of("r1c3"), marked);

    // A digit hides the marks that it rules out, until it goes.
    window.keys(&[Key::M]).click("Row 1, column 8").type_in("2");
    assert_eq!(window.name_of("r1c3"), "Row 1, column 3, pencil marks 1, corner marks 4");
    assert_eq!(window.type_in(" ").name_of("r1c3"), marked);
    assert!(window.click("Row 1, column 3").keys(&[Key::Delete]).name_of("r1c3").ends_with("blank"));
}

#[test]
fn shift_with_a_key_that_then_gives_the_digit_is_no_corner_mark() {
    let mut window = Window::with(EASY);
    shifted(window.click("Row 1, column 3"), Key::Num4, "4");
    assert!(window.name_of("r1c3").ends_with("your digit 4"));
}

#[test]
fn the_timer_pauses_when_the_window_is_left_and_is_kept_with_the_game() {
    let mut window = Window::with(EASY);
    wait(window.click("Row 1, column 3").type_in("4"), 20);
    let before = timer(&window).unwrap();
    assert!((20..24).contains(&before), "{before}");
    window.harness.input_mut().focused = false;
    wait(&mut window, 20);
    assert!(timer(&window).unwrap() <= before + 1);
    window.harness.input_mut().focused = true;
    assert!(timer(window.press(CTRL, Key::Z).press(CTRL, Key::Y)).unwrap() >= before);
    let mut window = window.restart(None);
    assert!(timer(window.press(CTRL, Key::N).paste(EASY)).unwrap() >= before);
    assert_eq!(timer(window.menu(&["View", "Show the timer"])), None);
}

#[test]
fn a_digit_that_is_picked_first_goes_into_each_cell_that_is_clicked() {
    let mut window = Window::with(EASY);
    window.menu(&["View", "Pick the digit first"]).click("4, ").click("Row 1, column 3").click("Row 2, column 8");
    assert_eq!(window.marked("your digit 4"), ["r1c3", "r2c8"]);
    wait(&mut window, 1);
    assert_eq!(window.click("Row 2, column 8").marked("your digit 4"), ["r1c3"]);
}

#[test]
fn singles_are_filled_in_one_step_unless_there_is_a_mistake() {
    let mut window = Window::with(EASY);
    window.click("Row 1, column 3").type_in("1").keys(&[Key::F]).expect("Something is wrong").press(CTRL, Key::Z);
    assert_eq!(window.keys(&[Key::F]).shown(), EASY_SOLVED);
    assert_eq!(window.press(CTRL, Key::Z).shown(), EASY);
    Window::with(INKALA).keys(&[Key::F]).expect("There is no single");
}

#[test]
fn a_marked_position_is_returned_to_even_after_a_restart() {
    let mut window = Window::with(EASY);
    window.click("Row 1, column 3").type_in("4").click("Row 1, column 4").press(CTRL, Key::Num2).press(CTRL, Key::B);
    let marked = window.cells();
    window.type_in("6").click("Row 1, column 6").type_in("8");
    let (later, mut window) = (window.shown(), window.restart(None));
    assert_eq!(window.press(CTRL_SHIFT, Key::B).cells(), marked);
    assert_eq!(window.press(CTRL, Key::Z).shown(), later);
}

#[test]
fn no_click_or_double_click_strikes_a_mark_by_accident() {
    for mode in [Key::M, Key::P] {
        let mut window = Window::with(C);
        let before = window.keys(&[Key::A, mode]).name_of("r1c7");
        for _ in 0..2 {
            let pos = window.centre("r1c7");
            let click = [true, false].map(|pressed| Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: NONE,
            });
            window.harness.input_mut().events.extend([Event::PointerMoved(pos)].into_iter().chain(click));
            window.harness.step();
        }
        assert_eq!(window.settle().name_of("r1c7"), before);
        assert!(before.contains('5') && window.type_in(" ").name_of("r1c7") == before);
        wait(&mut window, 1);
        let after = window.click_at(window.centre("r1c7"), PointerButton::Primary, NONE).name_of("r1c7");
        assert_eq!(after == before, mode == Key::M, "only the pencil strikes");
    }
}

#[test]
fn a_full_grid_is_acknowledged_though_the_clues_have_other_solutions() {
    let clues: String = EASY_SOLVED.chars().map(|digit| if "12".contains(digit) { '.' } else { digit }).collect();
    let mut window = Window::with(&clues);
    fill(window.expect("Several solutions").keys(&[Key::M]), EASY_SOLVED, 81);
    window.expect("You solved it").expect("other solutions too").keys(&[Key::K]).expect_no("exactly one solution");
}

#[test]
fn no_button_moves_between_the_stages_of_a_hint_and_the_end_of_its_proof_is_in_view() {
    for size in [vec2(640.0, 480.0), vec2(940.0, 760.0)] {
        let mut window = Start { size, ..Start::default() }.window();
        window.paste(INKALA).keys(&[Key::H]);
        let path = explain::route(&Position::new(&grid(INKALA), &Grid::EMPTY), &Deadline::never());
        let step = path.steps.iter().find(|step| !step.reasons.is_empty()).unwrap();
        for _ in path.steps.iter().take_while(|step| step.reasons.is_empty()) {
            window.keys(&[Key::H; 4]);
        }
        let places =
            |window: &Window, next: &str| ["Solve", "Hint", "Clear", next].map(|name| window.control(name).rect());
        let first = places(&window, "Which technique?");
        assert_eq!(places(window.keys(&[Key::H]), "Show the step"), first);
        assert_eq!(places(window.keys(&[Key::H]), "Take this step"), first);
        let end = step.reasons.last().unwrap().text.capitalized(Default::default());
        assert!(window.harness.query_all_by_label(&end).next_back().unwrap().rect().bottom() < size.y - 32.0);
    }
}

#[test]
fn practice_judges_the_answer_and_offers_another() {
    let position = explain::Lesson::of(Technique::NakedPair).unwrap().practice.remove(0);
    let struck =
        explain::hint_using(Technique::NakedPair, &position, &Deadline::never()).unwrap().unwrap().eliminations[0];
    let truth = solve(position.clues()).solution.unwrap().get(struck.cell).unwrap();
    let mut window = Window::new();
    window.menu(&["Help", "Techniques"]).control("Naked pair").click_accesskit();
    window.settle().settle().click("Practise").expect("Find the next step here");
    window.click(&name(struck.cell)).type_in(&truth.to_string()).expect("That is true, but").press(CTRL, Key::Z);
    window.keys(&[Key::P]).type_in(&truth.to_string()).expect("That is not right").press(CTRL, Key::Z);
    let first = window.type_in(&struck.digit.to_string()).expect("Right! That is the step").clues();
    assert_ne!(window.click("Another one").expect("Find the next step here").clues(), first);
}

#[test]
fn an_export_shows_the_game_or_the_hint_on_any_paper() {
    let mut window = Window::with(EASY);
    window.click("Row 1, column 3").type_in("4").click("Row 1, column 4").press(CTRL, Key::Num2).press(CTRL, Key::Num6);
    window.press(CTRL, Key::P).click("My game").click("SVG").click("Export…").answer("game");
    assert_eq!(window.read("game.svg").matches("<text").count(), 30 + 1 + 2);
    window.keys(&[Key::H, Key::H, Key::H]).press(CTRL, Key::P).click("SVG").click("Export…").answer("hint");
    assert!(window.read("hint.svg").contains("single") && window.read("hint.svg").contains("<path"));
    for (paper, width) in [("A5", "419.528"), ("Legal", "1008")] {
        window.press(CTRL, Key::P).click(paper).click("Export…").answer(paper);
        assert!(String::from_utf8_lossy(&std::fs::read(window.path(&format!("{paper}.pdf"))).unwrap()).contains(width));
    }
}

#[test]
fn every_menu_fits_the_smallest_window() {
    let mut window = Start { size: vec2(640.0, 480.0), ..Start::default() }.window();
    window.open("two.txt", format!("{EASY}\n{INKALA}\n"));
    let menus = [("File", "Quit"), ("Edit", "Clear all but"), ("Play", "Return to the marked"), ("View", "繁體中文")];
    for (menu, last) in menus.into_iter().chain([("9×9 classic", "Rules for the whole grid")]) {
        assert!(window.click(menu).control(last).rect().bottom() < 470.0, "{menu}");
        window.keys(&[Key::Escape, Key::Escape]);
    }
}

#[test]
fn the_error_about_one_file_goes_when_the_next_is_opened() {
    let mut window = Window::with(EASY);
    window.open("broken.txt", "no puzzle").expect("broken.txt").open("easy.txt", EASY).expect_no("broken.txt");
}
