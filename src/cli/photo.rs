//! A picture among the inputs. It is loaded in turn, and read on whichever thread takes its chunk.

use crate::grid::CellSet;
use crate::puzzle::Puzzle;

#[cfg_attr(not(feature = "picture"), expect(dead_code, reason = "such a build refuses every picture"))]
#[derive(Clone)]
pub(super) struct Photo {
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
    /// Whether to name the doubtful cells on standard error.
    pub(super) warns: bool,
    /// Whether it gets a line of output even if it cannot be read.
    pub(super) keeps_place: bool,
    /// Whether to take every puzzle in it, and not just the most prominent.
    pub(super) all_grids: bool,
}

/// One grid of a picture.
pub(super) struct Scanned {
    pub(super) puzzle: Puzzle,
    pub(super) doubtful: CellSet,
    pub(super) unread_marks: CellSet,
}

/// What a picture gave.
pub(super) struct Contents {
    /// Each grid that was asked for, or why it is refused.
    pub(super) grids: Vec<Result<Scanned, String>>,
    /// What else it holds.
    pub(super) remarks: Vec<String>,
}

impl Photo {
    #[cfg(feature = "picture")]
    pub(super) fn read(&self) -> Result<Contents, String> {
        use crate::picture::{Picture, PictureError, Reading};
        use crate::solver::Deadline;

        // The reader's work is bounded, and a busy machine must not change the result.
        let page = Picture::decode(&self.bytes).and_then(|picture| picture.read_page(&Deadline::never()));
        let page = page.map_err(|error| error.to_string())?;
        let mut contents =
            Contents { grids: Vec::new(), remarks: page.remarks.iter().map(ToString::to_string).collect() };
        let count = page.readings.len();
        if count > 1 && !self.all_grids {
            let main = page.main + 1;
            contents
                .remarks
                .push(format!("it holds {count} grids, and grid {main} was taken; `--all-grids` takes all"));
        }
        for (place, Reading { puzzle, doubtful, unread_marks, variant, .. }) in page.readings.into_iter().enumerate() {
            if self.all_grids || place == page.main {
                let refusal = variant.map(|variant| PictureError::Variant(variant).to_string());
                contents.grids.push(refusal.map_or(Ok(Scanned { puzzle, doubtful, unread_marks }), Err));
            } else {
                let what = variant.map_or(puzzle.shown().to_string(), |variant| format!("a {}", variant.message()));
                contents.remarks.push(format!("grid {} is {what}", place + 1));
            }
        }
        Ok(contents)
    }

    #[cfg(not(feature = "picture"))]
    pub(super) fn read(&self) -> Result<Contents, String> {
        Err("this build cannot read pictures; build it with the feature `picture`".to_owned())
    }
}
