//! What the next start gets back of a document.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::collection::Browsing;
use super::cursor::Cursor;
use super::fingerprint::Fingerprint;
use super::history::{Document, grids};
use super::mode::Mode;
use super::sheet::{OpenFile, Origin, Sheet};
use crate::grid::{Cell, CellSet};
use crate::puzzle::Puzzle;

/// How many grids stay within reach of undo after a restart, and how many of redo. So many take about 1 MB.
const MOST_GRIDS: usize = 1000;

/// The content of the recovery file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RecoveryState {
    puzzle: Puzzle,
    /// The selected cell, counted from 0 in reading order.
    cursor: usize,
    #[serde(rename = "settled")]
    clues_complete: bool,
    #[serde(default)]
    mode: Option<Mode>,
    #[serde(default)]
    origin: Origin,
    doubtful: Vec<usize>,
    path: Option<String>,
    /// What the file at `path` held when it was last read or written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    file_content: Option<Fingerprint>,
    place: Option<Place>,
    /// The grids for undo, the oldest first.
    earlier: Vec<Puzzle>,
    /// The grids for redo, the next one first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later: Vec<Puzzle>,
}

/// Where the puzzle stands in the collection at `path`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Place {
    fingerprint: Fingerprint,
    index: usize,
    edits: Vec<(usize, Puzzle)>,
    /// The doubtful cells of the puzzles of a picture that are still to be checked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unchecked: Vec<(usize, Vec<usize>)>,
}

fn indices(cells: CellSet) -> Vec<usize> {
    cells.iter().map(Cell::index).collect()
}

fn cells(indices: &[usize]) -> CellSet {
    indices.iter().filter_map(|&index| Cell::from_index(index)).collect()
}

impl RecoveryState {
    pub(crate) fn of(document: &Document) -> Self {
        let sheet = &document.sheet;
        let mut seen: HashSet<&Puzzle> = sheet.edited_elsewhere().chain([&sheet.puzzle]).collect();
        let future = grids(&Vec::from_iter(document.future.iter().rev()));
        let later = future.into_iter().filter(|&puzzle| seen.insert(puzzle)).take(MOST_GRIDS).cloned().collect();
        let past = document.undone.iter().chain(grids(&Vec::from_iter(document.past.iter().chain([sheet]))));
        let mut earlier: Vec<Puzzle> =
            past.rev().filter(|&puzzle| seen.insert(puzzle)).take(MOST_GRIDS).cloned().collect();
        earlier.reverse();
        Self {
            puzzle: sheet.puzzle.clone(),
            cursor: sheet.cursor.cell().index(),
            clues_complete: sheet.clues_complete,
            mode: Some(sheet.mode),
            origin: sheet.origin,
            doubtful: indices(sheet.doubtful),
            // JSON cannot hold a path that is not Unicode. The grid is kept without it.
            path: sheet.path().and_then(Path::to_str).map(str::to_owned),
            file_content: sheet.file.as_ref().and_then(|file| file.content),
            place: sheet.browsing.as_ref().map(|browsing| Place {
                fingerprint: browsing.fingerprint,
                index: browsing.index,
                edits: browsing.edits.iter().map(|(&index, puzzle)| (index, puzzle.clone())).collect(),
                unchecked: browsing.unchecked.iter().map(|(&index, &cells)| (index, indices(cells))).collect(),
            }),
            earlier,
            later,
        }
    }

    /// The grids before the current one. Changed puzzles of a collection are among them, in case its file is gone.
    fn earlier(&self) -> impl Iterator<Item = &Puzzle> {
        let edits = self.place.iter().flat_map(|place| place.edits.iter().filter(|(index, _)| *index != place.index));
        self.earlier.iter().chain(edits.map(|(_, puzzle)| puzzle))
    }

    fn sheet(&self) -> Sheet {
        let file = self.path.as_ref().map(|path| OpenFile { path: path.into(), content: self.file_content });
        let mut sheet = Sheet::of(self.puzzle.clone()).with_file(file);
        (sheet.clues_complete, sheet.origin) = (self.clues_complete, self.origin);
        sheet.doubtful = cells(&self.doubtful);
        sheet.cursor = Cell::from_index(self.cursor).map(Cursor::at).unwrap_or_default();
        sheet.mode = self.mode.unwrap_or(sheet.mode);
        if self.clues_complete && sheet.mode == Mode::Clues {
            // Typing has ended and solving has not begun, so there is no place to go on from.
            sheet.cursor = Cursor::default();
        }
        sheet.browsing = self.place.as_ref().filter(|_| self.path.is_some()).map(|place| Browsing {
            collection: None,
            fingerprint: place.fingerprint,
            index: place.index,
            edits: Arc::new(place.edits.iter().cloned().collect()),
            unchecked: place.unchecked.iter().map(|(index, indices)| (*index, cells(indices))).collect(),
        });
        sheet
    }

    /// The document of the last state, with the grids of all the others within reach of undo.
    pub(crate) fn restore(states: &[Self]) -> Document {
        let Some((last, others)) = states.split_last() else { return Document::default() };
        let older = others.iter().flat_map(|state| state.earlier().chain([&state.puzzle]).chain(&state.later));
        let sheet_of = |puzzle: &Puzzle| (!puzzle.is_blank()).then(|| Sheet::of(puzzle.clone()));
        Document {
            sheet: last.sheet(),
            past: older.chain(last.earlier()).filter_map(sheet_of).collect(),
            future: last.later.iter().rev().filter_map(sheet_of).collect(),
            ..Document::default()
        }
    }
}
