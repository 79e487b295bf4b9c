//! How much the reader takes before it refuses. `docs/formats.md` lists the same figures.

use std::time::Duration;

pub(super) const MEGABYTE: usize = 1 << 20;

/// The longest line, in bytes. JSON may run on, since it often comes as a single line.
pub(super) const LINE: usize = MEGABYTE;

/// The most bytes from one grid to the next, which ends an endless input that holds none.
pub(super) const BETWEEN_GRIDS: usize = 16 * MEGABYTE;

/// The most bytes of a file that is held in memory whole: XML, HTML, a Solo save, or a spreadsheet, packed or unpacked.
pub(super) const DOCUMENT: usize = 32 * MEGABYTE;

/// The most cells that the filled part of a workbook's sheets may span, and the most values of JSON, XML or
/// HTML that are held at once.
pub(super) const CELLS: usize = 2_000_000;

/// The most brackets or XML elements inside one another.
pub(super) const NESTING: usize = 64;

/// The most characters kept of a title or comment.
pub(super) const NAME: usize = 200;

/// The most characters kept of a rules text.
pub(super) const RULES_TEXT: usize = 5000;

/// The most rules of a variant that a message names.
pub(super) const RULES_NAMED: usize = 5;

/// So many refused links in one line end the reading, since each may have taken long to unpack.
pub(super) const REFUSED_LINKS: usize = 100;

/// The most bytes that the compressed part of a link may unpack to. A game takes about 3 kB.
pub(super) const UNPACKED_LINK: usize = MEGABYTE;

/// The most characters of lz-string in a link. A game takes about 1,500.
///
/// The library cannot stop half-way, and n characters unpack to at most about n²/7, so this bounds its work.
pub(super) const LZ_STRING: usize = 12_000;

/// The longest search for the solutions of a grid that is no classic, where they tell how to read it.
pub(super) const SEARCH: Duration = Duration::from_secs(2);
