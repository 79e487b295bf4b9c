//! Files on disk: atomic saving, and the window's settings and recovery.

mod atomic;
#[cfg(feature = "gui")]
mod debounced;
#[cfg(feature = "gui")]
pub(crate) mod recovery;
#[cfg(feature = "gui")]
pub(crate) mod settings;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
mod versioned;

pub(crate) use atomic::AtomicFile;
#[cfg(feature = "gui")]
pub(crate) use {
    debounced::{DebouncedWriter, OnFailure},
    settings::{Settings, Theme},
};
