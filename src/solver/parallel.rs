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
    progress.0.store(0, Ordering::Relaxed);
    if grid.has_conflict() {
        return Count::CONFLICT;
    }
    let limit = limit.max(1);
    let total = AtomicU64::new(0);
    let report = |more: u64| {
        let found = total.fetch_add(more, Ordering::Relaxed) + more;
        progress.0.fetch_max(found.min(limit), Ordering::Relaxed);
        if found < limit { Continue(()) } else { Break(()) }
    };
    let parts = fast::split(grid, PARTS_PER_THREAD * rayon::current_num_threads());
    let flow = parts.par_iter().with_max_len(1).try_for_each(|part| {
        report(0)?;
        fast::count_part(Backend::current(), part, deadline, &report)
    });
    Count::new(total.into_inner(), limit, flow.is_continue())
}
