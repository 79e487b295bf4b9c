//! Typing, moving, undo, the clipboard and the digit pad.

use eframe::egui::{Event, Key, Modifiers, ViewportCommand};

use crate::common::{EASY, EASY_SOLVED, INKALA, INKALA_SOLVED};
use crate::driver::{BLANK, CTRL, CTRL_SHIFT, NONE, Window, padded};

#[test]
fn a_puzzle_is_81_keys_with_any_kind_of_blank_and_digit() {
    let full_width: String = INKALA.chars().map(|c| char::from_u32(c as u32 + 0xfee0).unwrap()).collect();
    let persian: String =
        INKALA.chars().map(|c| char::from_u32(0x6f0 + c.to_digit(10).unwrap_or(0)).unwrap()).collect();
    for keys in [INKALA.to_owned(), INKALA.replace('.', "0"), INKALA.replace('.', " "), full_width, persian] {
        let mut window = Window::new();
        assert_eq!(window.focused(), "Row 1, column 1, blank");
        assert_eq!(window.type_in(&keys).clues(), INKALA);
    }
}

#[test]
fn a_key_past_the_last_cell_changes_nothing_and_says_so() {
    let mut window = Window::new();
    window.type_in(EASY).type_in("1").expect("one key more");
    assert_eq!(window.clues(), EASY);
    assert_eq!(window.keys(&[Key::Backspace]).clues(), format!("{}.", &EASY[..80]));
}

#[test]
fn enter_starts_the_next_row_unless_typing_has_just_wrapped() {
    let mut window = Window::new();
    window.type_in("12").keys(&[Key::Enter]).type_in("345678912").keys(&[Key::Enter]).type_in("6");
    window.keys(&[Key::Enter, Key::Enter]).type_in("7");
    assert_eq!(window.clues(), padded("12.......3456789126.................7"));
}

#[test]
fn backspace_takes_back_the_last_cell_and_delete_blanks_this_one() {
    let mut window = Window::new();
    assert_eq!(window.type_in("1234").keys(&[Key::Backspace]).type_in("5").clues(), padded("1235"));
    assert_eq!(window.keys(&[Key::Home, Key::ArrowRight, Key::Delete]).clues(), padded("1.35"));
    assert_eq!(window.focused(), "Row 1, column 2, blank");
}

#[test]
fn backspace_erases_the_cell_that_was_chosen_and_then_goes_back() {
    let mut window = Window::new();
    assert_eq!(window.type_in("12345").click("Row 1, column 3").keys(&[Key::Backspace]).clues(), padded("12.45"));
    assert_eq!(window.keys(&[Key::Backspace]).clues(), padded("1..45"));
    assert_eq!(window.click("Row 1, column 6").keys(&[Key::Backspace]).clues(), padded("1..45"));
    assert_eq!(window.keys(&[Key::ArrowLeft, Key::Backspace]).clues(), padded("1..4"));
    assert_eq!(window.type_in("56789").keys(&[Key::Enter, Key::Backspace]).clues(), padded("1..45678"));
}

#[test]
fn a_mac_has_its_own_keys_for_the_ends_of_a_row_for_help_and_for_the_window() {
    let cmd = Modifiers::MAC_CMD.plus(Modifiers::COMMAND);
    let mut window = Window::new();
    assert_eq!(window.press(cmd, Key::ArrowRight).focused(), "Row 1, column 9, blank");
    assert_eq!(window.press(cmd, Key::ArrowLeft).focused(), "Row 1, column 1, blank");
    window.press(cmd, Key::Slash).expect("Take back the last cell typed").expect_no("+W").keys(&[Key::Escape]);
    for (key, wish) in [(Key::M, ViewportCommand::Minimized(true)), (Key::W, ViewportCommand::Close)] {
        for (modifiers, is_granted) in [(CTRL, false), (cmd, true)] {
            window.harness.event(Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers });
            window.harness.step();
            assert_eq!(window.asks_for(&wish), is_granted, "{modifiers:?} {key:?}");
        }
    }
}

#[test]
fn arrows_home_end_and_clicks_move_and_stop_at_the_edges() {
    let mut window = Window::new();
    assert_eq!(window.keys(&[Key::ArrowUp, Key::ArrowLeft]).focused(), "Row 1, column 1, blank");
    assert_eq!(window.keys(&[Key::ArrowDown, Key::End]).focused(), "Row 2, column 9, blank");
    assert_eq!(
        window.click("Row 3, column 5").type_in("9").keys(&[Key::ArrowLeft]).focused(),
        "Row 3, column 5, clue 9"
    );
}

