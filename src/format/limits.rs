//! How much the reader takes before it refuses. `docs/formats.md` lists the same figures.

pub(super) const MEGABYTE: usize = 1 << 20;

/// The longest line, in bytes. JSON and XML may run on, since they often come as a single line.
pub(super) const LINE: usize = MEGABYTE;

/// The most bytes from one grid to the next, which ends an endless input that holds none.
pub(super) const BETWEEN_GRIDS: usize = 16 * MEGABYTE;

/// The largest XML document, in bytes. It is the one format that is held in memory whole.
pub(super) const XML: usize = 32 * MEGABYTE;

/// The most brackets or XML elements inside one another.
pub(super) const NESTING: usize = 64;

/// The most characters kept of a title or comment.
pub(super) const NAME: usize = 200;
