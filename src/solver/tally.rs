//! The bookkeeping that every engine shares.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Count, Deadline, Outcome};
use crate::grid::Grid;

/// Reading the clock costs as much as a guess, so it is read once in this many steps.
const STEPS_PER_CLOCK_READING: u32 = 256;

/// Counts one search's solutions and guesses, and says when to stop.
pub(super) struct Tally<'a, G = Grid> {
    limit: u64,
    deadline: &'a Deadline,
    solution: Option<G>,
    found: u64,
    guesses: u64,
    steps: u32,
}

impl<'a, G: Copy> Tally<'a, G> {
    pub fn new(limit: u64, deadline: &'a Deadline) -> Self {
        Self { limit, deadline, solution: None, found: 0, guesses: 0, steps: 0 }
    }

    /// For one of many short searches, whose caller looks at the deadline between them: the first step does not.
    pub fn among_many(limit: u64, deadline: &'a Deadline) -> Self {
        Self { steps: 1, ..Self::new(limit, deadline) }
    }

    /// Breaks once the deadline has passed. The first call reads the clock.
    #[inline]
    pub fn in_time(&mut self) -> ControlFlow<()> {
        let is_due = self.steps.is_multiple_of(STEPS_PER_CLOCK_READING);
        self.steps = self.steps.wrapping_add(1);
        if is_due && self.deadline.has_passed() { Break(()) } else { Continue(()) }
    }

    #[inline]
    pub fn add_guesses(&mut self, guesses: u64) {
        self.guesses += guesses;
    }

    /// Counts a solution, keeps the first, and breaks at the limit.
    #[inline]
    pub fn record(&mut self, solution: impl FnOnce() -> G) -> ControlFlow<()> {
        self.solution.get_or_insert_with(solution);
        self.found += 1;
        if self.found < self.limit { Continue(()) } else { Break(()) }
    }

    /// The result of a search that ended with `flow`.
    pub fn outcome(&self, flow: ControlFlow<()>) -> Outcome<G> {
        Outcome::new(Count::new(self.found, self.limit, flow.is_continue()), self.solution, self.guesses)
    }
}
