//! Counting one grid's solutions one by one, on many threads.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::{Backend, Count, Deadline, Engine, Progress, fast};
use crate::grid::Grid;

/// The search is cut into this many parts for each thread, since their sizes differ widely.
const PARTS_PER_THREAD: usize = 64;

/// Counts the solutions of `grid` up to `limit`, with the `fast` engine on every thread of the current rayon pool.
///
/// Unless the deadline stops it, the result is that of [`Engine::solve`](super::Engine::solve) on any number of
/// threads. It meets every solution, so [`count_exactly`](super::count_exactly) is far quicker where there are many.
/// A grid that is not 9×9 is counted on the calling thread.
pub fn count_in_parallel(grid: &Grid, limit: u64, deadline: &Deadline, progress: &Progress) -> Count {
    let backend = Backend::current();
    let Some(grid) = &grid.classic() else {
        let outcome = Engine::Fast.solve(grid, limit, deadline);
        progress.start(outcome.count);
        return outcome.into();
    };
    let first = fast::solve(backend, grid, limit.min(fast::FEW_SOLUTIONS), deadline);
    progress.start(first.count);
    if first.count < fast::FEW_SOLUTIONS || first.count == limit {
        return first.into();
    }
    let total = AtomicU64::new(0);
    let add = |more: u64| {
        let found = total.fetch_add(more, Ordering::Relaxed) + more;
        progress.reach(found.min(limit));
        if found < limit { Continue(()) } else { Break(()) }
    };
    let parts = fast::split(backend, grid, PARTS_PER_THREAD * rayon::current_num_threads());
    let flow =
        parts.par_iter().with_max_len(1).try_for_each(|part| fast::count(backend, part, deadline, |more, _| add(more)));
    Count::new(total.into_inner().max(first.count), limit, flow.is_continue())
}
