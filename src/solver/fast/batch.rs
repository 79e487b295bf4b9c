//! Many grids at once: in the lanes as far as they are quick, and one by one for the rest.

use std::time::Duration;

use super::count::solve;
use super::lanes::{Job, Limits, Packed, unpack};
use super::simd::kernels_of;
use super::single::{self, Branch};
use crate::grid::ClassicGrid;
use crate::solver::tally::Tally;
use crate::solver::{Backend, Count, Deadline, Outcome};

/// Fewer grids than this are searched one by one, since they would leave most of the lanes idle.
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

pub fn count_all(batch: &BatchSettings, grids: &[ClassicGrid]) -> Vec<Count> {
    let jobs = run_lanes(batch, grids, batch.limit, &mut []);
    let count = |(grid, job): (&ClassicGrid, Job)| match job {
        Job { abandoned: true, .. } => solve(batch.backend, grid, batch.limit, &batch.deadline()).into(),
        Job { found: 0, .. } if grid.has_conflict() => Count::CONFLICT,
        Job { found, .. } => Count::new(found, batch.limit, true),
    };
    grids.iter().zip(jobs).map(count).collect()
}

/// Of several solutions, the one to show is the single search's first. So the lanes are no help where most grids have
/// several, and the grids go one by one for as long as most so far had.
pub fn solve_all(batch: &BatchSettings, grids: &[ClassicGrid]) -> Vec<Outcome<ClassicGrid>> {
    let (mut outcomes, mut alone) = (Vec::with_capacity(grids.len()), Alone::new(batch));
    let mut several = 0;
    for grid in grids {
        if outcomes.len() > 2 * several + 1 {
            break;
        }
        let outcome = alone.solve(grid, batch.limit);
        several += usize::from(outcome.count > 1);
        outcomes.push(outcome);
    }
    solve_in_lanes(&mut alone, &grids[outcomes.len()..], &mut outcomes);
    outcomes
}

/// Searches grids one by one, without the cost of a deadline for those that are quick.
struct Alone<'a> {
    batch: &'a BatchSettings,
    branch: Branch,
    passed: Deadline,
}

impl<'a> Alone<'a> {
    fn new(batch: &'a BatchSettings) -> Self {
        Self { batch, branch: Branch::default(), passed: Deadline::after(Duration::ZERO) }
    }

    /// A grid first gets the steps that come before a look at the clock, which take less than [`TIME_IN_BATCH`].
    fn solve(&mut self, grid: &ClassicGrid, limit: u64) -> Outcome<ClassicGrid> {
        let is_in_time = self.batch.timeout >= TIME_IN_BATCH && !self.batch.until.has_passed();
        let (backend, tally) = (self.batch.backend, Tally::among_many(limit, &self.passed));
        let first_try = is_in_time.then(|| single::solve_in(&mut self.branch, kernels_of(backend), grid, tally));
        let finished = first_try.filter(|outcome| outcome.complete || outcome.count == limit);
        finished.unwrap_or_else(|| solve(backend, grid, limit, &self.batch.deadline()))
    }
}

fn solve_in_lanes(alone: &mut Alone, grids: &[ClassicGrid], outcomes: &mut Vec<Outcome<ClassicGrid>>) {
    let batch = alone.batch;
    let mut solutions = vec![Packed::default(); grids.len()];
    // Which of several solutions the lanes meet first depends on the other grids. So they always look for a second,
    // and if there is one the single search says which to show.
    let jobs = run_lanes(batch, grids, batch.limit.max(2), &mut solutions);
    let outcome = |((grid, job), solution): ((&ClassicGrid, Job), &Packed)| {
        let count = Count::new(job.found, batch.limit, true);
        match job {
            Job { abandoned: true, .. } => solve(batch.backend, grid, batch.limit, &batch.deadline()),
            Job { found: 0, .. } if grid.has_conflict() => Outcome::CONFLICT,
            Job { found: 0, guesses, .. } => Outcome::new(count, None, guesses),
            Job { found: 1, guesses, .. } => Outcome::new(count, unpack(solution), guesses),
            Job { guesses, .. } => match alone.solve(grid, 1) {
                first if first.solution.is_some() => Outcome::new(count, first.solution, guesses + first.guesses),
                out_of_time => out_of_time,
            },
        }
    };
    outcomes.extend(grids.iter().zip(jobs).zip(&solutions).map(outcome));
}

/// Takes the grids as far as the lanes should.
fn run_lanes(batch: &BatchSettings, grids: &[ClassicGrid], limit: u64, solutions: &mut [Packed]) -> Vec<Job> {
    if grids.len() < FEW_GRIDS || batch.timeout < TIME_IN_BATCH {
        return vec![Job { abandoned: true, ..Job::default() }; grids.len()];
    }
    let limits = Limits { solutions: limit, guesses: GUESSES_IN_BATCH, fruitless_guesses: u32::MAX };
    let mut lanes = (kernels_of(batch.backend).lanes)(grids, limits);
    while !batch.until.has_passed() && lanes.step(solutions) {}
    lanes.finish()
}
