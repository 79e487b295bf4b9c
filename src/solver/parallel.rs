//! Counting one grid's solutions on many threads.

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::{Backend, Count, Deadline, fast};
use crate::grid::Grid;

/// The search is cut into this many parts for each thread, since their sizes differ widely.
const PARTS_PER_THREAD: usize = 64;

/// How far [`count_in_parallel`] has got, for another thread to read. Clones share the number.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<AtomicU64>);

impl Progress {
    /// The number of solutions found so far.
    pub fn found(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

/// Counts the solutions of `grid` up to `limit`, with the `fast` engine on every thread of the current rayon pool.
///
/// Unless the deadline stops it, the result is that of [`Engine::solve`](super::Engine::solve) on any number of
/// threads.
pub fn count_in_parallel(grid: &Grid, limit: u64, deadline: &Deadline, progress: &Progress) -> Count {
    let backend = Backend::current();
    let first = fast::solve(backend, grid, limit.min(fast::FEW_SOLUTIONS), deadline);
    progress.0.store(first.count, Ordering::Relaxed);
    if first.count < fast::FEW_SOLUTIONS || first.count == limit {
        return first.into();
    }
    let total = AtomicU64::new(0);
    let add = |more: u64| {
        let found = total.fetch_add(more, Ordering::Relaxed) + more;
        progress.0.fetch_max(found.min(limit), Ordering::Relaxed);
        if found < limit { Continue(()) } else { Break(()) }
    };
    let parts = fast::split(backend, grid, PARTS_PER_THREAD * rayon::current_num_threads());
    let flow =
        parts.par_iter().with_max_len(1).try_for_each(|part| fast::count(backend, part, deadline, |more, _| add(more)));
    Count::new(total.into_inner().max(first.count), limit, flow.is_continue())
}
