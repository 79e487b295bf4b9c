//! One state of the document: all that an undo brings back.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{Collection, Cursor, Mode};
use crate::format::Puzzle;
use crate::grid::{Candidates, CellSet, Grid};
use crate::picture::{Picture, Reading};

/// Tells one sheet from another through all of their edits. Each default is a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SheetId(u64);

impl Default for SheetId {
    fn default() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A puzzle, where it came from, and where the user is in it.
#[derive(Clone, Default)]
pub(crate) struct Sheet {
    pub(super) id: SheetId,
    pub(crate) puzzle: Puzzle,
    pub(crate) cursor: Cursor,
    pub(crate) mode: Mode,
    /// The clues are all there, as far as we can tell, so a fault in them is worth pointing out.
    pub(crate) settled: bool,
    pub(crate) path: Option<PathBuf>,
    pub(crate) browsing: Option<Browsing>,
    /// The picture that the clues were read from, while they are being checked.
    pub(crate) scan: Option<Arc<Scan>>,
    /// Cells of that picture which were hard to read, and which the user has not typed over.
    pub(crate) doubtful: CellSet,
}

/// A picture and what was read in it.
pub(crate) struct Scan {
    pub(crate) picture: Arc<Picture>,
    pub(crate) reading: Reading,
}

/// A place in a collection, with the changes made to its other puzzles.
#[derive(Clone)]
pub(crate) struct Browsing {
    pub(super) collection: Arc<Collection>,
    pub(super) index: usize,
    pub(super) edits: Arc<BTreeMap<usize, Puzzle>>,
}

impl Browsing {
    pub(crate) fn index(&self) -> usize {
        self.index
    }

    pub(crate) fn len(&self) -> usize {
        self.collection.len()
    }

    fn get(&self, index: usize) -> Option<Puzzle> {
        self.edits.get(&index).cloned().or_else(|| self.collection.get(index))
    }
}

impl Sheet {
    /// A sheet for a puzzle that arrives whole.
    pub(crate) fn of(puzzle: Puzzle, path: Option<PathBuf>) -> Self {
        let started = puzzle.entries != Grid::EMPTY || puzzle.marks != Candidates::EMPTY;
        let mode = if started { Mode::Entries } else { Mode::Clues };
        Self { puzzle, mode, settled: true, path, ..Self::default() }
    }

    /// A sheet for the first puzzle of `collection`.
    pub(crate) fn of_collection(collection: Collection, path: Option<PathBuf>) -> Self {
        let first = Self::of(collection.get(0).unwrap_or_default(), path);
        let several = collection.len() > 1;
        let browsing = several.then(|| Browsing { collection: Arc::new(collection), index: 0, edits: Arc::default() });
        Self { browsing, ..first }
    }

    pub(crate) fn of_scan(scan: Scan, path: Option<PathBuf>) -> Self {
        let doubtful = scan.reading.doubtful;
        let cursor = doubtful.first().map(Cursor::at).unwrap_or_default();
        let sheet = Self::of(scan.reading.grid.into(), path);
        Self { doubtful, cursor, scan: Some(Arc::new(scan)), ..sheet }
    }

    /// Whether the grid holds nothing at all.
    pub(crate) fn is_blank(&self) -> bool {
        self.puzzle.clues == Grid::EMPTY && self.is_clues_only()
    }

    /// Whether a plain grid of digits says all there is to say.
    pub(crate) fn is_clues_only(&self) -> bool {
        is_clues_only(&self.puzzle)
    }

    /// Every puzzle of the collection as it stands now, or just this one.
    pub(crate) fn puzzles(&self) -> impl ExactSizeIterator<Item = Puzzle> + '_ {
        let browsing = self.browsing.as_ref();
        (0..browsing.map_or(1, Browsing::len)).map(move |index| {
            let other = browsing.filter(|browsing| browsing.index != index).and_then(|browsing| browsing.get(index));
            other.unwrap_or_else(|| self.puzzle.clone())
        })
    }

    /// Turns to another puzzle of the collection, keeping the changes to this one.
    pub(super) fn browse(&mut self, index: usize) {
        let Some(mut browsing) = self.browsing.clone().filter(|browsing| browsing.index != index) else { return };
        let Some(next) = browsing.get(index) else { return };
        if browsing.get(browsing.index).as_ref() != Some(&self.puzzle) {
            Arc::make_mut(&mut browsing.edits).insert(browsing.index, self.puzzle.clone());
        }
        browsing.index = index;
        *self = Self { id: self.id, mode: self.mode, browsing: Some(browsing), ..Self::of(next, self.path.take()) };
    }

    /// Whether the two differ in nothing that is worth a step of undo.
    pub(super) fn has_content_of(&self, other: &Self) -> bool {
        let outline = |sheet: &Self| {
            (sheet.id, sheet.doubtful, sheet.scan.is_some(), sheet.browsing.as_ref().map(Browsing::index))
        };
        self.puzzle == other.puzzle && outline(self) == outline(other)
    }
}

pub(super) fn is_clues_only(puzzle: &Puzzle) -> bool {
    puzzle.solution.is_none() && puzzle.entries == Grid::EMPTY && puzzle.marks == Candidates::EMPTY
}
