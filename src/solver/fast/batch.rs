//! Many grids at once: in the lanes as far as they are quick, and one by one for the rest.

use std::time::Duration;

use super::count::solve;
use super::lanes::{Job, Lanes, Limits, Packed, unpack};
use super::simd::kernels_of;
use crate::grid::Grid;
use crate::solver::{Backend, Count, Deadline, Outcome};

/// Fewer grids than this are searched one by one, since they would leave over half of the lanes idle.
const FEW_GRIDS: usize = 128;
/// A grid that needs more guesses than this leaves a batch's lanes, and is searched alone under its own deadline.
const GUESSES_IN_BATCH: u64 = 3000;
/// More time than those guesses take. With a shorter timeout, every grid is searched alone.
const TIME_IN_BATCH: Duration = Duration::from_millis(1);

/// How to search each grid of a batch.
#[derive(Clone, Debug)]
pub struct BatchSettings {
    pub backend: Backend,
    pub limit: u64,
    /// For each grid.
    pub timeout: Duration,
    /// For the whole batch.
    pub until: Deadline,
}

impl BatchSettings {
    /// The deadline of a grid whose search starts now.
    pub fn deadline(&self) -> Deadline {
        self.until.clone().or_after(self.timeout)
    }
}

pub fn count_all(batch: &BatchSettings, grids: &[Grid]) -> Vec<Count> {
    let jobs = run_lanes(batch, grids, batch.limit, &mut []);
    let count = |(grid, job): (&Grid, Job)| match job {
        Job { abandoned: true, .. } => solve(batch.backend, grid, batch.limit, &batch.deadline()).into(),
        Job { found: 0, .. } if grid.has_conflict() => Count::CONFLICT,
        Job { found, .. } => Count::new(found, batch.limit, true),
    };
    grids.iter().zip(jobs).map(count).collect()
}

pub fn solve_all(batch: &BatchSettings, grids: &[Grid]) -> Vec<Outcome> {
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
fn run_lanes(batch: &BatchSettings, grids: &[Grid], limit: u64, solutions: &mut [Packed]) -> Vec<Job> {
    if grids.len() < FEW_GRIDS || batch.timeout < TIME_IN_BATCH {
        return vec![Job { abandoned: true, ..Job::default() }; grids.len()];
    }
    let limits = Limits { solutions: limit, guesses: GUESSES_IN_BATCH, fruitless_guesses: u32::MAX };
    let mut lanes = Lanes::new(kernels_of(batch.backend), grids, limits);
    while !batch.until.has_passed() && lanes.step(solutions) {}
    lanes.finish()
}
