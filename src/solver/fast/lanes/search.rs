//! The part of the search that goes lane by lane: starting grids, keeping each lane's guesses, counting solutions.
//!
//! When no grid is waiting, idle lanes take over untried digits from busy ones.

use std::{iter, mem};

use super::board::{Board, Orders};
use super::choice::Choices;
use super::mask::{ByLane, Lane, Mask};
use super::pass::Report;
use super::path::Paths;
use super::readout::{Packed, Readout};
use crate::grid::ClassicGrid;
use crate::solver::fast::vector::BitsOf;

/// Of every 64 lanes, so many may take over work in one step. More would cost as much as the pass.
const HANDOVERS_PER_STEP: usize = 4;
/// Solutions are read from all lanes together, once the passes that the solved lanes have waited add up to this
/// for every 64 lanes.
const WAIT_BEFORE_READING: u32 = 24;
/// A lane with a grid of its own looks at its job once in this many guesses, since the jobs are seldom in the cache.
const GUESSES_BETWEEN_REPORTS: u32 = 32;

/// When to stop working on a grid.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Solutions of one grid.
    pub solutions: u64,
    /// Guesses for one grid, after which it is [abandoned](Job::abandoned).
    pub guesses: u64,
    /// Guesses of one lane since its last solution, after which its work goes to the [leftovers](Lanes::take_leftovers).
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

#[derive(Clone, Copy, Default)]
struct Searcher {
    job: usize,
    guesses_since_solution: u32,
    /// Guesses that its job does not count yet.
    unreported_guesses: u32,
}

/// The search of a list of grids, in as many lanes as the back end has.
pub trait Lanes {
    /// Makes one pass and acts on it. False, having done nothing, once all is done.
    ///
    /// If `solutions` is not empty it has a place for each grid, which gets one of the grid's solutions.
    fn step(&mut self, solutions: &mut [Packed]) -> bool;

    /// One for each grid that was started, in their order.
    fn jobs(&self) -> &[Job];

    /// Takes the parts of the search that were given up for want of solutions, as grids whose solutions are yet to be
    /// counted.
    fn take_leftovers(&mut self) -> Vec<ClassicGrid>;

    /// Ends the search, with a job for every grid. Those that were not finished are abandoned.
    fn finish(self: Box<Self>) -> Vec<Job>;
}

/// The hot routines for lanes of `N` words, compiled for one back end.
#[derive(Clone, Copy)]
pub struct LaneKernels<const N: usize> {
    pub pass: fn(&mut Board<N>, &mut Report<N>),
    pub rewind: fn(&mut Board<N>, &Orders<N>),
    pub read: fn(&Board<N>, &mut Readout<N>),
}

impl<const N: usize> LaneKernels<N> {
    /// The routines of a vector type that needs no more than the target always has.
    pub const fn baseline<V: BitsOf<N>>() -> Self {
        Self { pass: Board::pass::<V>, rewind: Board::rewind::<V>, read: Board::read::<V> }
    }

    pub fn start(self, grids: &[ClassicGrid], limits: Limits) -> Box<dyn Lanes + '_> {
        Box::new(Search::new(self, grids, limits))
    }
}

struct Search<'a, const N: usize> {
    jobs: Vec<Job>,
    leftovers: Vec<ClassicGrid>,
    kernels: LaneKernels<N>,
    grids: &'a [ClassicGrid],
    limits: Limits,
    board: Box<Board<N>>,
    report: Box<Report<N>>,
    lanes: ByLane<Searcher, N>,
    paths: Box<Paths<N>>,
    idle: Mask<N>,
    orders: Orders<N>,
    /// The lane that was last asked to hand over work.
    donor: Lane<N>,
    readout: Option<Box<Readout<N>>>,
    /// The sum of the passes that solved lanes have waited since the last readout.
    waited: u32,
}

impl<const N: usize> Lanes for Search<'_, N> {
    fn step(&mut self, solutions: &mut [Packed]) -> bool {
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

    fn jobs(&self) -> &[Job] {
        &self.jobs
    }

    fn take_leftovers(&mut self) -> Vec<ClassicGrid> {
        mem::take(&mut self.leftovers)
    }

    fn finish(mut self: Box<Self>) -> Vec<Job> {
        Mask::ALL.without(self.idle).for_each(|lane| {
            let job = &mut self.jobs[self.lanes[lane].job];
            job.abandoned |= job.found < self.limits.solutions;
        });
        self.jobs.resize(self.grids.len(), Job { abandoned: true, ..Job::default() });
        self.jobs
    }
}

impl<'a, const N: usize> Search<'a, N> {
    fn new(kernels: LaneKernels<N>, grids: &'a [ClassicGrid], limits: Limits) -> Self {
        Self {
            jobs: Vec::with_capacity(grids.len()),
            leftovers: Vec::new(),
            kernels,
            grids,
            limits,
            board: Box::default(),
            report: Box::default(),
            lanes: ByLane::default(),
            paths: Box::new(Paths::new()),
            idle: Mask::ALL,
            orders: Orders::default(),
            donor: Lane::default(),
            readout: None,
            waited: 0,
        }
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
        for _ in 0..Lane::<N>::COUNT {
            let Some(lane) = self.idle.first().filter(|_| handovers < HANDOVERS_PER_STEP * N) else { break };
            self.donor = self.donor.next();
            let Searcher { job, guesses_since_solution, .. } = self.lanes[self.donor];
            // A lane that has long found no solution may be searching a part that has none. Sharing that out
            // would tie up more lanes.
            if guesses_since_solution < self.limits.fruitless_guesses / 8
                && let Some(grid) = self.paths.give_away(self.donor)
            {
                self.start(lane, job, &grid);
                self.idle = self.idle.without(self.orders.clear);
                handovers += 1;
            }
        }
    }

