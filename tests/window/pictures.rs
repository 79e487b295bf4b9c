//! Pictures: opened, pasted, reviewed, and with the corners placed by hand.

use std::sync::Arc;

use eframe::egui::{Color32, ColorImage, Event, Key, vec2};
use sudoku_calc::format::Puzzle;
use sudoku_calc::grid::Grid;
use sudoku_calc::print::{self, Format, Options};
use sudoku_calc::rules::{Cage, Rules};

use crate::common::{EASY, EASY_SOLVED, INKALA, grid};
use crate::driver::{CTRL, Window};
use crate::scene::{Extra, Kind, Print, Setting, Style};

fn png() -> Vec<u8> {
    print::export(&grid(INKALA).into(), Format::Png, &Options::default()).unwrap()
}

#[test]
fn an_opened_picture_is_shown_for_review_and_never_saved_over() {
    let mut window = Window::with(EASY);
    assert_eq!(window.open("photo.png", png()).expect("The picture, straightened").clues(), INKALA);
    assert_eq!(window.press(CTRL, Key::S).offered(), "photo.json");
    window.keys(&[Key::Escape]).click("Looks right").expect_no("straightened");
    window.press(CTRL, Key::Z).expect("straightened");
    assert_eq!(window.press(CTRL, Key::Z).clues(), EASY);
}

#[test]
fn a_picture_of_a_game_offers_to_check_it() {
    // Our own export sets the digits of a solution in another colour and weight than the clues.
    let mut solved = Puzzle::from(grid(EASY));
    solved.solution = Some(grid(EASY_SOLVED));
    let mut window = Window::new();
    window.open("game.png", print::export(&solved, Format::Png, &Options::default()).unwrap());
    assert_eq!(window.expect_no("taken as clues").clues(), EASY);
    window.click("Am I right so far?").expect("every digit is right");
}

#[test]
fn where_nothing_tells_the_digits_apart_the_window_says_so_and_lets_them_be_marked() {
    let mut window = Window::new();
    window.open("photo.png", png()).expect("taken as clues").expect_no("Am I right so far?");
    window.click("Mark my digits").expect("Which digits are clues?").expect("straightened");
}

/// A screenshot of a setting, with nothing of the player's.
fn screenshot(setting: Setting, extra: Option<Extra>) -> Vec<u8> {
    let entries = Grid::empty(setting.clues.size());
    Print { extra, entries, ..Print::new(setting, Style::Solid, 2) }.screenshot(500.0).file(image::ImageFormat::Png)
}

#[test]
fn a_doubtful_sum_is_marked_and_typed_over_beside_the_picture() {
    let killer = Setting::new(Kind::Killer, 6, 2);
    let mut draft = killer.rules.draft().clone();
    let cage = *draft.cages().nth(5).unwrap();
    let (cell, sum) = (cage.cells.first().unwrap().to_string(), cage.sum.unwrap());
    draft.remove(cage);
    draft.add(Cage { sum: None, ..cage });
    let mut window = Window::new();
    window.open("killer.png", screenshot(Setting { rules: Rules::new(draft).unwrap(), ..killer }, None));
    window.expect("One solution").expect(&format!("The sum or the walls at {cell} were hard to read"));
    assert!(window.name_of(&cell).contains(&format!("cage of {sum} in")));
    window.click("Mend the cages").type_in(&(sum + 1).to_string()).keys(&[Key::Enter]);
    assert!(window.name_of(&cell).contains(&format!("cage of {} in", sum + 1)));
    window.expect("straightened").expect_no("were hard to read");
}

#[test]
fn a_further_rule_is_told_of_and_can_be_drawn_beside_the_picture() {
    let mut setting = Setting::new(Kind::Plain, 9, 2);
    setting.clues = setting.clues.restricted_to(setting.clues.filled().iter().step_by(2).collect());
    let mut window = Window::new();
    window.open("dots.png", screenshot(setting, Some(Extra::Dots))).expect("seems to show a further rule");
    window.click("Draw the rule").click("Arrow").drag("r1c1 r1c2 r1c3").expect("straightened");
    assert!(window.name_of("r1c2").to_lowercase().contains("arrow"));
}

#[test]
fn a_pasted_picture_is_read_and_can_be_read_again_from_moved_corners() {
    let decoded = image::load_from_memory(&png()).unwrap().into_rgba8();
    let image = ColorImage::from_rgba_unmultiplied([decoded.width() as usize, decoded.height() as usize], &decoded);
    let mut window = Window::new();
    assert_eq!(window.send(Event::PasteImage(Arc::new(image))).clues(), INKALA);

    let from = window.keys(&[Key::Delete]).click("Move corners").control("Corner 1").rect().center();
    let to = from + vec2(8.0, 6.0);
    window.harness.hover_at(from);
    window.harness.drag_at(from);
    window.harness.hover_at(to);
    window.harness.drop_at(to);
    assert!(window.settle().control("Corner 1").rect().center().distance(to) < 1.0);
    window.control("Corner 1").focus();
    assert!(window.settle().keys(&[Key::ArrowLeft]).control("Corner 1").rect().center().x < to.x - 3.0);
    assert_eq!(window.click("Read the grid").clues(), INKALA);
}

#[test]
fn a_picture_with_no_grid_offers_the_corners_and_a_damaged_one_says_so() {
    let mut window = Window::with(EASY);
    window.send(Event::PasteImage(Arc::new(ColorImage::filled([300, 200], Color32::GRAY))));
    window.expect("Point out the grid").expect("Corner 4").keys(&[Key::Escape]);
    window.open("cut.png", &png()[..200]).expect("Could not open cut.png").expect("damaged").expect_no("..");
    assert_eq!(window.clues(), EASY);
}
