//! The `fast` engine: two searches with the same deductions, and the choice between them.
//!
//! [`single`] spreads one grid over the vectors. It answers soonest, has no slow cases, and decides which solution is
//! shown. [`lanes`] runs 256 searches side by side and does several times the work in the same time, so it takes
//! batches and long counts, and leaves to `single` what it is slow at.

// In vector code, indices say best which row meets which column.
#![allow(clippy::needless_range_loop)]

mod count;
mod lanes;
mod rules;
mod simd;
mod single;

use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

pub use self::count::{count, split};
use self::lanes::{Job, Lanes, Limits, Packed, unpack};
use self::simd::Kernels;
use super::tally::Tally;
use super::{Backend, Batch, Count, Deadline, Outcome};
use crate::grid::Grid;

/// Up to this many solutions, the single search is done before the lanes would be full.
pub const FEW_SOLUTIONS: u64 = 1000;
/// Fewer grids than this are searched one by one, for the same reason.
const FEW_GRIDS: usize = 128;
/// A grid that needs more guesses than this leaves a batch's lanes, and is searched alone under its own deadline.
const GUESSES_IN_BATCH: u64 = 3000;
/// More time than those guesses take. With a shorter timeout, every grid is searched alone.
const TIME_IN_BATCH: Duration = Duration::from_millis(1);

pub fn is_available(backend: Backend) -> bool {
    Kernels::detect(backend).is_some()
}

pub fn solve(backend: Backend, grid: &Grid, limit: u64, deadline: &Deadline) -> Outcome {
    let first = solve_singly(Kernels::of(backend), grid, limit.min(FEW_SOLUTIONS), deadline);
    if first.count < FEW_SOLUTIONS || first.count == limit {
        return first;
    }
    let (mut found, mut guesses) = (0, first.guesses);
    let flow = count(backend, grid, deadline, |more, more_guesses| {
        (found, guesses) = (found + more, guesses + more_guesses);
        if found < limit { Continue(()) } else { Break(()) }
    });
    Outcome::new(Count::new(found.max(first.count), limit, flow.is_continue()), first.solution, guesses)
}

fn solve_singly(kernels: &Kernels, grid: &Grid, limit: u64, deadline: &Deadline) -> Outcome {
    let mut tally = Tally::new(limit, deadline);
    let flow = single::search(kernels, grid, &mut tally, |tally, node| tally.record(|| node.solution()));
    let outcome = tally.outcome(flow);
    // A repeated digit ends the search in its first round, so only grids with no solution need the check.
    if outcome.count == 0 && grid.has_conflict() { Outcome::CONFLICT } else { outcome }
}

pub fn solutions(backend: Backend, grid: &Grid, limit: usize, deadline: &Deadline) -> Vec<Grid> {
    let mut solutions = Vec::new();
    if limit > 0 {
        let mut tally = Tally::new(u64::MAX, deadline);
        let _ = single::search(Kernels::of(backend), grid, &mut tally, |_, node| {
            solutions.push(node.solution());
            if solutions.len() < limit { Continue(()) } else { Break(()) }
        });
    }
    solutions
}

pub fn count_all(batch: &Batch, grids: &[Grid]) -> Vec<Count> {
    let jobs = run_lanes(batch, grids, batch.limit, &mut []);
    let count = |(grid, job): (&Grid, Job)| match job {
        Job { abandoned: true, .. } => solve(batch.backend, grid, batch.limit, &batch.deadline()).into(),
        Job { found: 0, .. } if grid.has_conflict() => Count::CONFLICT,
        Job { found, .. } => Count::new(found, batch.limit, true),
    };
    grids.iter().zip(jobs).map(count).collect()
}

pub fn solve_all(batch: &Batch, grids: &[Grid]) -> Vec<Outcome> {
    let mut solutions = vec![Packed::default(); grids.len()];
    // Which of several solutions the lanes meet first depends on the other grids. So they always look for a second,
    // and if there is one the single search says which to show.
    let jobs = run_lanes(batch, grids, batch.limit.max(2), &mut solutions);
    let outcome = |((grid, job), solution): ((&Grid, Job), &Packed)| {
        let count = Count::new(job.found, batch.limit, true);
        match job {
            Job { abandoned: true, .. } => solve(batch.backend, grid, batch.limit, &batch.deadline()),
            Job { found: 0, .. } if grid.has_conflict() => Outcome::CONFLICT,
            Job { found: 0, guesses, .. } => Outcome::new(count, None, guesses),
            Job { found: 1, guesses, .. } => Outcome::new(count, unpack(solution), guesses),
            Job { guesses, .. } => match solve(batch.backend, grid, 1, &batch.deadline()) {
                first if first.solution.is_some() => Outcome::new(count, first.solution, guesses + first.guesses),
                out_of_time => out_of_time,
            },
        }
    };
    grids.iter().zip(jobs).zip(&solutions).map(outcome).collect()
}

/// Takes the grids as far as the lanes should.
fn run_lanes(batch: &Batch, grids: &[Grid], limit: u64, solutions: &mut [Packed]) -> Vec<Job> {
    if grids.len() < FEW_GRIDS || batch.timeout < TIME_IN_BATCH {
        return vec![Job { abandoned: true, ..Job::default() }; grids.len()];
    }
    let limits = Limits { solutions: limit, guesses: GUESSES_IN_BATCH, patience: u32::MAX };
    let mut lanes = Lanes::new(Kernels::of(batch.backend), grids, limits);
    while !batch.until.has_passed() && lanes.step(solutions) {}
    lanes.finish()
}

/// A hard puzzle less one clue, five ways: each has hundreds of solutions or more among many dead ends.
#[cfg(test)]
fn loosened_inkala() -> Vec<Grid> {
    let grid: Grid =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse().unwrap();
    grid.filled().iter().take(5).map(|cell| grid.with(cell, None)).collect()
}
