//! The part of the search that goes lane by lane: starting grids, keeping each lane's guesses, counting solutions.
//!
//! When no grid is waiting, idle lanes take over untried digits from busy ones.

use std::{iter, mem};

use super::board::{Board, Orders};
use super::mask::Mask;
use super::pass::Report;
use super::path::Path;
use super::readout::{Packed, Readout};
use crate::grid::Grid;
use crate::solver::fast::kernels::Kernels;

/// Idle lanes that may take over work in one step. Each costs about a twentieth of a pass.
const HANDOVERS_PER_STEP: u32 = 16;
/// Solutions are read from all lanes together, once the passes that the solved lanes have waited add up to this.
const WAIT_BEFORE_READING: u32 = 96;

/// When to stop working on a grid.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Solutions of one grid.
    pub solutions: u64,
    /// Guesses for one grid, after which it is [abandoned](Job::abandoned).
    pub guesses: u64,
    /// Guesses of one lane since its last solution, after which its work goes to the [leftovers](Lanes::leftovers).
    pub fruitless_guesses: u32,
}

/// How the search of one grid stands.
#[derive(Clone, Copy, Default)]
pub struct Job {
    /// Solutions so far. It may pass the limit.
    pub found: u64,
    pub guesses: u64,
    /// The search was given up below the limit, so `found` says nothing.
    pub abandoned: bool,
}

#[derive(Clone)]
struct Lane {
    job: usize,
    guesses_since_solution: u32,
    path: Path,
}

/// The search of a list of grids.
pub struct Lanes<'a> {
    /// One for each grid that was started, in their order.
    pub jobs: Vec<Job>,
    /// Parts of the search that were given up for want of solutions, as grids whose solutions are yet to be counted.
    pub leftovers: Vec<Grid>,
    kernels: &'a Kernels,
    grids: &'a [Grid],
    limits: Limits,
    board: Box<Board>,
    report: Box<Report>,
    lanes: Box<[Lane; 256]>,
    idle: Mask,
    orders: Orders,
    /// The lane that was last asked to hand over work.
    donor: u8,
    readout: Option<Box<Readout>>,
    /// The sum of the passes that solved lanes have waited since the last readout.
    waited: u32,
}

impl<'a> Lanes<'a> {
    pub fn new(kernels: &'a Kernels, grids: &'a [Grid], limits: Limits) -> Self {
        let lanes = vec![Lane { job: 0, guesses_since_solution: 0, path: Path::EMPTY }; 256];
        Self {
            jobs: Vec::with_capacity(grids.len()),
            leftovers: Vec::new(),
            kernels,
            grids,
            limits,
            board: Box::default(),
            report: Box::default(),
            lanes: lanes.try_into().ok().expect("there are 256 lanes"),
            idle: Mask::ALL,
            orders: Orders::default(),
            donor: 0,
            readout: None,
            waited: 0,
        }
    }

    /// Makes one pass and acts on it. False, having done nothing, once all is done.
    ///
    /// If `solutions` is not empty it has a place for each grid, which gets one of the grid's solutions.
    pub fn step(&mut self, solutions: &mut [Packed]) -> bool {
        self.employ_idle_lanes();
        if self.idle == Mask::ALL {
            return false;
        }
        self.carry_out_orders();
        (self.kernels.pass)(&mut self.board, &mut self.report);

        let [dead, solved, stuck] = [self.report.dead, self.report.solved, self.report.stuck];
        let [mut ended, solved, stuck] = [dead, solved, stuck].map(|lanes| lanes.without(self.idle));
        if solutions.is_empty() || self.read_solutions(solved, solutions) {
            ended = ended | solved.filter(|lane| self.count_solution(lane));
        }
        self.orders.close = ended.filter(|lane| self.back_up(lane));
        self.orders.retry = ended.without(self.idle);
        self.orders.open = stuck.filter(|lane| self.guess(lane));
        true
    }

    /// Ends the search. The grids that were not finished are abandoned.
    pub fn finish(mut self) -> Vec<Job> {
        Mask::ALL.without(self.idle).for_each(|lane| {
            let job = &mut self.jobs[self.lanes[usize::from(lane)].job];
            job.abandoned |= job.found < self.limits.solutions;
        });
        self.jobs.resize(self.grids.len(), Job { abandoned: true, ..Job::default() });
        self.jobs
    }

    fn employ_idle_lanes(&mut self) {
        self.idle.for_each(|lane| {
            if let Some(grid) = self.grids.get(self.jobs.len()) {
                self.start(lane, self.jobs.len(), grid);
                self.jobs.push(Job::default());
            }
        });
        self.idle = self.idle.without(self.orders.clear);
        let mut handovers = 0;
        for _ in 0..256 {
            let Some(lane) = self.idle.first().filter(|_| handovers < HANDOVERS_PER_STEP) else { break };
            self.donor = self.donor.wrapping_add(1);
            let Lane { job, guesses_since_solution, path } = &mut self.lanes[usize::from(self.donor)];
            // A lane that has long found no solution may be searching a part that has none. Sharing that out
            // would tie up more lanes.
            if *guesses_since_solution < self.limits.fruitless_guesses / 8
                && let Some(grid) = path.give_away()
            {
                let job = *job;
                self.start(lane, job, &grid);
                self.idle = self.idle.without(self.orders.clear);
                handovers += 1;
            }
        }
    }

