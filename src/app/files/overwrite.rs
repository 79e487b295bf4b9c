//! Whether Save may write over a sheet's own file without asking.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};

use crate::document::{Fingerprint, OpenFile, is_another_puzzle};
use crate::format::{Layout, Reader};
use crate::puzzle::Puzzle;

/// One puzzle in any of our layouts is far smaller, so a larger file holds something else too.
pub(super) const MOST_BYTES_OF_A_PUZZLE: u64 = 64 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objection {
    /// The file holds more than the puzzle, or another puzzle, or cannot hold all of this one.
    WouldLose,
    /// Another program or window has written it since we did.
    ChangedOnDisk,
}

/// The layout in which `puzzle` can replace the file with nothing lost from either. It looks at the file as it is now.
pub(super) fn layout_for(file: &OpenFile, puzzle: &Puzzle, even_if_changed: bool) -> Result<Layout, Objection> {
    match fs::metadata(&file.path) {
        Ok(found) if found.is_file() && found.len() <= MOST_BYTES_OF_A_PUZZLE => {}
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Layout::for_path(&file.path).filter(|&layout| layout.keeps(puzzle)).ok_or(Objection::WouldLose);
        }
        _ => return Err(Objection::WouldLose),
    }
    let mut bytes = Vec::new();
    let read = File::open(&file.path).and_then(|found| found.take(MOST_BYTES_OF_A_PUZZLE).read_to_end(&mut bytes));
    let (old, layout) = read.ok().and_then(|_| only_puzzle(&bytes)).ok_or(Objection::WouldLose)?;
    if layout.text(puzzle) == layout.text(&old) && is_saved_whole(layout, puzzle) {
        return Ok(layout);
    }
    let has_changed = file.content != Some(Fingerprint::of(&bytes));
    match () {
        () if !layout.keeps(puzzle) => Err(Objection::WouldLose),
        () if has_changed && !even_if_changed => Err(Objection::ChangedOnDisk),
        () if !has_changed && is_another_puzzle(&old.clues, &puzzle.digits()) => Err(Objection::WouldLose),
        () => Ok(layout),
    }
}

/// Whether saving in `layout` leaves out nothing that the user would miss. A solved grid is saved plainly on purpose.
pub(super) fn is_saved_whole(layout: Layout, puzzle: &Puzzle) -> bool {
    !puzzle.is_started() || puzzle.solution.is_some() || layout.keeps(puzzle)
}

/// The puzzle and its layout, if that is all that the file holds.
fn only_puzzle(bytes: &[u8]) -> Option<(Puzzle, Layout)> {
    let mut reader = Reader::new(bytes);
    let puzzle = reader.next()?.ok()?.puzzle;
    if reader.next().is_some() { None } else { Some((puzzle, reader.lossless_layout()?)) }
}
