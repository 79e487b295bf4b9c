//! The aids for solving by hand, each by keyboard alone and by mouse alone.

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, vec2};
use sudoku_calc::text::Language;

use crate::common::{EASY, EASY_SOLVED};
use crate::driver::{CTRL, NONE, Start, Window, padded};

fn playing() -> Window {
    let mut window = Window::with(EASY);
    window.keys(&[Key::M]);
    window
}

fn with_fixed_marks() -> Window {
    let mut window = playing();
    window.menu(&["View", "Pencil marks in fixed places"]);
    window
}

fn centre(window: &Window, row: u8, column: u8) -> Pos2 {
    window.control(&format!("Row {row}, column {column}")).rect().center()
}

/// The place of the mark 1 in row 1, column 3.
fn first_mark(window: &Window) -> Pos2 {
    window.control("Row 1, column 3").rect().lerp_inside(vec2(0.2, 0.2))
}

#[test]
fn cells_are_selected_by_shift_and_arrows_by_dragging_and_by_ctrl_and_a_click() {
    let mut window = playing();
    window.press(Modifiers::SHIFT, Key::ArrowRight).press(Modifiers::SHIFT, Key::ArrowDown);
    assert_eq!(window.cells_that_are("selected"), ["r1c1", "r1c2", "r2c2"]);

    let (from, to) = (centre(&window, 3, 3), centre(&window, 6, 6));
    window.harness.hover_at(from);
    window.harness.drag_at(from);
    window.harness.hover_at(to);
    window.harness.drop_at(to);
    assert_eq!(window.settle().cells_that_are("selected"), ["r3c3", "r4c4", "r5c5", "r6c6"]);
    let other = centre(&window, 9, 1);
    window.click_at(other, PointerButton::Primary, CTRL).click_at(from, PointerButton::Primary, CTRL);
    assert_eq!(window.cells_that_are("selected"), ["r4c4", "r5c5", "r6c6", "r9c1"]);
}

#[test]
fn ctrl_and_a_digit_pencil_without_changing_mode_on_any_layout() {
    let mut window = playing();
    // On AZERTY the key of the 4 has an apostrophe.
    let azerty =
        Event::Key { key: Key::Quote, physical_key: Some(Key::Num4), pressed: true, repeat: false, modifiers: CTRL };
    window.click("Row 1, column 3").press(CTRL, Key::Num1).send(azerty);
    assert_eq!(window.focused(), "Row 1, column 3, pencil marks 1 and 4");
    assert_eq!(window.type_in("4").focused(), "Row 1, column 3, your digit 4");
}

#[test]
fn a_click_selects_a_cell_and_the_next_toggles_the_mark_in_that_place() {
    let mut window = with_fixed_marks();
    let place = first_mark(window.click("Pencil"));
    for name in ["blank", "pencil marks 1", "blank"] {
        assert_eq!(window.click_at(place, PointerButton::Primary, NONE).focused(), format!("Row 1, column 3, {name}"));
    }
}

#[test]
fn a_cell_and_a_mark_are_coloured_by_keys_by_the_pad_and_by_the_cells_menu() {
    let coloured = "Row 1, column 3, pencil marks 1, 2 and 4, blue square, mark 1 green triangle";
    let mut window = playing();
    window.keys(&[Key::A, Key::ArrowRight, Key::ArrowRight, Key::W]).press(Modifiers::ALT, Key::Num1);
    assert_eq!(window.press(Modifiers::SHIFT, Key::E).focused(), coloured);

    let mut window = with_fixed_marks();
    let place = first_mark(window.menu(&["Play", "Automatic pencil marks"]));
    window
        .click_at(place, PointerButton::Secondary, NONE)
        .menu(&["Colour the 1", "Green triangle"])
        .click("Blue square");
    assert_eq!(window.cells()[2], coloured);
    assert_eq!(window.click("No colour").cells()[2], "Row 1, column 3, pencil marks 1, 2 and 4");
}

#[test]
fn the_cells_menu_works_by_keyboard() {
    let mut window = playing();
    window
        .keys(&[Key::ArrowRight, Key::ArrowRight])
        .press(Modifiers::SHIFT, Key::F10)
        .keys(&[Key::ArrowRight])
        .type_in("4");
    assert_eq!(window.digits(&["your digit"]), padded(""));
    assert_eq!(window.keys(&[Key::Enter]).focused(), "Row 1, column 3, your digit 4");
}

