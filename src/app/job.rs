//! Work on another thread, and the way back for its results.

use std::borrow::Borrow;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::solver::{Cancel, Deadline};
use crate::text::Message;

/// Work that takes longer than this shows progress and Cancel. Shorter waits pass unnoticed.
const PATIENCE: Duration = Duration::from_millis(200);

/// What a job's thread and its owner share.
#[derive(Default)]
pub(crate) struct Control {
    cancel: Cancel,
    done: AtomicU64,
    total: AtomicU64,
    /// The owner has dropped the job, and wants nothing more from it.
    dropped: AtomicBool,
    /// Its last result has been taken from the mailbox.
    ended: AtomicBool,
}

impl Control {
    pub(super) fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    /// A deadline that only Cancel brings about.
    pub(super) fn until_cancelled(&self) -> Deadline {
        Deadline::never().or_cancel(&self.cancel)
    }

    pub(super) fn within(&self, timeout: Duration) -> Deadline {
        Deadline::after(timeout).or_cancel(&self.cancel)
    }

    /// An error once the job is cancelled, to break off reading or writing.
    pub(super) fn check(&self) -> io::Result<()> {
        if self.cancel.is_cancelled() { Err(io::Error::other("cancelled")) } else { Ok(()) }
    }

    pub(super) fn report(&self, done: u64, total: u64) {
        self.done.store(done, Relaxed);
        self.total.store(total, Relaxed);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct JobId(u64);

/// Work that is under way. Dropping it cancels the work and discards its results, so a stale one never arrives.
pub(crate) struct Job {
    id: JobId,
    control: Arc<Control>,
    started: Instant,
}

impl Job {
    pub(crate) fn id(&self) -> JobId {
        self.id
    }

    /// Whether its last result is still to be received.
    pub(crate) fn is_running(&self) -> bool {
        !self.control.ended.load(Relaxed)
    }

    pub(crate) fn is_slow(&self) -> bool {
        self.is_running() && self.started.elapsed() > PATIENCE
    }

    /// The share of the work that is done, if the job tells.
    pub(crate) fn fraction(&self) -> Option<f32> {
        let (done, total) = (self.control.done.load(Relaxed), self.control.total.load(Relaxed));
        (total > 0).then(|| (done as f32 / total as f32).min(1.0))
    }

    /// Asks the work to stop. It still delivers what it has.
    pub(super) fn cancel(&self) {
        self.control.cancel.cancel();
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.control.cancel.is_cancelled()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.control.dropped.store(true, Relaxed);
        self.cancel();
    }
}

/// A job that the user asked for, with words for what it does.
pub(crate) struct Task {
    pub(crate) doing: Message,
    pub(crate) job: Job,
}

impl Borrow<Job> for Task {
    fn borrow(&self) -> &Job {
        &self.job
    }
}

/// Drops a job or a task that is still running, if `which` picks it. True if it did.
pub(super) fn stop(job: &mut Option<impl Borrow<Job>>, which: &impl Fn(&Job) -> bool) -> bool {
    let is_picked = |job: &Job| job.is_running() && which(job);
    job.take_if(|job| is_picked((*job).borrow())).is_some()
}

/// Runs long parallel `work` on a rayon pool of its own, so that it holds up no other job.
pub(super) fn on_own_threads<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match rayon::ThreadPoolBuilder::new().build() {
        Ok(pool) => pool.install(work),
        Err(_) => work(),
    }
}

struct Letter<E> {
    from: Arc<Control>,
    /// `None` if the thread could not start, or panicked.
    event: Option<E>,
    is_last: bool,
}

/// Starts jobs whose results are events of type `E`.
pub(super) struct Runner<E>(Arc<dyn Fn(Letter<E>) + Send + Sync>);

impl<E> Clone for Runner<E> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<E: Send + 'static> Runner<E> {
    /// A runner for one part of the program, whose own events `wrap` turns into ours.
    pub(super) fn wrapping<P: 'static>(&self, wrap: fn(P) -> E) -> Runner<P> {
        let post = self.0.clone();
        Runner(Arc::new(move |Letter { from, event, is_last }| post(Letter { from, event: event.map(wrap), is_last })))
    }

    pub(super) fn start(&self, work: impl FnOnce(&Control) -> E + Send + 'static) -> Job {
        self.start_in_stages(|control, _| work(control))
    }

    /// Starts work that can hand in earlier results, through its second argument, before it returns the last.
    pub(super) fn start_in_stages(&self, work: impl FnOnce(&Control, &dyn Fn(E)) -> E + Send + 'static) -> Job {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let job = Job { id: JobId(NEXT.fetch_add(1, Relaxed)), control: Arc::default(), started: Instant::now() };
        let (post, control) = (self.0.clone(), job.control.clone());
        let spawned = thread::Builder::new().name("job".into()).spawn(move || {
            let hand_in = |event| post(Letter { from: control.clone(), event: Some(event), is_last: false });
            let event = panic::catch_unwind(AssertUnwindSafe(|| work(&control, &hand_in))).ok();
            post(Letter { from: control, event, is_last: true });
        });
        if spawned.is_err() {
            self.0(Letter { from: job.control.clone(), event: None, is_last: true });
        }
        job
    }

    /// Sends an event that belongs to no job.
    pub(super) fn post(&self, event: E) {
        self.0(Letter { from: Arc::default(), event: Some(event), is_last: true });
    }
}

/// Where the results of all jobs arrive.
pub(super) struct Mailbox<E> {
    letters: Receiver<Letter<E>>,
    /// The event for a job that ended with no result.
    lost: fn() -> E,
}

impl<E: Send + 'static> Mailbox<E> {
    /// `wake` is called, on any thread, whenever something has arrived.
    pub(super) fn new(lost: fn() -> E, wake: impl Fn() + Send + Sync + 'static) -> (Self, Runner<E>) {
        let (sender, letters) = mpsc::channel();
        let post = move |letter: Letter<E>| {
            if !letter.from.dropped.load(Relaxed) && sender.send(letter).is_ok() {
                wake();
            }
        };
        (Self { letters, lost }, Runner(Arc::new(post)))
    }

    /// The next event of a job that is still wanted, if one is there or comes by `deadline`.
    pub(super) fn next(&self, deadline: Instant) -> Option<E> {
        loop {
            let letter = self.letters.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()?;
            if !letter.from.dropped.load(Relaxed) {
                letter.from.ended.store(letter.is_last, Relaxed);
                return Some(letter.event.unwrap_or_else(self.lost));
            }
        }
    }
}
