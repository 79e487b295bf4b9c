//! Screenshots in many styles, and pictures that only look a little like one.

use fastrand::Rng;
use image::{Rgb, RgbImage, imageops};
use sudoku_calc::format::Puzzle;
use sudoku_calc::grid::{Cell, CellSet, Digit, Grid};
use sudoku_calc::picture::{Picture, PictureError};
use sudoku_calc::print::{Format, Options, export};
use sudoku_calc::solver::{Cancel, Deadline};

use crate::common::{EASY, EASY_SOLVED, INKALA, grid};
use crate::scene::{App, Device, Fonts, Ruling, Scene, Sheet, Tally};

const WHITE: [u8; 3] = [255; 3];
const BLACK: [u8; 3] = [0; 3];

fn tally(seeds: std::ops::Range<u64>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let scene = App::new(seed).screenshot();
        tally.add(&format!("seed {seed}"), &scene.truth, &scene.read());
    }
    tally
}

/// A plain app that shows `clues` and nothing else.
fn showing(clues: Grid, ruling: Ruling) -> App {
    App {
        clues,
        entries: Grid::EMPTY,
        marked: CellSet::EMPTY,
        ruling,
        device: Device::Phone,
        cell: 48.0,
        ..App::new(1)
    }
}

/// A table of `count` by `count` square cells, with thin lines.
fn table(count: u8) -> Sheet {
    let side = f32::from(count + 2) * 40.0;
    let mut sheet = Sheet::new(side, side, WHITE);
    sheet.rule((40.0, 40.0), 40.0, count, &Vec::from_iter(0..=count), 1.0, BLACK);
    sheet
}

#[test]
fn every_ruling_is_read() {
    let tally = tally(0..14);
    assert_eq!(tally.exact, 14, "{tally:#?}");
    assert!(tally.doubtful_per_picture() <= 1.0, "{tally:#?}");
}

#[test]
#[ignore = "slow"]
fn many_apps_are_read() {
    let tally = tally(100..170);
    assert!(tally.exact >= 68 && tally.misleading <= 1 && tally.doubtful_per_picture() <= 1.0, "{tally:#?}");
}

#[test]
fn empty_and_full_grids_are_read() {
    for clues in [Grid::EMPTY, Grid::EMPTY.with(Cell::LAST, grid(EASY).get(Cell::LAST)), grid(EASY_SOLVED)] {
        for ruling in [Ruling::NoBorder, Ruling::Tiles] {
            assert_eq!(
                showing(clues, ruling).screenshot().read().map(|reading| reading.puzzle.shown()),
                Ok(clues),
                "{ruling:?}"
            );
        }
    }
}

#[test]
fn box_lines_place_a_grid_whose_outer_cells_are_empty() {
    let inner = Cell::all().filter(|cell| cell.row() > 0 && cell.column() < 8).collect();
    let clues = grid(EASY).restricted_to(inner);
    assert_eq!(showing(clues, Ruling::BoxLines).screenshot().digits(), clues);
}

#[test]
fn a_keypad_in_line_with_the_cells_does_not_shift_a_grid_without_lines() {
    for (ruling, keypad_gap) in [Ruling::BoxLines, Ruling::ShadedBoxes, Ruling::Discs]
        .into_iter()
        .flat_map(|ruling| [(ruling, 0.0), (ruling, 1.0)])
    {
        let app = App { keypad_gap, ..showing(grid(INKALA), ruling) };
        assert_eq!(app.screenshot().digits(), app.clues, "{ruling:?} {keypad_gap}");
    }
}

#[test]
fn pencil_marks_are_not_clues_even_alone_in_the_middle() {
    let solution = grid(EASY_SOLVED);
    let fives = solution.cells_with(Digit::new(5).unwrap());
    for clues in [grid(INKALA), solution.restricted_to(!fives)] {
        let app = App { marked: CellSet::ALL, ..showing(clues, Ruling::Lines) };
        assert_eq!(app.screenshot().digits(), clues);
    }
}

