//! Files on disk.

mod atomic;

pub(crate) use atomic::AtomicFile;
