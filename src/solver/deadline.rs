//! When a search must stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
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
    /// How often it has been asked whether it has passed, and how often it may be.
    checks: Option<(Arc<AtomicU64>, u64)>,
}

impl Deadline {
    /// A deadline that time never reaches.
    pub const fn never() -> Self {
        Self { at: None, cancels: Vec::new(), checks: None }
    }

    /// A deadline `timeout` from now.
    pub fn after(timeout: Duration) -> Self {
        Self { at: Instant::now().checked_add(timeout), ..Self::never() }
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

    /// The same deadline, which also passes once it has been checked `most` times.
    ///
    /// A search checks at fixed steps of its work. So on one thread this limit gives the same result on every machine.
    pub(crate) fn or_after_checks(self, most: u64) -> Self {
        Self { checks: Some((Arc::default(), most)), ..self }
    }

    /// How often it has been checked since [`Deadline::or_after_checks`].
    pub(crate) fn checks(&self) -> u64 {
        self.checks.as_ref().map_or(0, |(made, _)| made.load(Ordering::Relaxed))
    }

    /// Whether to stop. This reads the clock, so a tight loop asks only now and then.
    pub fn has_passed(&self) -> bool {
        self.is_cancelled()
            || self.at.is_some_and(|at| Instant::now() >= at)
            || self.checks.as_ref().is_some_and(|(made, most)| made.fetch_add(1, Ordering::Relaxed) >= *most)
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
