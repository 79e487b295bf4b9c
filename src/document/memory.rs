//! What the next start remembers of a document.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Browsing, Cursor, Document, Sheet};
use crate::format::Puzzle;
use crate::grid::Cell;

/// How many earlier grids stay within reach of undo after a restart.
const MOST_EARLIER: usize = 100;

/// The content of the recovery file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    puzzle: Puzzle,
    /// The selected cell, counted from 0 in reading order.
    cursor: usize,
    settled: bool,
    doubtful: Vec<usize>,
    path: Option<String>,
    place: Option<Place>,
    /// Grids that New, Open, Paste or Clear replaced, the oldest first.
    earlier: Vec<Puzzle>,
}

/// Where the puzzle stands in the collection at `path`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Place {
    fingerprint: String,
    index: usize,
    edits: Vec<(usize, Puzzle)>,
}

impl Place {
    fn of(browsing: &Browsing) -> Self {
        let edits = browsing.edits.iter().map(|(&index, puzzle)| (index, puzzle.clone())).collect();
        Self { fingerprint: format!("{:016x}", browsing.collection.fingerprint()), index: browsing.index, edits }
    }
}

impl Memory {
    /// The file to read again so that browsing can go on.
    pub(crate) fn collection_path(&self) -> Option<&Path> {
        self.place.as_ref().and(self.path.as_deref()).map(Path::new)
    }

    /// The grids before the current one. Changed puzzles of a collection are among them, in case its file is gone.
    fn earlier(&self) -> impl Iterator<Item = &Puzzle> {
        self.earlier.iter().chain(self.place.iter().flat_map(|place| &place.edits).map(|(_, puzzle)| puzzle))
    }
}

impl Document {
    pub(crate) fn memory(&self) -> Memory {
        let sheet = &self.sheet;
        let mut earlier: Vec<Puzzle> = Vec::new();
        let followers = std::iter::once(sheet).chain(self.past.iter().rev());
        for (old, next) in self.past.iter().rev().zip(followers) {
            let left_behind = old.id != next.id;
            let edits = old.browsing.iter().filter(|_| left_behind).flat_map(|browsing| browsing.edits.values());
            let replaced = (left_behind || next.is_blank()) && !old.is_blank();
            for puzzle in replaced.then_some(&old.puzzle).into_iter().chain(edits) {
                if earlier.len() < MOST_EARLIER && *puzzle != sheet.puzzle && !earlier.contains(puzzle) {
                    earlier.push(puzzle.clone());
                }
            }
        }
        earlier.reverse();
        Memory {
            puzzle: sheet.puzzle.clone(),
            cursor: sheet.cursor.cell().index(),
            settled: sheet.settled,
            doubtful: sheet.doubtful.iter().map(Cell::index).collect(),
            // JSON cannot hold a path that is not Unicode. The grid is kept without it.
            path: sheet.path.as_deref().and_then(Path::to_str).map(str::to_owned),
            place: sheet.browsing.as_ref().map(Place::of),
            earlier,
        }
    }

    /// The document of the last memory, with the grids of all the others within reach of undo.
    pub(crate) fn remembered(memories: &[Memory]) -> Self {
        let Some((last, others)) = memories.split_last() else { return Self::default() };
        let older = others.iter().flat_map(|memory| memory.earlier().chain([&memory.puzzle])).chain(last.earlier());
        let past = older.map(|puzzle| Sheet::of(puzzle.clone(), None)).filter(|sheet| !sheet.is_blank()).collect();
        let mut sheet = Sheet::of(last.puzzle.clone(), last.path.as_ref().map(PathBuf::from));
        sheet.settled = last.settled;
        sheet.doubtful = last.doubtful.iter().filter_map(|&index| Cell::from_index(index)).collect();
        if !last.settled {
            // Half a puzzle: typing goes on where it stopped.
            sheet.cursor = Cell::from_index(last.cursor).map(Cursor::at).unwrap_or_default();
        }
        Self { sheet, past, ..Self::default() }
    }

    /// Puts `recovered` back into its collection, if `reopened` still holds the same puzzles.
    pub(crate) fn resume_browsing(&mut self, recovered: &Sheet, memory: &Memory, reopened: Sheet) {
        let (Some(place), Some(mut browsing)) = (&memory.place, reopened.browsing) else { return };
        if Place::of(&browsing).fingerprint == place.fingerprint && place.index < browsing.len() {
            browsing.index = place.index;
            browsing.edits = Arc::new(BTreeMap::from_iter(place.edits.iter().cloned()));
            self.states_of(recovered).for_each(|sheet| sheet.browsing = Some(browsing.clone()));
            self.revision += 1;
        }
    }
}
