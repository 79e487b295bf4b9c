//! How often pictures are read exactly, and how long it takes from a file's bytes to the grid.
//!
//! It draws its own pictures, and with `../shared` it also reads the real ones.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/picture/scene/mod.rs"]
mod scene;

use std::fs;
use std::time::Instant;

use fastrand::Rng;
use image::{ImageFormat, Rgb, RgbImage};
use scene::{App, Camera, Page, Scene, Tally};
use sudoku_calc::grid::{CellSet, Grid};
use sudoku_calc::picture::{Picture, PictureError, Reading};
use sudoku_calc::solver::Deadline;

/// Seeds that no test uses.
const FIRST_SEED: u64 = 10_000;
const TWELVE_MEGAPIXELS: [u32; 2] = [4000, 3000];

struct Case {
    name: String,
    file: Vec<u8>,
    grid: Grid,
    handwritten: CellSet,
}

fn main() {
    println!("{:26} pictures  exact  misleading  doubtful  median  worst (ms)", "");
    if common::shared_folder().is_some() {
        report("real photos", real("photos"));
        report("real screenshots", real("screenshots"));
    } else {
        println!("The real pictures need ../shared.");
    }
    let photo = |seed, size| Page::new(seed).photo(&Camera { size, ..Camera::new(seed) });
    report("drawn screenshots", drawn(210, ImageFormat::Png, |seed| App::new(seed).screenshot()));
    report("drawn photos", drawn(100, ImageFormat::Jpeg, |seed| Page::new(seed).photo(&Camera::new(seed))));
    report("drawn photos, 12 MP", drawn(5, ImageFormat::Jpeg, |seed| photo(seed, TWELVE_MEGAPIXELS)));
    report(
        "drawn photos, handwriting",
        drawn(40, ImageFormat::Jpeg, |seed| Page::half_solved(seed).photo(&Camera::new(seed))),
    );

    let [width, height] = TWELVE_MEGAPIXELS;
    let mut rng = Rng::with_seed(FIRST_SEED);
    let noise = Scene::of(RgbImage::from_fn(width, height, |_, _| Rgb([rng.u8(100..160); 3])));
    let (outcome, milliseconds) = timed(&noise.file(ImageFormat::Jpeg));
    assert_eq!(outcome, Err(PictureError::NoGrid));
    println!("12 MP of noise is refused in {milliseconds} ms");
}

fn real(folder: &str) -> impl Iterator<Item = Case> {
    common::shared_table("pictures/LABELS.tsv").into_iter().filter(move |row| row[0].starts_with(folder)).map(|row| {
        let file = fs::read(common::shared("pictures").join(&row[0])).unwrap();
        Case { name: row[0].clone(), file, grid: common::grid(&row[1]), handwritten: CellSet::EMPTY }
    })
}

fn drawn(count: u64, format: ImageFormat, draw: impl Fn(u64) -> Scene) -> impl Iterator<Item = Case> {
    (FIRST_SEED..FIRST_SEED + count).map(move |seed| {
        let scene = draw(seed);
        Case {
            name: format!("seed {seed}"),
            file: scene.file(format),
            grid: scene.grid,
            handwritten: scene.handwritten,
        }
    })
}

fn timed(file: &[u8]) -> (Result<Reading, PictureError>, u128) {
    let start = Instant::now();
    let outcome = Picture::decode(file).and_then(|picture| picture.read(&Deadline::never()));
    (outcome, start.elapsed().as_millis())
}

fn report(title: &str, cases: impl Iterator<Item = Case>) {
    let (mut tally, mut times, mut written, mut marked) = (Tally::default(), Vec::new(), 0, 0);
    for case in cases {
        let (outcome, milliseconds) = timed(&case.file);
        tally.add(&case.name, &case.grid, &outcome);
        times.push(milliseconds);
        written += case.handwritten.len();
        marked += outcome.map_or(0, |reading| (reading.doubtful & case.handwritten).len());
    }
    times.sort_unstable();
    let (Tally { pictures, exact, misleading, .. }, doubtful) = (&tally, tally.doubtful_per_picture());
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{title:26} {pictures:8} {exact:6} {misleading:11} {doubtful:9.2} {median:7} {worst:6}");
    if written > 0 {
        println!("    {marked} of {written} handwritten cells are marked doubtful");
    }
    tally.misses.iter().for_each(|miss| println!("    {miss}"));
}