    #[inline]
    fn start(&mut self, lane: u8, job: usize, grid: &Grid) {
        let state = &mut self.lanes[usize::from(lane)];
        (state.job, state.guesses_since_solution) = (job, 0);
        state.path.start(grid);
        self.orders.clear.insert(lane);
    }

    fn carry_out_orders(&mut self) {
        let (board, lanes) = (&mut *self.board, &*self.lanes);
        (self.kernels.rewind)(board, &self.orders);
        mem::take(&mut self.orders.clear)
            .for_each(|lane| board.place_clues(lane, lanes[usize::from(lane)].path.root()));
        (self.orders.open | self.orders.retry).for_each(|lane| {
            let (cell, digit) = lanes[usize::from(lane)].path.last_guess();
            board.place(lane, cell, digit);
        });
    }

    /// Stores the grids of the `solved` lanes. False if it is cheaper to let them wait for more.
    fn read_solutions(&mut self, solved: Mask, solutions: &mut [Packed]) -> bool {
        self.waited += solved.len();
        let more_to_come = self.jobs.len() < self.grids.len();
        if self.waited == 0 || self.waited < WAIT_BEFORE_READING && more_to_come {
            return false;
        }
        self.waited = 0;
        let readout = self.readout.get_or_insert_default();
        (self.kernels.read)(&self.board, readout);
        solved.for_each(|lane| solutions[self.lanes[usize::from(lane)].job] = readout.of(lane));
        true
    }

    /// Counts the lane's solution, and tells whether its grid needs more.
    #[inline]
    fn count_solution(&mut self, lane: u8) -> bool {
        let state = &mut self.lanes[usize::from(lane)];
        let job = &mut self.jobs[state.job];
        job.found += 1;
        state.guesses_since_solution = 0;
        job.found < self.limits.solutions || self.dismiss(lane)
    }

    /// Moves the lane on to its next untried digit, and tells whether that closed a guess.
    #[inline]
    fn back_up(&mut self, lane: u8) -> bool {
        self.lanes[usize::from(lane)].path.retry().unwrap_or_else(|| self.dismiss(lane))
    }

    /// Makes a stuck lane guess, unless it has reached a limit.
    #[inline]
    fn guess(&mut self, lane: u8) -> bool {
        let state = &mut self.lanes[usize::from(lane)];
        let job = &mut self.jobs[state.job];
        let Limits { solutions, guesses, fruitless_guesses } = self.limits;
        if job.found >= solutions || job.guesses >= guesses || state.guesses_since_solution >= fruitless_guesses {
            return self.give_up(lane);
        }
        job.guesses += 1;
        state.guesses_since_solution += 1;
        let (cell, digits) = self.report.choices.of(lane);
        self.orders.deepest |= state.path.open(cell, digits);
        true
    }

    #[cold]
    fn give_up(&mut self, lane: u8) -> bool {
        let Lane { job, guesses_since_solution, path } = &mut self.lanes[usize::from(lane)];
        if *guesses_since_solution >= self.limits.fruitless_guesses {
            self.leftovers.push(path.current());
            self.leftovers.extend(iter::from_fn(|| path.give_away()));
        } else {
            self.jobs[*job].abandoned = self.jobs[*job].found < self.limits.solutions;
        }
        self.dismiss(lane)
    }

    /// Makes a lane idle. Always false, so that the lane drops out of the set that the caller is filtering.
    #[inline]
    fn dismiss(&mut self, lane: u8) -> bool {
        self.lanes[usize::from(lane)].path.end();
        self.idle.insert(lane);
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::fast::loosened_inkala;
    use crate::solver::fast::simd::kernels_of;
    use crate::solver::{Backend, Deadline, Engine};

    #[test]
    fn leftovers_hold_exactly_the_solutions_that_were_not_counted() {
        let count = |grid: &Grid| Engine::Dlx.solve(grid, u64::MAX, &Deadline::never()).count;
        let grids = loosened_inkala();
        let limits = Limits { solutions: u64::MAX, guesses: u64::MAX, fruitless_guesses: 8 };
        let mut lanes = Lanes::new(kernels_of(Backend::current()), &grids, limits);
        while lanes.step(&mut []) {}
        let left: u64 = lanes.leftovers.iter().map(count).sum();
        let found: u64 = lanes.finish().iter().map(|job| job.found).sum();
        assert!(left > 0 && found > 0);
        assert_eq!(left + found, grids.iter().map(count).sum::<u64>());
    }
}
