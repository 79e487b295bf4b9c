//! When a search must stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How long a search may take unless the caller says otherwise.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// A switch that stops work from another thread. Clones share the switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Stops all work that watches this switch.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Cancel::cancel`] was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The moment to give up: a time, any number of [`Cancel`]s, or neither. The default is 10 seconds from now.
#[derive(Clone, Debug)]
pub struct Deadline {
    at: Option<Instant>,
    cancels: Vec<Cancel>,
}

impl Deadline {
    /// A deadline that time never reaches.
    pub const fn never() -> Self {
        Self { at: None, cancels: Vec::new() }
    }

    /// A deadline `timeout` from now.
    pub fn after(timeout: Duration) -> Self {
        Self { at: Instant::now().checked_add(timeout), cancels: Vec::new() }
    }

    /// The same deadline, which also passes when `cancel` is switched.
    #[must_use]
    pub fn or_cancel(mut self, cancel: &Cancel) -> Self {
        self.cancels.push(cancel.clone());
        self
    }

    /// The same deadline, which also passes `timeout` from now.
    pub(super) fn or_after(self, timeout: Duration) -> Self {
        Self { at: self.at.into_iter().chain(Self::after(timeout).at).min(), ..self }
    }

    /// Whether to stop. This reads the clock, so a tight loop asks only now and then.
    pub fn has_passed(&self) -> bool {
        self.is_cancelled() || self.at.is_some_and(|at| Instant::now() >= at)
    }

    /// Whether one of its [`Cancel`]s was switched, whatever the time.
    pub fn is_cancelled(&self) -> bool {
        self.cancels.iter().any(Cancel::is_cancelled)
    }
}

impl Default for Deadline {
    fn default() -> Self {
        Self::after(DEFAULT_TIMEOUT)
    }
}
