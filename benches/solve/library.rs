//! Calls into the library, with the grids already in memory.

use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use rayon::{ThreadPoolBuildError, ThreadPoolBuilder};
use sudoku_calc::grid::Grid;
use sudoku_calc::solver::{Backend, Batch, Deadline, Engine, Progress, count_in_parallel, solve};

use crate::common::{INKALA, grid};
use crate::random;
use crate::sets::Set;

/// The best time of `runs` runs, in microseconds.
fn microseconds<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e6
    };
    (0..runs).map(time).fold(f64::INFINITY, f64::min)
}

pub fn back_ends(sets: &[Set]) {
    const GRIDS: usize = 8192;
    println!("\nIn memory, µs a puzzle, best of 3, stopping at two solutions\n");
    println!("| set | back end | batch of {GRIDS} | batches of 256 | one at a time |\n|---|---|---|---|---|");
    for set in sets {
        let grids = Vec::from_iter(set.sample(GRIDS).iter().filter_map(Grid::classic));
        for &backend in Backend::ALL {
            let Ok(batch) = Batch::new(2).backend(backend) else { continue };
            let [whole, small, single] = [GRIDS, 256, 1].map(|size| {
                microseconds(3, || grids.chunks(size).flat_map(|chunk| batch.count(chunk)).count()) / GRIDS as f64
            });
            println!("| {} | {} | {whole:.2} | {small:.2} | {single:.2} |", set.name, backend.name());
        }
    }
}

pub fn sparse_grids() {
    const GRIDS: usize = 1_000_000;
    let mut rng = Rng::with_seed(1);
    let (mut total, mut slowest) = (0.0, (0.0, Grid::EMPTY));
    for grid in (0..GRIDS).map(|_| random::sparse(&mut rng, 0..=30)) {
        let mut time = microseconds(1, || solve(&grid));
        if time > slowest.0 {
            // A slow grid is slow again; a pause of the system is not.
            time = microseconds(3, || solve(&grid));
        }
        total += time;
        if time > slowest.0 {
            slowest = (time, grid);
        }
    }
    let (time, grid) = slowest;
    println!("\n{GRIDS} random grids of 0 to 30 clues, one at a time: {:.1} µs on average", total / GRIDS as f64);
    println!("The slowest took {:.2} ms and {} guesses: {grid}", time / 1e3, solve(&grid).guesses);
}

pub fn listing() -> Result<(), ThreadPoolBuildError> {
    const LIMIT: u64 = 10_000_000;
    println!("\nListing {LIMIT} solutions of the empty grid, best of 3\n");
    println!("| threads | million solutions a second |\n|---|---|");
    for threads in [1, 2] {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build()?;
        let count = || count_in_parallel(&Grid::EMPTY, LIMIT, &Deadline::never(), &Progress::default());
        println!("| {threads} | {:.1} |", LIMIT as f64 / microseconds(3, || pool.install(count)));
    }
    Ok(())
}

pub fn engines(sets: &[Set]) {
    const GRIDS: usize = 100;
    const AGAINST_READING_ORDER: &str =
        "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
    println!("\nEach engine, ms and guesses a puzzle, stopping at two solutions; {GRIDS} puzzles of each set\n");
    let names: Vec<&str> = Engine::ALL.iter().map(|engine| engine.name()).collect();
    println!("| puzzles | {} |\n|---|{}", names.join(" | "), "---|".repeat(names.len()));
    let named = [("inkala-2012", vec![grid(INKALA)]), ("against-reading-order", vec![grid(AGAINST_READING_ORDER)])];
    let hard = sets.iter().filter(|set| set.name.starts_with("hardest")).map(|set| (set.name, set.sample(GRIDS)));
    for (name, grids) in named.into_iter().chain(hard) {
        print!("| {name} |");
        for &engine in Engine::ALL {
            let batch = Batch::new(2).engine(engine).timeout(Duration::MAX);
            let mut guesses: u64 = 0;
            let mut run = || guesses = grids.chunks(1).map(|grid| batch.solve(grid)[0].guesses).sum();
            let once = microseconds(1, &mut run);
            let time = if once < 1e5 { microseconds(5, run) } else { once };
            print!(" {:.3} ({}) |", time / 1e3 / grids.len() as f64, guesses / grids.len() as u64);
        }
        println!();
    }
}
