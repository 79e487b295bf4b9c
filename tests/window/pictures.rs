//! Pictures: opened, pasted, reviewed, and with the corners placed by hand.

use std::sync::Arc;

use eframe::egui::{Color32, ColorImage, Event, Key, vec2};
use sudoku_calc::format::Puzzle;
use sudoku_calc::print::{self, Format, Options};

use crate::common::{EASY, EASY_SOLVED, INKALA, grid};
use crate::driver::{CTRL, Window};
use crate::scene::{Book, Outline, Scene};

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
    assert_eq!(window.expect_no("all are clues").clues(), EASY);
    window.click("Am I right so far?").expect("every digit is right");
}

#[test]
fn where_nothing_tells_the_digits_apart_the_window_says_so_and_lets_them_be_marked() {
    let mut window = Window::new();
    window.open("photo.png", png()).expect("all are clues").expect_no("Am I right so far?");
    window.click("Mark my digits").expect("Which digits are clues?").expect("straightened");
}

#[test]
fn another_size_is_refused_and_a_variant_opens_only_when_asked() {
    let file = |book: Book| Scene::of(book.into_image()).file(image::ImageFormat::Png);
    let label =
        |x: u8, y: u8| if (x + 2 * y).is_multiple_of(3) { (1 + (x * 5 + y) % 12).to_string() } else { String::new() };
    let mut window = Window::with(EASY);
    window.open("large.png", file(Book::new(36.0).grid((4.0, 4.0), 1.0, [4, 3], label)));
    window.expect("12 × 12 cells").expect_no("Point out the grid");
    let jigsaw = Book::new(40.0).jigsaw(&grid(INKALA), Outline::Lines, &mut fastrand::Rng::with_seed(0));
    assert_eq!(window.open("jigsaw.png", file(jigsaw)).expect("looks like a jigsaw sudoku").clues(), EASY);
    assert_eq!(window.click("Open the digits all the same").expect("classic rules alone").clues(), INKALA);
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
