//! All the propagators of a puzzle, run until none has more to say.

use std::ops::ControlFlow::{self, Break, Continue};

use super::domains::{Domains, Propagator, Slots};
use super::propagators::EveryDigit;
use super::sum;
use crate::grid::CellSet;
use crate::rules::Constraints;
use crate::solver::Deadline;

const SLOTS: usize = Slots::BITS as usize;
/// The slowest propagators take a tenth of a millisecond, so the clock is read after so many.
const RUNS_PER_CLOCK_READING: u32 = 128;

/// A propagator, with what the network asks of it often.
struct Entry {
    propagator: Box<dyn Propagator>,
    cells: CellSet,
    settles_at_once: bool,
}

/// Propagator `n` is filed in slot `n % SLOTS`, so that waking all those of a cell is one operation.
pub struct Network<'a> {
    entries: Vec<Entry>,
    deadline: &'a Deadline,
    runs: u32,
}

impl<'a> Network<'a> {
    /// The propagators, which are all due at once. Breaks at the deadline.
    pub fn new(constraints: &Constraints, domains: &mut Domains, deadline: &'a Deadline) -> ControlFlow<(), Self> {
        let Constraints { pairs, sums, houses, conditions, .. } = constraints;
        let entries = Vec::with_capacity(pairs.len() + sums.len() + houses.len() + conditions.len());
        let mut network = Self { entries, deadline, runs: 0 };
        for pair in pairs {
            network.add(Box::new(*pair), domains);
        }
        for sum in sums {
            // Setting up a long sum takes as long as many runs.
            network.count_runs(sum.terms.len() as u32)?;
            network.add(sum::propagator(sum, domains), domains);
        }
        for house in houses {
            let mut cells = Vec::with_capacity(constraints.size.side());
            cells.extend(house.cells().by_index());
            network.add(Box::new(EveryDigit(cells)), domains);
        }
        for condition in conditions {
            network.add(Box::new(condition.clone()), domains);
        }
        Continue(network)
    }

    fn add(&mut self, propagator: Box<dyn Propagator>, domains: &mut Domains) {
        let (slot, cells) = (1 << (self.entries.len() % SLOTS), propagator.cells());
        for cell in cells.by_index() {
            domains.watchers[cell.index()] |= slot;
        }
        domains.due |= slot;
        self.entries.push(Entry { cells, settles_at_once: propagator.settles_at_once(), propagator });
    }

    #[inline]
    fn count_runs(&mut self, runs: u32) -> ControlFlow<()> {
        self.runs += runs;
        if self.runs >= RUNS_PER_CLOCK_READING {
            self.runs = 0;
            if self.deadline.has_passed() {
                return Break(());
            }
        }
        Continue(())
    }

    /// Follows up every change. The error is the cells that met a dead end. Breaks at the deadline.
    pub fn settle(&mut self, domains: &mut Domains) -> ControlFlow<(), Result<(), CellSet>> {
        // Going round the slots lets changes gather, so that each propagator runs less often.
        let mut ahead = Slots::MAX;
        while domains.due != 0 {
            let next = if domains.due & ahead == 0 { domains.due } else { domains.due & ahead };
            let slot = next.trailing_zeros() as usize;
            domains.due &= !(1 << slot);
            ahead = Slots::MAX << slot << 1;
            let is_alone = slot + SLOTS >= self.entries.len();
            let mut index = slot;
            while index < self.entries.len() {
                self.count_runs(1)?;
                let entry = &self.entries[index];
                let narrowed =
                    domains.clear_peers().and_then(|()| entry.propagator.narrow(domains).map_err(|_| entry.cells));
                if narrowed.is_err() {
                    return Continue(narrowed);
                }
                if is_alone && entry.settles_at_once {
                    domains.due &= !(1 << slot);
                }
                index += SLOTS;
            }
        }
        // Each cell is in a house, which a newly placed digit makes due. So no peers are left to clear.
        Continue(Ok(()))
    }
}
