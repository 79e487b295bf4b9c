//! The exact number of solutions of any grid, by listing them or in bulk.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::fast::bulk::{self, Plan};
use super::fast::{FEW_SOLUTIONS, kernels_of};
use super::{Backend, Count, Deadline, Engine, Progress, Verdict, count_in_parallel};
use crate::grid::{ClassicGrid, Grid};

/// Listing a solution takes about 70 of a [`Plan::work`]'s units. It gets a sixteenth of the work of a bulk count, so
/// that little is lost if it does not finish.
const WORK_FOR_EACH_LISTED: f64 = 70.0 * 16.0;
/// No CPU is this many times as fast as the one that [`Plan::work`] is measured on.
const FASTEST_CPU: f64 = 3.0;

/// A [`Count`] that can hold the solutions of any grid. The empty one has 6.7 × 10²¹, which is past [`u64::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Total {
    /// How many solutions the grid has, as far as the count could tell.
    pub verdict: Verdict,
    /// The number of solutions found, at most the limit.
    pub count: u128,
    /// Whether `count` is exact. If not, the limit or the deadline stopped the count, and there may be more.
    pub complete: bool,
}

impl From<Count> for Total {
    fn from(Count { verdict, count, complete }: Count) -> Self {
        Self { verdict, count: count.into(), complete }
    }
}

/// Counts the solutions of `grid` up to `limit` on every thread of the current rayon pool. Any 9×9 grid takes seconds at most.
///
/// It lists them if they are few, and otherwise counts them [in bulk](count_in_bulk). Other sizes can only be listed.
///
/// ```
/// use sudoku_calc::solver::{Deadline, Progress, count_exactly};
///
/// let grid = ".....6....59.....82....8....45........3........6..3.54...325..6..................".parse()?;
/// let total = count_exactly(&grid, u128::MAX, &Deadline::never(), &Progress::default());
/// assert_eq!((total.count, total.complete), (148_357_268, true));
/// # Ok::<(), sudoku_calc::grid::ParseGridError>(())
/// ```
pub fn count_exactly(grid: &Grid, limit: u128, deadline: &Deadline, progress: &Progress) -> Total {
    count_unless_over(f64::INFINITY, grid, limit, deadline, progress)
}

/// It stops after the first few solutions if a bulk count would be more than `most_work`.
fn count_unless_over(most_work: f64, grid: &Grid, limit: u128, deadline: &Deadline, progress: &Progress) -> Total {
    let first = Total::from(Count::from(Engine::Fast.solve(grid, saturated(limit).min(FEW_SOLUTIONS), deadline)));
    progress.start(saturated(first.count));
    let is_settled = |total: &Total| total.complete || total.count >= limit || deadline.has_passed();
    // A later stage starts from nothing, so the deadline may leave it with less than the one before.
    let better = |old: Total, new: Total| if new.count < old.count { old } else { new };
    if is_settled(&first) {
        return first;
    }
    let Some(classic) = grid.classic() else {
        return better(first, count_in_parallel(grid, saturated(limit), deadline, progress).into());
    };
    let plan = plan_for(&classic);
    if plan.work() > most_work {
        return first;
    }
    let most_listed = saturated(limit).min((plan.work() / WORK_FOR_EACH_LISTED) as u64);
    let listed = match most_listed > FEW_SOLUTIONS {
        true => better(first, count_in_parallel(grid, most_listed, deadline, progress).into()),
        false => first,
    };
    if is_settled(&listed) {
        listed
    } else {
        better(listed, carry_out(&plan, Backend::current(), limit, deadline, progress))
    }
}

/// Counts as [`count_exactly`] does, but never lists: it sums over the ways to deal the digits to the columns.
///
/// The time depends on where the clues stand, and not on the number of solutions. A `backend` that this CPU lacks is
/// replaced by the portable one. A grid that is not 9×9 is listed all the same.
pub fn count_in_bulk(grid: &Grid, backend: Backend, limit: u128, deadline: &Deadline, progress: &Progress) -> Total {
    progress.start(0);
    if grid.has_conflict() {
        return Count::CONFLICT.into();
    }
    match grid.classic() {
        Some(classic) => carry_out(&plan_for(&classic), backend, limit, deadline, progress),
        None => count_exactly(grid, limit, deadline, progress),
    }
}

/// The exact number of solutions, if counting them takes less than `time`. It does not try where that is hopeless.
pub fn count_within(grid: &Grid, time: Duration, deadline: &Deadline) -> Option<u128> {
    let most_work = time.as_nanos() as f64 * FASTEST_CPU * rayon::current_num_threads() as f64;
    let total = count_unless_over(most_work, grid, u128::MAX, &deadline.clone().or_after(time), &Progress::default());
    total.complete.then_some(total.count)
}

/// About how long [`count_exactly`] takes on the current rayon pool, judged by the first 50 ms of a bulk
/// count. `None` if the deadline passes before that, or the grid is not 9×9.
pub fn time_to_count(grid: &Grid, deadline: &Deadline) -> Option<Duration> {
    let (start, progress) = (std::time::Instant::now(), Progress::default());
    let flow = bulk::count(kernels_of(Backend::current()), &plan_for(&grid.classic()?), |_, share| {
        progress.add_share(share);
        if progress.time_left().is_some() || deadline.has_passed() { Break(()) } else { Continue(()) }
    });
    Some(start.elapsed() + if flow.is_break() { progress.time_left()? } else { Duration::ZERO })
}

pub(super) fn plan_for(grid: &ClassicGrid) -> Plan {
    Plan::new(kernels_of(Backend::current()), grid)
}

pub(super) fn carry_out(plan: &Plan, backend: Backend, limit: u128, deadline: &Deadline, progress: &Progress) -> Total {
    let (limit, found) = (limit.max(1), Mutex::new(0));
    let flow = bulk::count(kernels_of(backend), plan, |more, share| {
        let mut found = found.lock().unwrap_or_else(PoisonError::into_inner);
        *found = limit.min(*found + more);
        progress.reach(saturated(*found));
        progress.add_share(share);
        if *found == limit || deadline.has_passed() { Break(()) } else { Continue(()) }
    });
    let count = found.into_inner().unwrap_or_else(PoisonError::into_inner);
    let Count { verdict, .. } = Count::new(saturated(count), saturated(limit), flow.is_continue());
    Total { verdict, count, complete: flow.is_continue() }
}

fn saturated(number: u128) -> u64 {
    number.try_into().unwrap_or(u64::MAX)
}
