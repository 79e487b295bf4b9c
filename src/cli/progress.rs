//! A progress bar on standard error, if that is a terminal and the work takes a while.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::solver;

/// Quicker work shows nothing.
const DELAY: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(100);

pub(super) struct Indicator {
    bar: ProgressBar,
    counts: Arc<Counts>,
    /// The thread that draws, which ends when the sender is dropped.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

#[derive(Default)]
struct Counts {
    position: AtomicU64,
    puzzles: AtomicU64,
    solutions: solver::Progress,
    /// How many pages of the PDF that is being read are still to come.
    pages_left: AtomicU64,
}

impl Indicator {
    /// Whether there is a terminal to draw on.
    pub(super) fn is_possible() -> bool {
        io::stderr().is_terminal()
    }

    pub(super) fn hidden() -> Self {
        Self { bar: ProgressBar::hidden(), counts: Arc::default(), painter: None }
    }

    /// A bar that runs to `length`, or a spinner if that is unknown. It needs a terminal.
    pub(super) fn shown(length: Option<u64>) -> Self {
        let mut progress = Self::hidden();
        let template =
            if length.is_some() { "{wide_bar} {percent:>3}%  {msg}  {elapsed}" } else { "{spinner} {msg}  {elapsed}" };
        progress.bar.set_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()));
        progress.bar.set_length(length.unwrap_or(0));
        let (bar, counts) = (progress.bar.clone(), Arc::clone(&progress.counts));
        let (sender, stop) = mpsc::channel();
        let paint = move || {
            let mut wait = DELAY;
            while stop.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                if std::mem::replace(&mut wait, TICK) == DELAY {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.set_message(counts.words());
                bar.set_position(counts.position.load(Relaxed));
                bar.tick();
            }
            bar.finish_and_clear();
        };
        progress.painter = thread::Builder::new().spawn(paint).ok().map(|painter| (sender, painter));
        progress
    }

    /// Notes that `puzzles` more are done, which brings the bar to `position`.
    pub(super) fn advance(&self, puzzles: usize, position: u64) {
        self.counts.puzzles.fetch_add(puzzles as u64, Relaxed);
        self.counts.position.store(position, Relaxed);
    }

    /// Notes that a PDF has been read up to this page, which brings the bar to `position`.
    #[cfg(feature = "picture")]
    pub(super) fn turn_page(&self, page: usize, pages: usize, position: u64) {
        self.counts.pages_left.store((pages - page) as u64, Relaxed);
        self.advance(0, position);
    }

    /// Where a long count of one grid's solutions reports.
    pub(super) fn solutions(&self) -> &solver::Progress {
        &self.counts.solutions
    }

    /// Takes the bar off the terminal while `write` runs.
    pub(super) fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        if self.painter.is_some() { self.bar.suspend(write) } else { write() }
    }
}

impl Counts {
    fn words(&self) -> String {
        match (self.puzzles.load(Relaxed), self.solutions.found()) {
            _ if let left @ 2.. = self.pages_left.load(Relaxed) => format!("{} pages left", HumanCount(left)),
            (0, _) if let Some(left) = self.solutions.time_left() => format!("{} left", HumanDuration(left)),
            (0, solutions @ 1..) => format!("{} solutions", HumanCount(solutions)),
            (1, _) => "1 puzzle".to_owned(),
            (puzzles, _) => format!("{} puzzles", HumanCount(puzzles)),
        }
    }
}

impl Drop for Indicator {
    fn drop(&mut self) {
        if let Some((sender, painter)) = self.painter.take() {
            drop(sender);
            let _ = painter.join();
        }
    }
}