#[test]
fn a_players_mistake_is_kept() {
    // The first clashes with a clue; the second only leaves no solution. Either could be mended by one change.
    for mistake in ["535", "531"] {
        let clues = grid(&format!("{mistake}{}", &EASY[3..]));
        let reading = showing(clues, Ruling::Lines).screenshot().read().unwrap();
        assert_eq!(reading.puzzle.shown(), clues);
        assert!(!reading.doubtful.contains(Cell::new(0, 2).unwrap()));
    }
}

#[test]
fn our_own_printout_is_read() {
    let png = export(&Puzzle::from(grid(INKALA)), Format::Png, &Options::default()).unwrap();
    let reading = Picture::decode(&png).unwrap().read(&Deadline::never()).unwrap();
    assert_eq!((reading.puzzle.shown(), reading.doubtful), (grid(INKALA), CellSet::EMPTY));
}

#[test]
fn a_puzzle_in_a_spreadsheet_is_told_from_the_cells_round_it() {
    let mut sheet = table(16);
    sheet.rule((160.0, 120.0), 40.0, 9, &[0, 3, 6, 9], 2.5, BLACK);
    for (cell, digit) in grid(EASY).digits() {
        let middle = (180.0 + 40.0 * cell.column() as f32, 140.0 + 40.0 * cell.row() as f32);
        sheet.text(&digit.to_string(), Fonts::INTER.regular, middle, 16.0, BLACK);
    }
    assert_eq!(Scene::of(sheet.into_image()).digits(), grid(EASY));
}

#[test]
fn cells_that_are_covered_or_cut_off_are_doubtful() {
    let app = App { device: Device::Cropped, selected: None, ..showing(grid(EASY), Ruling::Lines) };
    let mut image = app.screenshot().image;
    imageops::replace(&mut image, &RgbImage::from_pixel(120, 120, Rgb([200, 150, 130])), 36, 276);
    // Turned, to show that the marks turn with the grid.
    let image = imageops::rotate90(&imageops::crop_imm(&image, 0, 0, 9 * 48 - 26, 9 * 48).to_image());
    let reading = Scene::of(image).read().unwrap();
    let lost = reading.puzzle.shown().differences(&grid(EASY));
    assert!(lost.contains(Cell::new(6, 1).unwrap()) && lost.is_subset(reading.doubtful), "{lost:?} {reading:?}");
    assert!(reading.doubtful.len() < 25, "{reading:?}");
}

#[test]
fn other_pictures_have_no_grid() {
    let mut rng = Rng::with_seed(1);
    let whole = App { device: Device::Desktop, ..showing(grid(EASY), Ruling::Lines) }.screenshot().image;
    let pictures = [
        ("one pixel", RgbImage::new(1, 1)),
        ("a strip", RgbImage::from_fn(5000, 2, |x, _| Rgb([x as u8; 3]))),
        ("a plain colour", RgbImage::from_pixel(640, 480, Rgb(WHITE))),
        ("noise", RgbImage::from_fn(400, 300, |_, _| Rgb([rng.u8(..); 3]))),
        ("a chessboard", RgbImage::from_fn(400, 400, |x, y| Rgb([(x / 50 + y / 50) as u8 % 2 * 200; 3]))),
        ("a keypad and text", imageops::crop_imm(&whole, 660, 0, 700, 700).to_image()),
        ("six by six", table(6).into_image()),
        ("eight by eight", table(8).into_image()),
        ("graph paper", table(14).into_image()),
    ];
    for (name, image) in pictures {
        assert_eq!(Scene::of(image).read(), Err(PictureError::NoGrid), "{name}");
    }
}

#[test]
fn reading_can_be_cancelled() {
    let cancel = Cancel::default();
    cancel.cancel();
    let picture = App::new(1).screenshot().picture();
    assert_eq!(picture.read(&Deadline::never().or_cancel(&cancel)), Err(PictureError::Stopped));
}
