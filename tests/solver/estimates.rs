//! Estimates of the number of solutions, against the true numbers.

use std::time::Duration;

use fastrand::Rng;
use rayon::prelude::*;
use sudoku_calc::grid::Grid;
use sudoku_calc::solver::{Deadline, Estimate, Progress, Verdict, count_exactly, estimate};

use crate::common::{EASY, grid, shared_table};
use crate::{IMPOSSIBLE, SEVERAL, random};

fn of(grid: &Grid) -> Estimate {
    estimate(grid, &Deadline::never()).unwrap()
}

#[test]
fn few_solutions_are_counted() {
    let cases = [(EASY, Verdict::Unique, 1), (SEVERAL, Verdict::Multiple, 2718), (IMPOSSIBLE, Verdict::None, 0)];
    for (line, verdict, count) in cases {
        let found = of(&grid(line));
        assert_eq!(
            (found.verdict, found.exact, found.low, found.high),
            (verdict, Some(count), count as f64, count as f64)
        );
    }
    assert_eq!(estimate(&Grid::EMPTY, &Deadline::after(Duration::ZERO)), None);
}

#[test]
fn a_grid_has_the_same_figures_on_every_machine() {
    let found = of(&Grid::EMPTY);
    assert_eq!([found.low, found.estimate, found.high], [6.42e21, 6.75e21, 7.1e21]);
}

#[test]
fn the_interval_holds_the_true_number_95_times_in_100_and_is_no_wider_than_it_must_be() {
    let mut rng = Rng::with_seed(3);
    let grids = Vec::from_iter((0..200).map(|_| random::solvable(&mut rng, 13..=13)));
    let beside_truth = |grid: &Grid| {
        let found = Some(of(grid)).filter(|found| found.exact.is_none())?;
        Some((found, count_exactly(grid, u128::MAX, &Deadline::never(), &Progress::default()).count as f64))
    };
    let pairs: Vec<(Estimate, f64)> = grids.par_iter().filter_map(beside_truth).collect();
    let share_within = |width: f64| {
        let holds = |(found, truth): &&(Estimate, f64)| {
            (truth / found.estimate).ln().abs() <= width * (found.high / found.estimate).ln()
        };
        pairs.iter().filter(holds).count() as f64 / pairs.len() as f64
    };
    assert!(pairs.len() > 150);
    // Of so many grids, chance alone may take three in 100 from either share. Half of the width should hold 70.
    assert!(share_within(1.0) >= 0.92 && share_within(0.5) <= 0.8, "{} {}", share_within(1.0), share_within(0.5));
}

#[test]
#[ignore = "needs ../shared"]
fn the_published_counts_are_met_within_15_percent() {
    for row in shared_table("puzzles/counts.tsv") {
        let (found, truth) = (of(&grid(&row[0])), row[2].parse::<f64>().unwrap());
        assert!((found.estimate - truth).abs() <= 0.15 * truth, "{found:?} for {truth}");
    }
}
