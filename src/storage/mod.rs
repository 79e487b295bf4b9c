//! Files on disk: writing a user's file without losing the old one, and the window's settings and recovery.

mod atomic;
#[cfg(feature = "gui")]
mod debounced;
mod draft;
mod fingerprint;
mod loss;
#[cfg(feature = "gui")]
pub(crate) mod recovery;
#[cfg(feature = "gui")]
pub(crate) mod settings;
#[cfg(feature = "gui")]
pub(crate) mod shelf;
#[cfg(test)]
mod tests;
#[cfg(feature = "gui")]
mod versioned;

pub(crate) use draft::Draft;
#[cfg(feature = "gui")]
pub(crate) use {
    debounced::{DebouncedWriter, OnFailure},
    fingerprint::Fingerprint,
    loss::{Loss, Seen, layout_of},
    settings::{Settings, Theme},
};
