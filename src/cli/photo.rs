//! A picture among the inputs. It is loaded in turn, and read on whichever thread takes its chunk.

use crate::grid::{CellSet, Grid};
#[cfg(feature = "picture")]
use crate::{picture, solver::Deadline};

pub(super) struct Photo {
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
    /// Whether to name the doubtful cells on standard error.
    pub(super) warns: bool,
    /// Whether it gets a line of output even if it cannot be read.
    pub(super) keeps_place: bool,
}

/// The clues in a picture and the doubtful cells, or the reason why there are none.
#[cfg(feature = "picture")]
pub(super) fn read(bytes: &[u8]) -> Result<(Grid, CellSet), String> {
    // The reader's work is bounded, and a busy machine must not change the result.
    let reading = picture::Picture::decode(bytes).and_then(|picture| picture.read(&Deadline::never()));
    reading.map(|reading| (reading.grid, reading.doubtful)).map_err(|error| error.to_string())
}

#[cfg(not(feature = "picture"))]
pub(super) fn read(_: &[u8]) -> Result<(Grid, CellSet), String> {
    Err("this build cannot read pictures; build it with the feature `picture`".to_owned())
}
