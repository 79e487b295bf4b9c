//! A picture among the inputs. It is loaded in turn, and read on whichever thread takes its chunk.

use crate::grid::CellSet;
use crate::puzzle::Puzzle;
use crate::text::Message;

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
    pub(super) doubtful_rules: CellSet,
    pub(super) unread_marks: CellSet,
    /// What else the user should be told.
    pub(super) remarks: Vec<Message>,
}

/// What a picture gave.
pub(super) struct Contents {
    /// Each grid that was asked for.
    pub(super) grids: Vec<Scanned>,
    /// What else it holds.
    pub(super) remarks: Vec<String>,
}

impl Photo {
    #[cfg(feature = "picture")]
    pub(super) fn read(&self) -> Result<Contents, String> {
        use crate::format::Layout;
        use crate::picture::{Picture, Reading};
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
        for (place, reading) in page.readings.into_iter().enumerate() {
            let Reading { puzzle, doubtful, doubtful_rules, unread_marks, remarks, .. } = reading;
            if self.all_grids || place == page.main {
                contents.grids.push(Scanned { puzzle, doubtful, doubtful_rules, unread_marks, remarks });
            } else {
                let line = Layout::Line.text(&Puzzle::new(puzzle.rules.clone(), puzzle.shown()));
                contents.remarks.push(format!("grid {} is {}", place + 1, line.trim_end()));
            }
        }
        Ok(contents)
    }

    #[cfg(not(feature = "picture"))]
    pub(super) fn read(&self) -> Result<Contents, String> {
        Err("this build cannot read pictures; build it with the feature `picture`".to_owned())
    }
}
