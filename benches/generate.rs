//! How long it takes on one thread to make, change and compare puzzles.
//!
//! The argument `classics` or `kinds` runs that part alone.

#[path = "../tests/common/mod.rs"]
mod common;

use std::hint::black_box;
use std::time::{Duration, Instant};

use sudoku_calc::clues;
use sudoku_calc::explain::{Level, Technique};
use sudoku_calc::generate::{Aim, Generator, Kind, LEVELS, PATIENCE, Series, Variant};
use sudoku_calc::grid::{Cell, CellSet, Grid, Size, Symmetry};
use sudoku_calc::select::MinimalForm;
use sudoku_calc::solver::{Deadline, solve};

/// A try that takes longer counts as a failure.
const TIMEOUT: Duration = Duration::from_secs(5);

/// Prints the times of `work` on each item. It gives a puzzle, unless it fails.
fn row<T>(name: &str, items: impl IntoIterator<Item = T>, work: impl Fn(T, &Deadline) -> Option<Grid>) {
    let (mut times, mut made) = (Vec::new(), Vec::new());
    for item in items {
        let start = Instant::now();
        made.extend(work(item, &Deadline::after(TIMEOUT)).map(|puzzle| puzzle.filled().len()));
        times.push(start.elapsed().as_secs_f64() * 1e3);
    }
    times.sort_by(f64::total_cmp);
    let (count, clues) = (times.len(), made.iter().sum::<usize>() as f64 / made.len() as f64);
    let (mean, over_a_second) =
        (times.iter().sum::<f64>() / count as f64, times.iter().filter(|&&time| time > 1e3).count());
    let (median, worst, failed) = (times[count / 2], times[count - 1], count - made.len());
    println!("{name:32} {count:5} {clues:6.1} {median:8.2} {mean:8.2} {worst:8.1} {over_a_second:6} {failed:6}");
}

fn series(name: &str, generator: Generator, count: u64) {
    row(name, 0..count, |number, deadline| generator.puzzle(number, deadline));
}

fn made(level: Level) -> impl Iterator<Item = Grid> {
    (0..).filter_map(move |number| Generator::new(level, 1).puzzle(number, &Deadline::never()))
}

/// Random pairs of cells that are opposite each other.
fn random_pattern(cells: usize, rng: &mut fastrand::Rng) -> CellSet {
    let first_half = rng.choose_multiple(0..40, cells / 2).into_iter();
    first_half.flat_map(|index| [index, 80 - index]).filter_map(Cell::from_index).collect()
}

fn main() {
    let parts = Vec::from_iter(std::env::args().skip(1).filter(|argument| !argument.starts_with('-')));
    println!("{:32} tries  clues   median     mean    worst   >1 s failed (ms)", "");
    for (name, run) in [("classics", classics as fn()), ("kinds", kinds)] {
        if parts.is_empty() || parts.iter().any(|part| part == name) {
            run();
        }
    }
}

/// Every rule in every size at every level. Here a try fails only after a minute.
fn kinds() {
    for kind in Variant::ALL.iter().flat_map(|&variant| Size::all().map(move |size| Kind { variant, size })) {
        let count = if kind.size <= Size::CLASSIC { 10 } else { 3 };
        for level in LEVELS {
            let Ok(series) = Series::new(Generator::new(level, 1), &[kind], count) else { continue };
            let make = |number, _: &Deadline| series.puzzle(number, &Deadline::after(PATIENCE)).map(|made| made.clues);
            row(&format!("{} {}", kind.message(), level.name()), 0..count, make);
        }
    }
}

fn classics() {
    for level in LEVELS {
        for &symmetry in Symmetry::ALL {
            let count = if symmetry == Symmetry::default() { 200 } else { 30 };
            series(
                &format!("{} {}", level.name(), symmetry.name()),
                Generator::new(level, 1).symmetry(symmetry),
                count,
            );
        }
    }
    let aiming_at = |aim: Aim| Generator::aiming_at(aim, 1).expect("the aim is possible");
    for range in ["4.0-6.2", "6.5-7.2", "8.5-8.9"] {
        series(&format!("rating {range}"), aiming_at(Aim::Rating(range.parse().expect("it is a range"))), 20);
    }
    for technique in [Technique::NakedPair, Technique::XWing, Technique::Skyscraper, Technique::Swordfish] {
        series(technique.name(), aiming_at(Aim::Technique(technique)), 10);
    }

    let mut rng = fastrand::Rng::with_seed(1);
    let fill = |generator: Generator, deadline: &Deadline| generator.puzzle(0, deadline);
    let possible = |pattern: CellSet| aiming_at(Aim::Any).pattern(pattern).ok();
    let of_puzzles = made(Level::Hard).map(|puzzle| puzzle.filled()).filter(|cells| cells.len() == 24);
    row("patterns of puzzles, 24 cells", of_puzzles.filter_map(possible).take(40), fill);
    for cells in [24, 28] {
        let patterns = std::iter::repeat_with(|| random_pattern(cells, &mut rng));
        row(&format!("random patterns, {cells} cells"), patterns.filter_map(possible).take(30), fill);
    }

    let easy = Vec::from_iter(made(Level::Easy).take(200));
    row("spare clues", &easy, |puzzle, deadline| Some(puzzle.restricted_to(clues::spare(puzzle, deadline).ok()?)));
    row("minimise", &easy, |puzzle, deadline| clues::minimise(puzzle, Symmetry::None, deadline).ok());
    row("minimise, symmetric", &easy, |puzzle, deadline| clues::minimise(puzzle, Symmetry::HalfTurn, deadline).ok());
    for kept in [0, 20] {
        let thinned = easy[..20].iter().map(|puzzle| {
            puzzle.restricted_to(rng.choose_multiple(puzzle.filled().iter(), kept).into_iter().collect())
        });
        row(&format!("add clues to {kept}"), thinned, |grid, deadline| {
            clues::make_unique(&grid, &Grid::EMPTY, deadline).ok()
        });
    }

    let full = Vec::from_iter(easy.iter().filter_map(|puzzle| solve(puzzle).solution));
    let published = common::shared_folder().into_iter().flat_map(|_| ["17-clue", "hardest-11plus"]);
    let published = published.map(|name| (name, common::shared_puzzles(&format!("puzzles/{name}.txt"))));
    for (name, grids) in published.chain([("easy", easy), ("full grids", full)]) {
        let start = Instant::now();
        black_box(grids.iter().map(MinimalForm::of).max());
        println!("minimal forms of {name}: {:.0} a second", grids.len() as f64 / start.elapsed().as_secs_f64());
    }
}
