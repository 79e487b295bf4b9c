//! The corners and the straightened picture, and reading from corners that a person gives.

use fastrand::Rng;
use image::{DynamicImage, RgbaImage, imageops};
use sudoku_calc::grid::{CellSet, Grid};
use sudoku_calc::picture::{PictureError, Point};
use sudoku_calc::solver::Deadline;

use crate::scene::{App, Camera, Device, Page, Ruling, Scene};

fn phone(ruling: Ruling) -> App {
    App { ruling, device: Device::Phone, cell: 50.0, ..App::new(3) }
}

fn corners_of(app: &App) -> [Point; 4] {
    [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)].map(|(x, y)| app.at(x, y)).map(|(x, y)| Point::new(x, y))
}

fn assert_near(found: [Point; 4], expected: [Point; 4], slack: f32) {
    let is_near = |(a, b): (&Point, Point)| (a.x - b.x).hypot(a.y - b.y) < slack;
    assert!(found.iter().zip(expected).all(is_near), "{found:?} is not {expected:?}");
}

#[test]
fn corners_start_at_the_top_left_of_the_digits() {
    let app = phone(Ruling::Lines);
    let scene = app.screenshot();
    assert_near(scene.read().unwrap().corners, corners_of(&app), 3.0);
    let turned = corners_of(&app).map(|corner| Point::new(scene.image.height() as f32 - corner.y, corner.x));
    assert_near(Scene::of(imageops::rotate90(&scene.image)).read().unwrap().corners, turned, 3.0);
}

#[test]
fn the_straightened_picture_is_the_upright_grid_from_edge_to_edge() {
    let scene = Page::new(5).photo(&Camera { roll: 0.4, ..Camera::new(5) });
    let straightened = scene.read().unwrap().straightened;
    let [width, height] = straightened.size.map(|side| side as u32);
    let image = DynamicImage::from(RgbaImage::from_raw(width, height, straightened.rgba).unwrap());
    let again = Scene::of(image.into_rgb8()).read().unwrap();
    assert_eq!(again.puzzle.shown(), scene.truth.digits);
    let side = width as f32;
    assert_near(
        again.corners,
        [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)].map(|(x, y)| Point::new(x, y)),
        12.0,
    );
}

#[test]
fn rough_corners_in_any_order_are_enough() {
    let mut rng = Rng::with_seed(1);
    let photos = (0..3).map(|seed| Page::new(seed).photo(&Camera::new(seed)));
    for scene in photos.chain([Ruling::Tiles, Ruling::BoxLines].map(|ruling| phone(ruling).screenshot())) {
        let exact = scene.read().unwrap().corners;
        let cell = (exact[0].x - exact[2].x).hypot(exact[0].y - exact[2].y) / 12.7;
        let mut rough = exact.map(|at| Point::new(at.x + (rng.f32() - 0.5) * cell, at.y + (rng.f32() - 0.5) * cell));
        rng.shuffle(&mut rough);
        let reading = scene.picture().read_within(rough, &Deadline::never()).unwrap();
        assert_eq!(reading.puzzle.shown(), scene.truth.digits);
        assert_near(reading.corners, exact, 0.3 * cell);
    }
}

#[test]
fn corners_reach_a_grid_that_is_not_found() {
    let app = phone(Ruling::BoxLines);
    let clues = app.clues.restricted_to(app.clues.filled().iter().step_by(6).collect());
    let app = App { clues, entries: Grid::EMPTY, marked: CellSet::EMPTY, selected: None, ..app };
    let picture = app.screenshot().picture();
    assert_eq!(picture.read(&Deadline::never()), Err(PictureError::NoGrid));
    assert_eq!(picture.read_within(corners_of(&app), &Deadline::never()).unwrap().puzzle.shown(), clues);
}

#[test]
fn corners_that_enclose_nothing_are_refused() {
    let picture = phone(Ruling::Lines).screenshot().picture();
    let shapes = [
        [(50.0, 50.0); 4],
        [(0.0, 0.0), (100.0, 100.0), (200.0, 200.0), (300.0, 300.0)],
        [(0.0, 0.0), (400.0, 0.0), (400.0, 0.0), (0.0, 400.0)],
        [(0.0, 0.0), (400.0, 0.0), (100.0, 100.0), (0.0, 400.0)],
        [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)],
        [(-900.0, 0.0), (-500.0, 0.0), (-500.0, 400.0), (-900.0, 400.0)],
        [(0.0, 0.0), (400.0, 0.0), (f32::NAN, 400.0), (0.0, 400.0)],
        [(0.0, 0.0), (400.0, 0.0), (f32::INFINITY, f32::MAX), (0.0, 400.0)],
    ];
    for shape in shapes {
        let outcome = picture.read_within(shape.map(|(x, y)| Point::new(x, y)), &Deadline::never());
        assert_eq!(outcome, Err(PictureError::BadCorners), "{shape:?}");
    }
}

#[test]
fn any_corners_give_a_reading_or_a_refusal() {
    let picture = App { cell: 24.0, ..phone(Ruling::Lines) }.screenshot().picture();
    let mut rng = Rng::with_seed(2);
    for reach in [300.0, 3e3, 3e6, 3e30].repeat(5) {
        let corners =
            [(); 4].map(|()| Point::new(110.0 + (rng.f32() - 0.5) * reach, 200.0 + (rng.f32() - 0.5) * reach));
        let outcome = picture.read_within(corners, &Deadline::never());
        assert!(matches!(outcome, Ok(_) | Err(PictureError::BadCorners)), "{corners:?}");
    }
}