#[test]
fn a_digit_with_alt_is_not_typed_and_one_with_shift_is() {
    let mut window = Window::new();
    window.harness.event_modifiers(Event::Text("1".into()), Modifiers::ALT);
    window.harness.event_modifiers(Event::Text("2".into()), Modifiers::SHIFT);
    assert_eq!(window.settle().clues(), padded("2"));
}

#[test]
fn solve_fills_the_grid_and_clear_takes_away_first_the_solution_then_the_clues() {
    let mut window = Window::with(INKALA);
    window.press(CTRL, Key::Enter).expect("Solved in");
    assert_eq!((window.clues(), window.shown()), (INKALA.into(), INKALA_SOLVED.into()));
    assert_eq!(window.click("Clear").shown(), INKALA);
    assert_eq!(window.click("Clear").shown(), BLANK);
}

#[test]
fn editing_a_clue_takes_the_solution_away() {
    let mut window = Window::with(EASY);
    assert_eq!(window.keys(&[Key::C, Key::F5, Key::Delete]).shown(), format!(".{}", &EASY[1..]));
}

#[test]
fn undo_and_redo_walk_through_everything() {
    let mut window = Window::new();
    window.type_in("1").paste(EASY).click("Solve").click("Clear").open("inkala.txt", INKALA).press(CTRL, Key::N);
    let states = [BLANK, &padded("1"), EASY, EASY_SOLVED, EASY, INKALA, BLANK];
    for state in states.iter().rev().skip(1) {
        assert_eq!(window.press(CTRL, Key::Z).shown(), *state);
    }
    for (index, state) in states.iter().enumerate().skip(1) {
        let (modifiers, key) = if index % 2 == 0 { (CTRL_SHIFT, Key::Z) } else { (CTRL, Key::Y) };
        assert_eq!(window.press(modifiers, key).shown(), *state);
    }
}

#[test]
fn copy_gives_the_grid_as_shown_and_every_layout_pastes_back() {
    let mut window = Window::with(EASY);
    window.harness.event(Event::Copy);
    assert_eq!(window.copied(), EASY);
    window.click("Solve").harness.event(Event::Copy);
    assert_eq!(window.copied(), EASY_SOLVED);
    for (layout, sign) in
        [("One line", "8.."), ("Text grid", "|"), ("Spreadsheet cells", "\t"), ("Candidate grid", "1246")]
    {
        window.paste(INKALA).menu(&["Edit", "Copy as"]).control(layout).click_accesskit();
        let text = window.copied();
        assert!(text.contains(sign), "{text}");
        assert_eq!(window.settle().press(CTRL, Key::N).paste(&text).clues(), INKALA, "{text}");
    }
}

#[test]
fn a_paste_that_is_no_puzzle_says_why_and_keeps_the_grid() {
    let mut window = Window::with(EASY);
    window.paste("good morning").expect("Could not use what was pasted: no puzzle");
    assert_eq!(window.clues(), EASY);
}

#[test]
fn the_mouse_alone_can_type_and_solve() {
    let mut window = Window::new();
    window.click("5").click("Blank").click("7").click("Solve");
    assert_eq!(window.clues(), padded("5.7"));
    assert!(!window.shown().contains('.'));
}

#[test]
fn the_keyboard_alone_reaches_the_buttons_and_the_menus() {
    let mut window = Window::with(EASY);
    assert_eq!(window.keys(&[Key::Tab]).focused(), "Solve");
    assert_eq!(window.keys(&[Key::Enter]).shown(), EASY_SOLVED);
    assert!(window.keys(&[Key::Escape]).focused().starts_with("Row 1, column 1"));
    assert_eq!(window.keys(&[Key::F10, Key::Enter, Key::ArrowDown]).focused(), "New");
    assert_eq!(window.keys(&[Key::Enter]).shown(), BLANK);
    assert_eq!(window.focused(), "Row 1, column 1, blank");
}

#[test]
fn the_list_of_keys_holds_back_typing_until_it_is_closed() {
    let mut window = Window::new();
    window.press(NONE, Key::F1).expect("Take back the last cell typed").type_in("1").keys(&[Key::Escape]);
    assert_eq!(window.expect_no("Take back").type_in("2").clues(), padded("2"));
}

#[test]
fn an_idle_window_asks_for_no_frames() {
    let mut window = Window::with(INKALA);
    window.click("Solve").harness.remove_cursor();
    window.harness.run_steps(40);
    assert!(!window.harness.ctx.has_requested_repaint());
}
