//! Exact counts and estimates, on the grids of `../shared/puzzles/counts.tsv` or else on random ones.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use fastrand::Rng;
use sudoku_calc::grid::Grid;
use sudoku_calc::solver::{Backend, Deadline, Progress, count_exactly, count_in_bulk, estimate};

use crate::common::{self, HARD1};
use crate::{process, random};

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

fn grids() -> Vec<Grid> {
    let mut rng = Rng::with_seed(1);
    let mut grids = Vec::from_iter([3, 5, 7, 7, 7].map(|clues| random::sparse(&mut rng, clues..=clues)));
    match common::shared_folder() {
        Some(_) => grids.extend(common::shared_puzzles("puzzles/counts.tsv")),
        None => grids.extend((0..30).map(|_| random::solvable(&mut rng, 10..=22))),
    }
    grids
}

pub fn run(cli: &Path, peer: Option<&str>) -> io::Result<()> {
    let never = Deadline::never();
    let mut by_clues: BTreeMap<usize, Vec<[f64; 3]>> = BTreeMap::new();
    for grid in grids() {
        let (total, counting) = timed(|| count_exactly(&grid, u128::MAX, &never, &Progress::default()));
        let (found, estimating) = timed(|| estimate(&grid, &never).map_or(f64::NAN, |found| found.estimate));
        let error = (found - total.count as f64).abs() / (total.count as f64).max(1.0);
        by_clues.entry(grid.filled().len()).or_default().push([counting, estimating, error]);
    }
    println!("\nThe worst grid for each number of clues, on all cores\n");
    println!("| clues | grids | exact count, s | estimate, ms | its error |\n|---|---|---|---|---|");
    for (clues, rows) in by_clues {
        let [counting, estimating, error] = [0, 1, 2].map(|at| rows.iter().map(|row| row[at]).fold(0.0, f64::max));
        println!("| {clues} | {} | {counting:.3} | {:.0} | {:.1}% |", rows.len(), estimating * 1e3, error * 100.0);
    }

    let twelve = random::solvable(&mut Rng::with_seed(2), 12..=12);
    for &backend in Backend::ALL.iter().filter(|backend| backend.is_available()) {
        let (_, time) = timed(|| count_in_bulk(&twelve, backend, u128::MAX, &never, &Progress::default()));
        println!("A grid of 12 clues with {}: {time:.3} s", backend.name());
    }

    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, format!("{HARD1}\n"))?;
    let mut ours = f64::INFINITY;
    for _ in 0..5 {
        let mut command = Command::new(cli);
        command.args(["count", "--limit", "none", "--threads", "1"]);
        ours = ours.min(process::seconds(command, file.path())?);
    }
    println!("hard1, whole process on one thread: {:.1} ms", ours * 1e3);
    if let Some(command) = peer.and_then(process::parse_command) {
        let theirs = process::seconds(command, file.path())?;
        println!("The peer: {theirs:.1} s, which is {:.0} times as long", theirs / ours);
    }
    Ok(())
}
