//! New puzzles, as the user has ordered them.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::job::{self, Control};
use super::wording::grouped;
use crate::explain::Level;
use crate::generate::{Generator, PATIENCE};
use crate::grid::Grid;
use crate::solver::Deadline;
use crate::text::{Message, message};

/// The most new puzzles that the window opens at once. The command line has no such limit.
pub(crate) const MOST_NEW_PUZZLES: usize = 1_000_000;

#[derive(Clone, Copy)]
pub(crate) struct Order {
    pub(crate) generator: Generator,
    pub(crate) count: usize,
}

/// What came of an order.
pub(super) struct Delivery {
    pub(super) puzzles: Vec<Grid>,
    /// Says so if time ran out.
    pub(super) shortfall: Option<Message>,
}

impl Order {
    pub(crate) fn one_at(level: Level) -> Self {
        Self { generator: Generator::new(level, fastrand::u64(..)), count: 1 }
    }

    /// Rare puzzles are looked for only so long. The error is that none was found.
    pub(super) fn fill(&self, job: &Control) -> Result<Delivery, Message> {
        let deadline = if self.generator.may_be_rare() { job.within(PATIENCE) } else { job.until_cancelled() };
        self.fill_by(&deadline, job)
    }

    pub(super) fn fill_by(&self, deadline: &Deadline, job: &Control) -> Result<Delivery, Message> {
        let (count, done) = (self.count as u64, AtomicU64::new(0));
        let make = |number: u64| {
            let puzzle = self.generator.puzzle(number, deadline)?;
            job.report(done.fetch_add(1, Relaxed) + 1, count);
            Some(puzzle)
        };
        let numbers = (0..count).into_par_iter().filter(|_| !deadline.has_passed());
        let puzzles: Vec<Grid> = job::on_own_threads(|| numbers.filter_map(make).collect());
        let shortfall = message!("new-too-few", found = grouped(puzzles.len() as u64), count = grouped(count));
        match puzzles.len() {
            0 => Err(message!("new-none")),
            found => Ok(Delivery { shortfall: (found < self.count).then_some(shortfall), puzzles }),
        }
    }
}
