//! Work on every core, with results in the order of the input and a bounded amount in flight.
//!
//! All threads are alike: each takes the next piece of input, works on it, and writes whichever results
//! are then due. So no piece changes threads on its way in, and a single thread hands nothing over.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::report::Failure;

/// How long a piece should take: long beside the locking, short beside the end of a run or a user's wait.
const PIECE_TIME: Duration = Duration::from_millis(30);

pub(super) struct Pipeline {
    pub(super) threads: usize,
    /// The most items in a piece. Pieces start with one and grow while they prove quick.
    pub(super) largest_piece: usize,
}

struct Feed<F> {
    take: F,
    taken: usize,
    ended: bool,
}

struct Sink<F, T> {
    write: F,
    written: usize,
    early: BTreeMap<usize, T>,
    stopped: bool,
    error: Option<Failure>,
}

/// Stops the other threads if this one panics, since they would wait for its result for ever.
struct PanicGuard<'a, F, T>(&'a Mutex<Sink<F, T>>, &'a Condvar);

impl<F, T> Drop for PanicGuard<'_, F, T> {
    fn drop(&mut self) {
        lock(self.0).stopped |= thread::panicking();
        self.1.notify_all();
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Pipeline {
    /// Calls `take` with a size until it has no more pieces, `work` on each, and `write` on the results in order.
    pub(super) fn run<P, T: Send>(
        &self,
        take: impl FnMut(usize) -> Option<P> + Send,
        work: impl Fn(P) -> T + Sync,
        write: impl FnMut(T) -> Result<(), Failure> + Send,
    ) -> Result<(), Failure> {
        let feed = Mutex::new(Feed { take, taken: 0, ended: false });
        let sink = Mutex::new(Sink { write, written: 0, early: BTreeMap::new(), stopped: false, error: None });
        let caught_up = Condvar::new();
        // Small pieces are those of uneven work, where many must be able to overtake a slow one.
        let most_early = self.threads.max(128 / self.largest_piece.isqrt());

        let worker = || {
            let _guard = PanicGuard(&sink, &caught_up);
            let mut size = 1;
            while let Some((number, piece)) = { lock(&feed).next(size) } {
                let start = Instant::now();
                let result = work(piece);
                let fitting = size as f64 * PIECE_TIME.div_duration_f64(start.elapsed());
                size = (fitting as usize).clamp(1, self.largest_piece.min(4 * size));

                let mut sink = lock(&sink);
                sink.add(number, result);
                caught_up.notify_all();
                let sink = caught_up.wait_while(sink, |sink| !sink.stopped && sink.early.len() > most_early);
                if sink.map_or(true, |sink| sink.stopped) {
                    break;
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.threads {
                // If the system has no more threads to give, fewer do the work.
                let _ = thread::Builder::new().spawn_scoped(scope, worker);
            }
            worker();
        });
        lock(&sink).error.take().map_or(Ok(()), Err)
    }
}

impl<P, F: FnMut(usize) -> Option<P>> Feed<F> {
    fn next(&mut self, size: usize) -> Option<(usize, P)> {
        let piece = if self.ended { None } else { (self.take)(size) };
        self.ended = piece.is_none();
        self.taken += 1;
        Some((self.taken - 1, piece?))
    }
}

impl<T, F: FnMut(T) -> Result<(), Failure>> Sink<F, T> {
    fn add(&mut self, number: usize, result: T) {
        self.early.insert(number, result);
        while !self.stopped
            && let Some(due) = self.early.remove(&self.written)
        {
            self.written += 1;
            self.error = (self.write)(due).err();
            self.stopped = self.error.is_some();
        }
    }
}
