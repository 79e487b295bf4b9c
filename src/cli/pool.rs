//! Buffers that are used again.

use std::sync::Mutex;

use super::pipeline::lock;

/// Spare buffers. A chunk's take megabytes, and new memory would cost a page fault for every 50 puzzles.
pub(super) struct Pool<T>(Mutex<Vec<Vec<T>>>);

impl<T> Pool<T> {
    pub(super) const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// An empty buffer.
    pub(super) fn take(&self) -> Vec<T> {
        lock(&self.0).pop().unwrap_or_default()
    }

    pub(super) fn give_back(&self, mut buffer: Vec<T>) {
        buffer.clear();
        lock(&self.0).push(buffer);
    }
}
