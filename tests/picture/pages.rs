//! Pages with several grids.

use fastrand::Rng;
use image::imageops;
use sudoku_calc::grid::Grid;
use sudoku_calc::picture::{MAX_GRIDS, PictureError};
use sudoku_calc::solver::Deadline;

use crate::scene::{Book, Scene, puzzle};

/// A page with so many puzzles across and down, and their clues in reading order.
fn booklet(across: u8, down: u8, unit: f32) -> (Scene, Vec<Grid>) {
    let (rng, cell) = (&mut Rng::with_seed(across.into()), 2.0 / f32::from(across.max(down)));
    let (mut book, mut grids) = (Book::new(unit), Vec::new());
    for (row, column) in (0..down).flat_map(|row| (0..across).map(move |column| (row, column))) {
        let clues = puzzle(rng).0;
        book = book.puzzle((0.6 + f32::from(column) * 10.3 * cell, 0.6 + f32::from(row) * 10.3 * cell), cell, &clues);
        grids.push(clues);
    }
    (Scene::of(book.into_image()), grids)
}

fn clues_in(scene: &Scene) -> Vec<Grid> {
    scene.picture().read_page(&Deadline::never()).unwrap().readings.iter().map(|reading| reading.puzzle.clues).collect()
}

#[test]
fn several_puzzles_come_in_reading_order_however_the_page_lies() {
    let (scene, grids) = booklet(2, 3, 50.0);
    assert_eq!(clues_in(&scene), grids);
    assert_eq!(clues_in(&Scene::of(imageops::rotate90(&scene.image))), grids);
}

#[test]
fn a_smaller_neighbour_is_read_but_is_not_the_subject() {
    let (clues, yesterday) = puzzle(&mut Rng::with_seed(1));
    let book = Book::new(50.0).puzzle((0.5, 6.0), 0.5, &yesterday).puzzle((6.0, 6.0), 1.0, &clues);
    let scene = Scene::of(book.puzzle((16.0, 6.0), 0.5, &Grid::EMPTY).into_image());
    let page = scene.picture().read_page(&Deadline::never()).unwrap();
    assert_eq!(
        (page.readings.len(), page.readings[0].puzzle.shown(), page.main, page.has_subject),
        (2, yesterday, 1, true)
    );
    assert_eq!(scene.digits(), clues);
}

#[test]
fn a_tiny_neighbour_on_a_large_plain_page_is_read() {
    let (large, tiny) = (booklet(1, 1, 50.0), booklet(1, 1, 12.0));
    let mut page = image::RgbImage::from_pixel(3600, 1500, large.0.image[(0, 0)]);
    imageops::replace(&mut page, &large.0.image, 0, 0);
    imageops::replace(&mut page, &tiny.0.image, 2000, 300);
    assert_eq!(clues_in(&Scene::of(page)), [large.1, tiny.1].concat());
}

#[test]
#[ignore = "slow"]
fn more_grids_than_the_limit_are_not_dropped_without_a_word() {
    let page = booklet(5, 5, 70.0).0.picture().read_page(&Deadline::never()).unwrap();
    assert_eq!(page.readings.len(), MAX_GRIDS);
    assert!(page.remarks[0].to_string().contains("more than 20 grids"), "{:?}", page.remarks);
}

#[test]
fn a_grid_that_is_too_large_is_refused() {
    let rng = &mut Rng::with_seed(1);
    let label = |_, _| if rng.f32() < 0.45 { rng.u8(1..=25).to_string() } else { String::new() };
    let page = Book::new(60.0).grid((0.5, 0.5), 0.8, [5, 5], label);
    assert_eq!(Scene::of(page.into_image()).read(), Err(PictureError::OtherSize(25)));
}
