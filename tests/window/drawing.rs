//! Copying a killer or a jigsaw from paper, and setting other rules, with the keyboard and with the mouse.

use eframe::egui::{Key, Modifiers, PointerButton, vec2};

use crate::driver::{CTRL, NONE, Window};

const SHIFT: Modifiers = Modifiers::SHIFT;

/// A 4×4 killer with one solution: each cage's arrows from its first cell, its cells, and its sum.
const KILLER: [(&str, &str, &str); 8] = [
    (">", "r1c1 r1c2", "3"),
    ("v", "r1c3 r2c3", "4"),
    ("vv", "r1c4 r2c4 r3c4", "9"),
    ("v", "r2c1 r3c1", "5"),
    ("v", "r2c2 r3c2", "5"),
    ("v>", "r3c3 r4c3 r4c4", "7"),
    ("", "r4c1", "4"),
    ("", "r4c2", "3"),
];
const SOLUTION: &str = "1234341221434321";

fn small(kind: &[&str]) -> Window {
    let mut window = Window::new();
    window.choose(&["Size", "4×4"]).choose(kind);
    window
}

fn typed_killer() -> Window {
    let mut window = small(&["Killer"]);
    for (arrows, _, sum) in KILLER {
        window.arrows(SHIFT, arrows).type_in(sum);
    }
    window
}

#[test]
fn a_killer_is_typed_straight_through_with_no_key_but_arrows_and_sums() {
    let mut window = small(&["Killer"]);
    window
        .expect("40 of 40 is left, in 16 cells")
        .arrows(SHIFT, ">")
        .type_in("3")
        .expect("37 of 40 is left, in 14 cells");
    assert_eq!(window.cells_that_are("selected"), ["r1c3"]);
    assert!(window.name_of("r1c2").contains("cage of 3 in 2 cells"));

    let mut window = typed_killer();
    window.expect("The sums add up to 40, as they should").expect("One solution").expect("8 cages").click("Solve");
    assert_eq!(window.shown(), SOLUTION);
}

#[test]
fn the_mouse_alone_draws_the_same_killer() {
    let mut window = small(&["Killer"]);
    for (_, cells, sum) in KILLER {
        window.drag(cells).click(sum);
    }
    assert_eq!(window.copy(), typed_killer().copy());
}

#[test]
fn a_sum_of_two_figures_waits_for_its_second_and_a_cage_may_have_none() {
    let mut window = Window::new();
    window.choose(&["Killer"]).arrows(SHIFT, ">>").type_in("1").expect("405 of 405").type_in("5").expect("390 of 405");
    window.arrows(SHIFT, "v").keys(&[Key::Enter]).expect("2 cages").expect("390 of 405");
    assert_eq!(window.copy(), ".Cage~15~R1C1~R1C2~R1C3.Cage~0~R1C4~R2C4");
}

#[test]
fn a_sum_that_cannot_hold_is_named_and_is_mended_by_typing_over_it() {
    let mut window = Window::new();
    window.choose(&["Killer"]).arrows(SHIFT, ">").type_in("2");
    window.expect("A rule cannot hold").expect("killer cage at row 1, column 1 cannot add up to 2");
    window.type_in("12").expect_no("A rule cannot hold");
    assert_eq!(window.copy(), ".Cage~12~R1C1~R1C2");
}

#[test]
fn a_cage_takes_cells_from_its_neighbour_and_the_total_shows_a_wrong_sum() {
    let mut window = typed_killer();
    window.drag("r1c1 r1c2 r2c2").type_in("7").expect("The sums add up to 44, but the grid holds 40");
    assert!(window.name_of("r3c2").contains("cage of 5 in 1 cell"));
    window.drag("r3c2").type_in("1").expect("as they should");
    window.press(CTRL, Key::Z).press(CTRL, Key::Z).expect("One solution");
    assert_eq!(window.copy(), typed_killer().copy());
}

