//! How far a count has got.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A count's speed is known once it has been watched for this long.
const TIME_TO_JUDGE: Duration = Duration::from_millis(50);

/// How far a count has got, for another thread to read. Clones share the figures.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Figures>);

#[derive(Debug, Default)]
struct Figures {
    found: AtomicU64,
    /// When the first share of a bulk count was done, which is after its set-up, and the sum of the shares so far.
    shares: Mutex<Option<(Instant, f64)>>,
}

impl Progress {
    /// The number of solutions found so far, or [`u64::MAX`] if there are more.
    pub fn found(&self) -> u64 {
        self.0.found.load(Relaxed)
    }

    /// The share of the work that is done, from 0 to 1. Only a bulk count knows it.
    pub fn fraction(&self) -> Option<f64> {
        self.shares().map(|(_, done)| done.min(1.0))
    }

    /// How much longer a bulk count will take, at its speed so far.
    pub fn time_left(&self) -> Option<Duration> {
        let (taken, done) = self.shares().map(|(first, done)| (first.elapsed(), done.min(1.0)))?;
        Duration::try_from_secs_f64(taken.as_secs_f64() * (1.0 - done) / done).ok().filter(|_| taken >= TIME_TO_JUDGE)
    }

    pub(super) fn start(&self, found: u64) {
        self.0.found.store(found, Relaxed);
        *self.shares() = None;
    }

    pub(super) fn reach(&self, found: u64) {
        self.0.found.fetch_max(found, Relaxed);
    }

    pub(super) fn add_share(&self, share: f64) {
        self.shares().get_or_insert_with(|| (Instant::now(), 0.0)).1 += share;
    }

    fn shares(&self) -> MutexGuard<'_, Option<(Instant, f64)>> {
        self.0.shares.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
