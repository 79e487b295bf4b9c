//! Pages with several grids, and grids that are no classic 9×9 puzzle.

use fastrand::Rng;
use image::imageops;
use sudoku_calc::grid::Grid;
use sudoku_calc::picture::{MAX_GRIDS, PictureError, Variant};
use sudoku_calc::solver::Deadline;

use crate::scene::{Book, Camera, Outline, Scene, puzzle};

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

/// The page as a screenshot, and as a photo.
fn views(seed: u64, print: impl Fn(Book) -> Book) -> [Scene; 2] {
    let camera = Camera::careful(seed);
    [print(Book::new(50.0)).into_image(), camera.photo(seed, |unit| print(Book::new(unit)).into_image())].map(Scene::of)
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
    assert_eq!((page.readings.len(), page.readings[0].grid, page.main, page.has_subject), (2, yesterday, 1, true));
    assert_eq!(scene.read().unwrap().grid, clues);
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
fn other_sizes_are_refused() {
    for (seed, boxes) in (0..).zip([[4, 4], [4, 3], [4, 2], [3, 2]]) {
        let side = boxes[0] * boxes[1];
        let print = |book: Book| {
            let rng = &mut Rng::with_seed(seed);
            let label = |_, _| if rng.f32() < 0.45 { rng.u8(1..=side).to_string() } else { String::new() };
            book.grid((5.5, 5.5), 10.0 / f32::from(side), boxes, label)
        };
        for scene in views(seed, print) {
            assert_eq!(scene.read(), Err(PictureError::OtherSize(side.into())));
        }
    }
}

#[test]
fn killers_are_named_with_givens_or_without() {
    for (seed, outline, has_givens) in
        [(0, Outline::Lines, false), (1, Outline::Lines, true), (2, Outline::Tints, false)]
    {
        let (clues, solution) = puzzle(&mut Rng::with_seed(seed));
        let clues = if has_givens { clues } else { Grid::EMPTY };
        for scene in views(seed, |book| book.killer(&clues, &solution, outline, &mut Rng::with_seed(seed))) {
            assert_eq!(scene.read(), Err(PictureError::Variant(Variant::Killer)), "seed {seed}");
        }
    }
}

#[test]
fn jigsaws_are_named_and_their_digits_can_still_be_had() {
    for (seed, outline) in [(0, Outline::Lines), (1, Outline::Lines), (2, Outline::Tints)] {
        // Like a real jigsaw's, these clues have no single solution by the classic rules.
        let clues = puzzle(&mut Rng::with_seed(seed)).0;
        let clues = clues.restricted_to(clues.filled().iter().skip(5).collect());
        for scene in views(seed, |book| book.jigsaw(&clues, outline, &mut Rng::with_seed(seed))) {
            let page = scene.picture().read_page(&Deadline::never()).unwrap();
            assert_eq!(
                (page.readings[0].variant, page.readings[0].grid),
                (Some(Variant::Jigsaw), clues),
                "seed {seed}"
            );
        }
    }
}
