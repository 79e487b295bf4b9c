//! How often pictures are read exactly, and how long it takes from a file's bytes to the game.
//!
//! It draws its own pictures, and with `../shared` it also reads the real ones. An argument picks the sets whose title
//! holds it.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/picture/scene/mod.rs"]
mod scene;

use std::time::Instant;

use fastrand::Rng;
use image::{ImageFormat, Rgb, RgbImage};
use scene::{App, Camera, Case, Page, Scene, Tally, real};
use sudoku_calc::picture::{Picture, PictureError, Reading};
use sudoku_calc::solver::Deadline;

/// Seeds that no test uses.
const FIRST_SEED: u64 = 10_000;
const TWELVE_MEGAPIXELS: [u32; 2] = [4000, 3000];

fn main() {
    println!("{:32} pictures exact few doubts misleading doubtful       cells   clues     marks median worst (ms)", "");
    if common::shared_folder().is_some() {
        report("real photos", real::labelled("photos"));
        report("real screenshots", real::labelled("screenshots"));
        report("real photos, played", real::played("photo"));
        report("real screenshots, played", real::played("screenshot"));
        report("real pages of random digits", real::played("random digits"));
    } else {
        println!("The real pictures need ../shared.");
    }
    let (png, jpeg) = (ImageFormat::Png, ImageFormat::Jpeg);
    let large = |seed| Camera { size: TWELVE_MEGAPIXELS, ..Camera::new(seed) };
    report("drawn screenshots", drawn(210, png, |seed| App::new(seed).screenshot()));
    report("drawn screenshots, played", drawn(140, png, |seed| App::played(seed).screenshot()));
    report("drawn photos", drawn(100, jpeg, |seed| Page::new(seed).photo(&Camera::new(seed))));
    report("drawn photos, played", drawn(40, jpeg, |seed| Page::untidy(seed).photo(&Camera::new(seed))));
    report("drawn photos, played, 12 MP", drawn(6, jpeg, |seed| Page::untidy(seed).photo(&large(seed))));

    if is_wanted("noise") {
        let ([width, height], mut rng) = (TWELVE_MEGAPIXELS, Rng::with_seed(FIRST_SEED));
        let noise = Scene::of(RgbImage::from_fn(width, height, |_, _| Rgb([rng.u8(100..160); 3])));
        let (outcome, milliseconds) = timed(&noise.file(jpeg));
        assert_eq!(outcome, Err(PictureError::NoGrid));
        println!("12 MP of noise is refused in {milliseconds} ms");
    }
}

fn is_wanted(title: &str) -> bool {
    std::env::args().skip(1).find(|argument| !argument.starts_with('-')).is_none_or(|part| title.contains(&part))
}

fn drawn(count: u64, format: ImageFormat, draw: impl Fn(u64) -> Scene) -> impl Iterator<Item = Case> {
    (FIRST_SEED..FIRST_SEED + count).map(move |seed| {
        let scene = draw(seed);
        Case { name: format!("seed {seed}"), file: scene.file(format), truth: scene.truth }
    })
}

/// As both programs do it, with every grid of the page read.
fn timed(file: &[u8]) -> (Result<Reading, PictureError>, u128) {
    let start = Instant::now();
    let page = Picture::decode(file).and_then(|picture| picture.read_page(&Deadline::never()));
    let main = page.map(|mut page| page.readings.swap_remove(page.main));
    let outcome = main.and_then(|main| main.variant.map_or(Ok(main), |variant| Err(PictureError::Variant(variant))));
    (outcome, start.elapsed().as_millis())
}

fn report(title: &str, cases: impl Iterator<Item = Case>) {
    if !is_wanted(title) {
        return;
    }
    let (mut tally, mut times) = (Tally::default(), Vec::new());
    for case in cases {
        let (outcome, milliseconds) = timed(&case.file);
        tally.add(&case.name, &case.truth, &outcome);
        times.push(milliseconds);
    }
    times.sort_unstable();
    let Tally { pictures, exact, easily_checked, misleading, cells, clues, marks, .. } = &tally;
    let (doubtful, median, worst) = (tally.doubtful_per_picture(), times[times.len() / 2], times[times.len() - 1]);
    print!("{title:32} {pictures:8} {exact:5} {easily_checked:10} {misleading:10} {doubtful:8.2} ");
    println!("{cells:>11} {clues:>7} {marks:>9} {median:6} {worst:5}");
    tally.misses.iter().for_each(|miss| println!("    {miss}"));
}
