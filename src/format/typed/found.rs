//! What a stretch of rows turns out to be.

use super::cells::Shape;
use crate::format::error::ReadError;
use crate::format::record::Record;

pub(in crate::format) enum Found {
    Grid {
        record: Box<Record>,
        shape: Shape,
        /// Whether it came without labels, headers and remarks.
        bare: bool,
    },
    Damaged(ReadError),
    /// So many rows, which are too few for a grid.
    Fragment(ReadError, usize),
    /// A row or two that are a damaged grid if there are other grids, and may be mere numbers if not.
    Remnant(ReadError, usize),
    /// A line or two of digits that are probably no puzzle, with what to say if the input holds nothing else.
    Scrap(ReadError),
}

impl Found {
    pub(super) fn grid(record: Record, shape: Shape, bare: bool) -> Self {
        Self::Grid { record: Box::new(record), shape, bare }
    }
}