#[test]
fn a_digit_is_lit_from_the_board_or_the_pad_and_pairs_by_a_switch() {
    let mut window = playing();
    let lit = window.keys(&[Key::A]).click("Row 2, column 4").cells_that_are("1 is lit");
    assert!(["r1c3", "r2c4", "r5c9"].iter().all(|name| lit.contains(&(*name).into())) && !lit.contains(&"r1c4".into()));
    assert!(window.click("2, 7 left").expect_no("is a clue").cells_that_are("2 is lit").contains(&"r1c4".into()));
    assert!(window.click("Light cells with two").cells_that_are("wo candidates").contains(&"r1c4".into()));
    assert_eq!(window.keys(&[Key::B]).cells_that_are("wo candidates"), [""; 0]);
}

#[test]
fn the_headline_is_about_the_game_and_acknowledges_its_end() {
    let mut window = playing();
    window.expect("51 cells left").click("Row 1, column 3").type_in("5").expect("Two 5s in row 1");
    window.type_in("1").expect("50 cells left").keys(&[Key::K]).expect("Your game has a mistake");
    window.keys(&[Key::F5, Key::K]).expect("Your game has a mistake").keys(&[Key::Delete]);
    assert_eq!(window.keys(&[Key::Tab]).focused(), "Hint");
    window.press(CTRL, Key::R).click("Row 1, column 1");
    for (clue, digit) in EASY.chars().zip(EASY_SOLVED.chars()) {
        window.harness.input_mut().events.extend((clue == '.').then(|| Event::Text(digit.into())));
        let right =
            Event::Key { key: Key::ArrowRight, physical_key: None, pressed: true, repeat: false, modifiers: NONE };
        window.harness.input_mut().events.push(right);
    }
    window.settle().expect("You solved it").expect("By hand, with 1 hint").expect("4, 0 left");
}

#[test]
fn clicking_on_at_the_place_of_hint_goes_on_with_the_hint() {
    for size in [vec2(940.0, 660.0), vec2(640.0, 480.0)] {
        let mut window = Start { size, ..Start::default() }.window();
        let place = window.paste(EASY).control("Hint").rect();
        for corner in [place.left_top(), place.right_bottom(), place.center()] {
            window.click_at(corner.lerp(place.center(), 0.2), PointerButton::Primary, NONE);
        }
        window.expect("Take this step");
        assert!(window.control("Hint").rect().area() > window.control("Solve").rect().area());
    }
}

#[test]
fn the_keys_are_listed_by_mode() {
    let mut window = Window::new();
    window
        .keys(&[Key::F1])
        .expect("My digits and Pencil")
        .expect("Q W E R T Y")
        .expect("Am I right so far?")
        .expect("In any mode");
}

#[test]
fn every_aid_fits_in_the_smallest_window_even_beside_a_hint() {
    let size = vec2(640.0, 480.0);
    let mut window = Start { size, ..Start::default() }.window();
    window.paste(EASY).keys(&[Key::H]);
    let names = [
        "Row 9, column 9",
        "Hint",
        "Solve",
        "Which technique?",
        "Centre",
        "9, 5 left",
        "Erase",
        "Orange",
        "Light cells",
    ];
    let rects: Vec<Rect> = names.iter().map(|name| window.control(name).rect()).collect();
    for (index, rect) in rects.iter().enumerate() {
        assert!(Rect::from_min_size(Pos2::ZERO, size).contains_rect(*rect), "{}", names[index]);
        assert!(!rects[..index].iter().any(|other| other.intersects(*rect)), "{}", names[index]);
    }
}

#[test]
fn no_chinese_line_is_only_a_numeral_and_its_stop() {
    for width in (640..1000).step_by(24) {
        let mut window =
            Start { size: vec2(width as f32, 760.0), language: Language::SimplifiedChinese, ..Start::default() }
                .window();
        for text in [format!("{}4", &EASY[..80]), EASY.to_owned()] {
            window.paste(&text).keys(if text == EASY { &[Key::H; 3] } else { &[] });
            let shapes = window.harness.output().shapes.iter();
            let galleys = shapes.filter_map(|shape| {
                if let eframe::egui::Shape::Text(text) = &shape.shape { Some(&text.galley) } else { None }
            });
            let wrapped: Vec<_> = galleys.filter(|galley| galley.rows.len() > 1).collect();
            assert!(!wrapped.is_empty() || width > 800);
            assert!(wrapped.iter().all(|galley| galley.rows.last().unwrap().glyphs.len() > 2), "at {width}");
        }
    }
}