#[test]
fn backspace_takes_back_the_last_cage_and_delete_removes_the_one_selected() {
    let mut window = Window::new();
    window.choose(&["Killer"]).arrows(SHIFT, ">").type_in("9").keys(&[Key::Backspace]).expect("405 of 405");
    window.type_in("8");
    assert_eq!(window.copy(), ".Cage~8~R1C1~R1C2");
    window.arrows(NONE, "<").keys(&[Key::Delete]).expect("405 of 405");
}

#[test]
fn half_a_killer_outlives_a_restart_and_drawing_goes_on() {
    let mut window = small(&["Killer"]);
    for (arrows, _, sum) in &KILLER[..4] {
        window.arrows(SHIFT, arrows).type_in(sum);
    }
    let mut window = window.restart(None);
    assert!(window.read("state/recovery-0.json").contains(r#""version": 2"#));
    for (arrows, _, sum) in &KILLER[4..] {
        window.arrows(SHIFT, arrows).type_in(sum);
    }
    window.expect("One solution");
}

#[test]
fn regions_end_by_themselves_and_the_last_is_what_is_left() {
    let mut by_keys = small(&["Jigsaw"]);
    by_keys.expect("Draw the regions").arrows(SHIFT, ">><<v").expect("1 of 4 are done");
    by_keys.arrows(SHIFT, "v<<").arrows(SHIFT, ">v<").expect_no("Draw the regions").expect_no("cannot hold");
    assert!(by_keys.name_of("r2c1").ends_with("region 1") && by_keys.name_of("r4c4").ends_with("region 4"));

    // A region may be painted in two strokes, the second from inside it.
    let mut by_mouse = small(&["Jigsaw"]);
    by_mouse.drag("r1c1 r1c2 r1c3").drag("r1c1 r2c1").drag("r1c4 r2c4 r2c3 r2c2").drag("r3c1 r3c2 r4c2 r4c1");
    assert_eq!(by_mouse.copy(), by_keys.copy());
    assert_eq!(by_keys.copy(), ".Shape~4x4.NoBoxes.Jigsaw~0001011122332233");
}

#[test]
fn unfinished_regions_are_named_once_drawing_ends() {
    let mut window = small(&["Jigsaw"]);
    window.drag("r1c1 r1c2 r1c3").keys(&[Key::Escape]).expect("A rule cannot hold").expect("needs 4 cells, and has 3");
}

#[test]
fn a_line_is_dragged_or_picked_cell_by_cell_and_drawn_again_it_goes() {
    let mut window = Window::new();
    window.choose(&["Lines", "Thermometer"]).drag("r2c2 r1c1 r1c2").expect("Digits rise along a thermometer");
    assert_eq!(window.copy(), ".Thermo~R2C2~R1C1~R1C2");
    window.arrows(NONE, "v").type_in(" ").arrows(NONE, "^<").type_in(" ").arrows(SHIFT, ">").keys(&[Key::Enter]);
    assert!(!window.name_of("r1c1").contains("thermometer"));
}

#[test]
fn dots_go_on_edges_and_quadruples_on_corners() {
    let mut window = Window::new();
    window.choose(&["Dots and signs", "White dot"]);
    window.click_at(window.centre("r1c1") + vec2(25.0, 3.0), PointerButton::Primary, NONE);
    assert_eq!(window.copy(), ".WhiteDot~R1C1~R1C2");
    window.choose(&["Dots and signs", "Black dot"]).arrows(SHIFT, ">");
    assert_eq!(window.copy(), ".BlackDot~R1C1~R1C2");
    window.keys(&[Key::Delete]).choose(&["Dots and signs", "Quadruple"]);
    window
        .click_at(window.centre("r3c3") - vec2(20.0, 20.0), PointerButton::Primary, NONE)
        .type_in("71")
        .keys(&[Key::Enter]);
    assert_eq!(window.copy(), ".Quad~R2C2~1~7");
}

#[test]
fn clues_outside_the_grid_are_reached_by_arrows_and_by_clicks() {
    let mut window = Window::new();
    window
        .choose(&["Clues outside the grid", "Sandwich clue"])
        .arrows(NONE, "^")
        .type_in("12")
        .arrows(NONE, ">")
        .type_in("0");
    window.click("Outside the grid, left of row 3").click("5").click("Add");
    let line = window.copy();
    assert!(["~12~C1", "~0~C2", "~5~R3"].iter().all(|clue| line.contains(&format!(".Sandwich{clue}"))), "{line}");

    let mut window = Window::new();
    window.choose(&["Clues outside the grid", "Little killer clue"]).click("Outside the grid, above column 4");
    window.arrows(SHIFT, "<").type_in("10").keys(&[Key::Enter]);
    assert_eq!(window.copy(), ".LittleKiller~10~R1C3");
}

#[test]
fn a_setter_sees_the_count_and_the_possible_digits_follow() {
    let mut window = small(&["Lines", "Thermometer"]);
    window.drag("r1c1 r1c2 r1c3").expect("48 solutions");
    assert!(window.name_of("r1c1").contains("1 and 2") && window.name_of("r1c3").contains("3 and 4"));
    window.click("Show possible digits");
    assert!(window.name_of("r1c1").contains("blank"));
}

#[test]
#[ignore = "needs ../shared"]
fn newspaper_killers_are_copied_exactly() {
    use sudoku_calc::grid::{Cell, CellSet, Size};
    use sudoku_calc::rules::iss;

    /// The arrows that lead from `cell` over every cell that is `left`, and back again.
    fn tour(cell: Cell, left: &mut CellSet) -> String {
        left.remove(cell);
        let mut path = String::new();
        for (there, back, down, right) in [('<', '>', 0, -1), ('>', '<', 0, 1), ('v', '^', 1, 0), ('^', 'v', -1, 0)] {
            if let Some(next) = Size::CLASSIC.offset(cell, down, right).filter(|&next| left.contains(next)) {
                path = format!("{path}{there}{}", tour(next, left));
                path.extend((!left.is_empty()).then_some(back));
            }
        }
        path
    }

    let rows = crate::common::shared_table("variants/killer-everyday.tsv");
    let killers = rows.iter().map(|row| iss::read(&row[2]).unwrap()).filter(|(rules, clues)| {
        clues.is_empty() && rules.draft().cages().map(|cage| cage.cells.len()).sum::<usize>() == 81
    });
    let mut copied = 0;
    for (rules, clues) in killers.step_by(9).take(5) {
        let (mut window, mut arrows, mut figures) = (Window::new(), 0, 0);
        window.choose(&["Killer"]);
        for cage in rules.draft().cages() {
            let (path, sum) = (tour(cage.cells.first().unwrap(), &mut { cage.cells }), cage.sum.unwrap().to_string());
            (arrows, figures) = (arrows + path.len(), figures + sum.len());
            window.arrows(SHIFT, &path).type_in(&sum);
        }
        println!("{} cages: {arrows} arrows and {figures} figures", rules.draft().cages().count());
        assert_eq!(iss::read(&window.expect("One solution").copy()), Ok((rules, clues)));
        copied += 1;
    }
    assert_eq!(copied, 5);
}

#[test]
fn a_wrong_sum_is_found_once_the_last_cage_is_typed_and_is_mended_with_one_click() {
    const QUESTION: &str = "Check the killer cage at row 1, column 4: should the 8 be 9?";
    let mut window = small(&["Killer"]);
    for (arrows, _, sum) in KILLER {
        window.expect_no("Check against").arrows(SHIFT, arrows).type_in(if sum == "9" { "8" } else { sum });
    }
    let mistyped = window.expect(QUESTION).copy();
    assert!(["r1c4", "r2c4", "r3c4"].iter().all(|&cell| window.marked("possible typo").contains(&cell.to_owned())));
    window.control(QUESTION).hover();
    assert!(window.settle().name_of("r3c4").contains("cage of 9"));
    assert_eq!(window.click(QUESTION).expect("One solution").copy(), typed_killer().copy());
    window.harness.remove_cursor();
    assert_eq!(window.press(CTRL, Key::Z).expect(QUESTION).copy(), mistyped);

    let mut window = Window::with(&mistyped.replace("~8~", "~19~"));
    window.expect("A rule cannot hold").click(&QUESTION.replace('8', "19")).expect("One solution");
}