    #[inline]
    fn start(&mut self, lane: Lane<N>, job: usize, grid: &ClassicGrid) {
        self.lanes[lane] = Searcher { job, ..Searcher::default() };
        self.paths.start(lane, grid);
        self.orders.clear.insert(lane);
    }

    fn carry_out_orders(&mut self) {
        (self.kernels.rewind)(&mut self.board, &self.orders);
        self.orders.place = Choices::default();
        mem::take(&mut self.orders.clear).for_each(|lane| self.board.place_clues(lane, self.paths.root(lane)));
    }

    /// Stores the grids of the `solved` lanes. False if it is cheaper to let them wait for more.
    fn read_solutions(&mut self, solved: Mask<N>, solutions: &mut [Packed]) -> bool {
        self.waited += solved.len();
        let more_to_come = self.jobs.len() < self.grids.len();
        if self.waited == 0 || self.waited < WAIT_BEFORE_READING * N as u32 && more_to_come {
            return false;
        }
        self.waited = 0;
        let readout = self.readout.get_or_insert_default();
        (self.kernels.read)(&self.board, readout);
        solved.for_each(|lane| solutions[self.lanes[lane].job] = readout.of(lane));
        true
    }

    /// Counts the lane's solution, and tells whether its grid needs more.
    #[inline]
    fn count_solution(&mut self, lane: Lane<N>) -> bool {
        let state = &mut self.lanes[lane];
        let job = &mut self.jobs[state.job];
        job.found += 1;
        state.guesses_since_solution = 0;
        job.found < self.limits.solutions || self.dismiss(lane)
    }

    /// Moves the lane on to its next untried digit, and tells whether that closed a guess.
    #[inline]
    fn back_up(&mut self, lane: Lane<N>) -> bool {
        let Some(choice) = self.paths.retry(lane) else { return self.dismiss(lane) };
        self.orders.place.set(lane, choice);
        !choice.has_several()
    }

    /// Makes a stuck lane guess, unless it has reached a limit.
    #[inline]
    fn guess(&mut self, lane: Lane<N>) -> bool {
        let state = &mut self.lanes[lane];
        if state.guesses_since_solution >= self.limits.fruitless_guesses {
            return self.leave_over(lane);
        }
        state.guesses_since_solution += 1;
        state.unreported_guesses += 1;
        // Once no grid is waiting, lanes share theirs, and another may have found all that is wanted.
        let is_shared = self.jobs.len() == self.grids.len();
        if (is_shared || state.unreported_guesses == GUESSES_BETWEEN_REPORTS) && !self.may_go_on(lane) {
            return self.dismiss(lane);
        }
        let choice = self.report.choices.of(lane);
        self.orders.place.set(lane, choice);
        self.orders.deepest |= self.paths.open(lane, choice);
        true
    }

    /// Whether the lane's grid is within the limits. It is abandoned if it has had too many guesses.
    #[inline]
    fn may_go_on(&mut self, lane: Lane<N>) -> bool {
        let (limits, job) = (self.limits, self.report_guesses(lane));
        let is_wanted = job.found < limits.solutions;
        job.abandoned = is_wanted && job.guesses >= limits.guesses;
        is_wanted && !job.abandoned
    }

    #[inline]
    fn report_guesses(&mut self, lane: Lane<N>) -> &mut Job {
        let state = &mut self.lanes[lane];
        let job = &mut self.jobs[state.job];
        job.guesses += u64::from(mem::take(&mut state.unreported_guesses));
        job
    }

    #[cold]
    fn leave_over(&mut self, lane: Lane<N>) -> bool {
        self.leftovers.push(self.paths.current(lane));
        self.leftovers.extend(iter::from_fn(|| self.paths.give_away(lane)));
        self.dismiss(lane)
    }

    /// Makes a lane idle. Always false, so that the lane drops out of the set that the caller is filtering.
    #[inline]
    fn dismiss(&mut self, lane: Lane<N>) -> bool {
        self.report_guesses(lane);
        self.paths.end(lane);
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
        let count = |grid: &ClassicGrid| Engine::Dlx.solve(&(*grid).into(), u64::MAX, &Deadline::never()).count;
        let grids = loosened_inkala();
        let limits = Limits { solutions: u64::MAX, guesses: u64::MAX, fruitless_guesses: 8 };
        let mut lanes = (kernels_of(Backend::current()).lanes)(&grids, limits);
        while lanes.step(&mut []) {}
        let left: u64 = lanes.take_leftovers().iter().map(count).sum();
        let found: u64 = lanes.finish().iter().map(|job| job.found).sum();
        assert!(left > 0 && found > 0);
        assert_eq!(left + found, grids.iter().map(count).sum::<u64>());
    }
}
