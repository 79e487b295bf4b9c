//! How often the diagnosis finds the intended puzzle, and how long it takes.
//!
//! Slips are simulated on new puzzles. With `../shared` it also runs the typo file and published collections.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "../tests/diagnose/typist.rs"]
mod typist;

use std::time::Instant;

use fastrand::Rng;
use sudoku_calc::diagnose::diagnose;
use sudoku_calc::generate::{Generator, LEVELS};
use sudoku_calc::grid::{Grid, Symmetry};
use sudoku_calc::solver::{Deadline, Verdict};

/// How many puzzles of each source get each kind of slip.
const PUZZLES: usize = 100;

/// A typed grid and the intended puzzle.
type Case = (Grid, Grid);

fn main() {
    println!("{:32} cases  found  first  top 3  clash  median     99%   worst (ms)", "");
    for symmetry in [Symmetry::HalfTurn, Symmetry::None] {
        let new = |number: usize| {
            let generator = Generator::new(LEVELS[number % LEVELS.len()], 1).symmetry(symmetry);
            generator.puzzle(number as u64, &Deadline::never())
        };
        simulate(&format!("new, {}", symmetry.name()), &(0..PUZZLES).filter_map(new).collect::<Vec<Grid>>());
    }
    if common::shared_folder().is_none() {
        println!("The typo file and the published collections need ../shared.");
        return;
    }
    let rows = common::shared_table("puzzles/typos.tsv");
    let cases = |label: &str| -> Vec<Case> {
        let chosen = rows.iter().filter(|row| label == "all" || row[2] == label || row[4] == label);
        chosen.map(|row| (common::grid(&row[0]), common::grid(&row[1]))).collect()
    };
    for label in ["all", "digit", "moved", "swapped", "missing", "extra", "newspaper", "symmetric", "asymmetric"] {
        report(&format!("typos.tsv: {label}"), &cases(label));
    }
    simulate("newspaper", &cases("newspaper").into_iter().map(|(_, intended)| intended).collect::<Vec<Grid>>());
    for name in ["17-clue", "top1465"] {
        simulate(name, &common::shared_puzzles(&format!("puzzles/{name}.txt")));
    }
}

fn simulate(source: &str, puzzles: &[Grid]) {
    let mut rng = Rng::with_seed(1);
    let mut cases = |slip: typist::Slip| -> Vec<Case> {
        let spread = puzzles.iter().step_by((puzzles.len() / PUZZLES).max(1)).take(PUZZLES);
        spread.filter_map(|puzzle| Some((typist::spoil(puzzle, slip, &mut rng)?, *puzzle))).collect()
    };
    let singles: Vec<Case> = typist::SINGLE_SLIPS.iter().flat_map(|&(_, slip)| cases(slip)).collect();
    report(&format!("{source}: one slip"), &singles);
    report(&format!("{source}: shifted run"), &cases(typist::shifted));
    report(&format!("{source}: two slips"), &cases(typist::double));
}

fn report(label: &str, cases: &[Case]) {
    let mut ranks: Vec<usize> = Vec::new();
    let mut clashes: Vec<usize> = Vec::new();
    let mut times: Vec<f64> = Vec::new();
    for (typed, intended) in cases {
        let start = Instant::now();
        let diagnosis = diagnose(typed, &Deadline::never());
        times.push(start.elapsed().as_secs_f64() * 1e3);
        ranks.extend(typist::rank(&diagnosis, intended));
        clashes.extend(diagnosis.clash.filter(|_| diagnosis.verdict == Verdict::None).map(|clash| clash.cells.len()));
    }
    times.sort_by(f64::total_cmp);
    let within =
        |places: usize| 100.0 * ranks.iter().filter(|&&rank| rank < places).count() as f64 / cases.len() as f64;
    let time = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    let clash = clashes.iter().sum::<usize>() as f64 / clashes.len().max(1) as f64;
    println!(
        "{label:32} {:5} {:5.1}% {:5.1}% {:5.1}% {clash:6.1} {:7.2} {:7.2} {:7.2}",
        cases.len(),
        within(usize::MAX),
        within(1),
        within(3),
        time(50),
        time(99),
        time(100),
    );
}
