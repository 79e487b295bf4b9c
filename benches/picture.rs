//! How often pictures are read exactly, and how long it takes from a file's bytes to the game.
//!
//! It draws its own pictures, and with `../shared` it also reads the real ones. An argument picks the sets whose title
//! holds it. The held-back styles take their fonts from the folder `PICTURE_FONTS`, if that is set.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/picture/scene/mod.rs"]
mod scene;

use std::time::Instant;

use fastrand::Rng;
use image::{ImageFormat, Rgb, RgbImage};
use scene::{App, Camera, Case, Extra, Fonts, Kind, Page, Print, Scene, Setting, Style, Symbols, Tally, real};
use sudoku_calc::grid::Grid;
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

    variants();

    if is_wanted("noise") {
        let ([width, height], mut rng) = (TWELVE_MEGAPIXELS, Rng::with_seed(FIRST_SEED));
        let noise = Scene::of(RgbImage::from_fn(width, height, |_, _| Rgb([rng.u8(100..160); 3])));
        let (outcome, milliseconds) = timed(&noise.file(jpeg));
        assert_eq!(outcome, Err(PictureError::NoGrid));
        println!("12 MP of noise is refused in {milliseconds} ms");
    }
}

fn variants() {
    println!("\n{:32} pictures exact misleading  clues doubtful median worst (ms)", "");
    let print = |kind, side, style, seed| Print::new(Setting::new(kind, side, seed), style, seed);
    let one_of = |styles: &[Style], seed: u64| styles[seed as usize / 2 % styles.len()];
    report_variants("killers, tuned styles", 96, |seed| print(Kind::Killer, 9, one_of(&Style::TUNED, seed), seed));
    let fonts = other_fonts();
    report_variants("killers, held-back styles", 100, |seed| Print {
        fonts: fonts[seed as usize % fonts.len()],
        ..print(Kind::Killer, 9, one_of(&Style::HELD_BACK, seed), seed)
    });
    let styles = [Style::Walled, Style::Tinted, Style::App];
    report_variants("variant: a few cages", 12, |seed| {
        print(Kind::FewCages, 9, one_of(&Style::TUNED[..3], seed), seed)
    });
    report_variants("variant: small killers", 12, |seed| print(Kind::Killer, 6, one_of(&Style::TUNED, seed), seed));
    for (title, kind) in [("jigsaws", Kind::Jigsaw), ("diagonals", Kind::Diagonals), ("windoku", Kind::Windoku)] {
        report_variants(&format!("variant: {title}"), 24, |seed| print(kind, 9, one_of(&styles, seed), seed));
    }
    report_variants("variant: other sizes", 56, |seed| {
        let side = [4, 6, 8, 10, 12, 16, 16][seed as usize % 7];
        let symbols = [Symbols::Numbers, Symbols::OneToG, Symbols::ZeroToF, Symbols::Letters][seed as usize / 14 % 4];
        let print = print(Kind::Plain, side, one_of(&styles, seed), seed);
        Print { symbols: if side > 10 { symbols } else { Symbols::Numbers }, ..print }
    });
    report_variants("variant: further rules", 40, |seed| {
        let mut print = print(Kind::Plain, 9, Style::Walled, seed);
        // As in a real one, the clues are not enough without the rule.
        print.setting.clues =
            print.setting.clues.restricted_to(print.setting.clues.filled().iter().step_by(2).collect());
        print.entries = Grid::EMPTY;
        Print { extra: Some(Extra::ALL[seed as usize / 2 % 5]), ..print }
    });
}

/// The fonts in the folder `PICTURE_FONTS`, or else our own.
fn other_fonts() -> Vec<Fonts> {
    let Some(folder) = std::env::var_os("PICTURE_FONTS") else { return vec![Fonts::INTER] };
    let mut paths = Vec::from_iter(std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    paths.sort();
    let files = paths.iter().map(|path| &*std::fs::read(path).unwrap().leak());
    files.map(|file| Fonts { bold: file, regular: file }).collect()
}

/// Every second picture is a photo. An exact one has the right rules and digits, or says that it shows a further rule.
fn report_variants(title: &str, count: u64, print: impl Fn(u64) -> Print) {
    if !is_wanted(title) {
        return;
    }
    let (mut exact, mut misleading, mut clues, mut doubtful) = (0, 0, 0, 0);
    let (mut times, mut misses) = (Vec::new(), Vec::new());
    for seed in FIRST_SEED..FIRST_SEED + count {
        let print = print(seed);
        let (scene, format) = match seed % 2 {
            0 => (print.screenshot(Rng::with_seed(seed).u16(430..900).into()), ImageFormat::Png),
            _ => (print.photo(&Camera::close(seed)), ImageFormat::Jpeg),
        };
        let (outcome, milliseconds) = timed(&scene.file(format));
        times.push(milliseconds);
        let miss = match outcome {
            Ok(Reading { puzzle, doubtful: digits, doubtful_rules: rules, remarks, .. }) => {
                let wrong = puzzle.shown().differences(&scene.truth.digits);
                let has_rules =
                    puzzle.rules == print.setting.rules && puzzle.has_unread_rules() == print.extra.is_some();
                let is_told = !(digits | rules).is_empty() || !remarks.is_empty() || puzzle.has_unread_rules();
                let is_exact = has_rules && wrong.is_empty();
                exact += usize::from(is_exact);
                misleading += usize::from(!is_exact && !is_told);
                clues += usize::from(puzzle.clues == print.setting.clues);
                doubtful += if is_exact { (digits | rules).len() } else { 0 };
                let misplaced = puzzle.clues.differences(&print.setting.clues);
                misses.extend(
                    (is_exact && !misplaced.is_empty())
                        .then(|| format!("seed {seed}, {:?}: clue or not {misplaced:?}", print.style)),
                );
                (!is_exact)
                    .then(|| format!("rules right {has_rules}, wrong digits {wrong:?}, doubts {:?}", digits | rules))
            }
            Err(error) => Some(error.to_string()),
        };
        misses.extend(miss.map(|miss| format!("seed {seed}, {:?}: {miss}", print.style)));
    }
    times.sort_unstable();
    let (doubtful, median, worst) = (doubtful as f64 / exact as f64, times[times.len() / 2], times[times.len() - 1]);
    println!("{title:32} {count:8} {exact:5} {misleading:10} {clues:6} {doubtful:8.2} {median:6} {worst:5}");
    misses.iter().for_each(|miss| println!("    {miss}"));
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
    (page.map(|mut page| page.readings.swap_remove(page.main)), start.elapsed().as_millis())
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
