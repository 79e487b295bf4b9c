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

/// The most characters of the input that a message quotes.
pub(super) const EXCERPT: usize = 30;

/// The most rules of a variant that a message names.
pub(super) const RULES_NAMED: usize = 5;

/// The most bytes that the compressed part of a link may unpack to. A game takes about 3 kB.
pub(super) const UNPACKED_LINK: usize = MEGABYTE;
