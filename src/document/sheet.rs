//! One state of the document: all that an undo brings back.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::collection::Browsing;
use super::cursor::Cursor;
use super::mode::Mode;
use super::puzzles::Puzzles;
use super::scan::Scan;
use super::sketch::Sketch;
use crate::grid::{Cell, CellSet, Grid, Size};
use crate::picture::{Picture, Reading};
use crate::puzzle::{Collection, Puzzle};
use crate::rules::{Draft, Gesture, Regions, Rule, Rules};
use crate::storage::Fingerprint;

/// Tells one sheet, or one grid on it, from another through all of their edits. Each default is a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SheetId(u64);

impl Default for SheetId {
    fn default() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// How the digits came onto the grid, which says what a fault in them is likely to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    /// From a file, the clipboard or a picture. They may be a game with a wrong move in it.
    Whole,
    /// From a puzzle with other rules, so by ours they need not have one solution.
    Variant,
    #[default]
    #[serde(other)]
    Typed,
}

/// A puzzle, where it came from, and where the player is in it.
#[derive(Clone, Default)]
pub(crate) struct Sheet {
    pub(crate) id: SheetId,
    /// Changes too at a step that wipes out work, so that the grid before it outlives a restart.
    pub(super) grid_id: SheetId,
    pub(crate) puzzle: Puzzle,
    pub(crate) cursor: Cursor,
    /// Cells that are selected along with the cursor's.
    pub(super) also_selected: CellSet,
    pub(crate) mode: Mode,
    /// Keys go to the player's digits only because a whole puzzle was opened. They may just want its solution.
    pub(super) is_just_opened: bool,
    pub(crate) sketch: Sketch,
    pub(crate) origin: Origin,
    /// The clues are all there, as far as we can tell, so a fault in them is worth pointing out.
    pub(crate) clues_complete: bool,
    pub(crate) file: Option<OpenFile>,
    pub(super) browsing: Option<Browsing>,
    /// The picture that the digits were read from, while they are being checked.
    pub(crate) scan: Option<Arc<Scan>>,
    /// Cells of that picture which were hard to read, and which the player has not typed over.
    pub(crate) doubtful: CellSet,
}

/// The file that a sheet was read from or saved to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenFile {
    pub(crate) path: PathBuf,
    /// What it held then, if that is known.
    pub(crate) content: Option<Fingerprint>,
    /// A game was wiped out since, so saving is no longer just the user's edit of that content.
    pub(crate) is_cleared: bool,
}

impl OpenFile {
    pub(crate) fn new(path: PathBuf, content: Option<Fingerprint>) -> Self {
        Self { path, content, is_cleared: false }
    }
}

/// Where a collection can be read again.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Source<'a> {
    File(&'a Path),
    Shelf(Fingerprint),
}

impl Sheet {
    /// A sheet for a puzzle that arrives whole.
    pub(crate) fn of(puzzle: Puzzle) -> Self {
        let mode = if puzzle.is_started() { Mode::Entries } else { Mode::Clues };
        Self { puzzle, mode, origin: Origin::Whole, clues_complete: true, ..Self::default() }
    }

    /// An empty sheet of another size. What was chosen for this one stays, if nothing has been entered yet.
    pub(crate) fn resized(&self, size: Size) -> Self {
        let (mut sheet, old) = (Self::default(), self.puzzle.rules.draft());
        let mut draft = Draft::plain(size);
        if self.is_blank() {
            let can_hold = |rule: &&Rule| Rules::alone(size, vec![(*rule).clone()]).is_ok();
            draft.extra = old.extra.iter().filter(can_hold).cloned().collect();
            if matches!(old.regions, Regions::Jigsaw(_)) {
                draft.regions = Regions::Jigsaw(Vec::new());
            }
            (sheet.mode, sheet.sketch.tool) = (self.mode, self.sketch.tool);
        }
        Self { puzzle: Puzzle::new(Rules::as_drawn(draft), Grid::empty(size)), ..sheet }
    }

    /// A sheet for the first puzzle of `collection`.
    pub(crate) fn of_collection(collection: Collection) -> Self {
        let first = Self::of(collection.get(0).unwrap_or_default());
        Self { browsing: (collection.len() > 1).then(|| Browsing::at_start(collection)), ..first }
    }

    /// A sheet for the puzzles of a picture, open at the one in this `place`, and all still to be checked.
    pub(crate) fn of_scan(scan: Scan, place: usize) -> Self {
        let mut collection = Collection::default();
        scan.readings.values().for_each(|reading| collection.push(reading.puzzle.clone()));
        let unchecked = scan.readings.iter().map(|(&place, reading)| (place, reading.doubtful)).collect();
        Self::to_check(collection, unchecked, Some(scan), place)
    }

    /// A sheet for the puzzle in this `place` of a collection, of which some are `unchecked` and have doubtful cells.
    pub(crate) fn to_check(
        collection: Collection,
        unchecked: BTreeMap<usize, CellSet>,
        scan: Option<Scan>,
        place: usize,
    ) -> Self {
        let doubtful = unchecked.get(&place).copied().unwrap_or_default();
        let first = Self::of(collection.get(place).unwrap_or_default()).doubting(doubtful);
        let browsing = Browsing { index: place, unchecked, ..Browsing::at_start(collection) };
        Self { browsing: Some(browsing).filter(|browsing| browsing.len() > 1), scan: scan.map(Arc::new), ..first }
    }

    fn doubting(self, doubtful: CellSet) -> Self {
        Self { doubtful, cursor: doubtful.first().map(Cursor::at).unwrap_or_default(), ..self }
    }

    /// What was read of this puzzle in a picture, while that is being checked.
    pub(crate) fn reading(&self) -> Option<&Arc<Reading>> {
        let place = self.browsing.as_ref().map_or(Some(0), Browsing::unchecked_place)?;
        self.scan.as_ref()?.readings.get(&place)
    }

    /// The whole picture that it was read from, if that is at hand.
    pub(crate) fn picture(&self) -> Option<&Arc<Picture>> {
        self.scan.as_ref()?.picture.as_ref()
    }

    /// The cells whose sum or wall was hard to read in the picture, and whose cage and region are still as they were read.
    pub(crate) fn doubtful_rules(&self) -> CellSet {
        let Some(reading) = self.reading() else { return CellSet::EMPTY };
        let round = |draft: &Draft, cell: Cell| {
            (
                draft.cage_at(cell).copied(),
                draft.regions.cells(draft.size).into_iter().find(|cells| cells.contains(cell)),
            )
        };
        let (then, now) = (reading.puzzle.rules.draft(), self.puzzle.rules.draft());
        reading.doubtful_rules.iter().filter(|&cell| round(then, cell) == round(now, cell)).collect()
    }

    /// Ends the check of this puzzle. The picture goes with the last one.
    pub(super) fn finish_review(&mut self) {
        self.doubtful = CellSet::EMPTY;
        if let Some(browsing) = &mut self.browsing {
            browsing.unchecked.remove(&browsing.index);
        }
        self.scan.take_if(|_| self.browsing.as_ref().is_none_or(|browsing| browsing.unchecked.is_empty()));
    }

    /// The same sheet, on which typing leaves the clues alone.
    pub(crate) fn ready_to_play(self) -> Self {
        Self { mode: Mode::Entries, is_just_opened: true, ..self }
    }

    pub(crate) fn with_file(self, file: Option<OpenFile>) -> Self {
        // A picture is slow to read again, and may be read in another way.
        let is_shelved = file.is_none() || self.scan.is_some();
        Self { file, browsing: self.browsing.map(|browsing| Browsing { is_shelved, ..browsing }), ..self }
    }

    /// The same grid, of no file and no collection.
    pub(super) fn alone(self) -> Self {
        Self { id: SheetId::default(), grid_id: SheetId::default(), file: None, browsing: None, scan: None, ..self }
    }

    /// Notes that work is being wiped out: what follows is another game, which must not be saved over this one.
    pub(super) fn start_over(&mut self) {
        (self.id, self.grid_id) = Default::default();
        if let Some(file) = &mut self.file {
            file.is_cleared = true;
        }
    }

    /// Makes `puzzle` the one at this place.
    pub(super) fn put(&mut self, place: usize, puzzle: Puzzle) {
        if let Some(browsing) = self.browsing.as_mut().filter(|browsing| browsing.index != place) {
            Arc::make_mut(&mut browsing.edits).insert(place, puzzle);
            return;
        }
        if puzzle.is_started() && self.mode == Mode::Clues {
            self.mode = Mode::Entries;
        }
        self.puzzle = puzzle;
    }

    /// Whether the player is solving by hand, even if they have switched back to the clues.
    pub(crate) fn is_played(&self) -> bool {
        (self.mode.is_playing() && !self.is_just_opened)
            || (self.mode != Mode::MarkingClues && self.puzzle.is_started())
    }

    /// Whether there are rules to draw, or some have been.
    pub(crate) fn has_drawn_rules(&self) -> bool {
        self.sketch.tool.is_some() || self.mode == Mode::Rules || self.puzzle.rules.draft().is_drawn_on()
    }

    /// Whether clues are being put outside the grid.
    pub(crate) fn draws_outside(&self) -> bool {
        self.mode == Mode::Rules && self.sketch.tool().gesture() == Gesture::Outside
    }

    /// The cells that an edit applies to.
    pub(crate) fn selected(&self) -> CellSet {
        self.also_selected | CellSet::only(self.cursor.cell())
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    /// The place in a collection whose puzzles are at hand.
    pub(crate) fn browsing(&self) -> Option<&Browsing> {
        self.browsing.as_ref().filter(|browsing| browsing.collection.is_some())
    }

    /// Whether it is one of many puzzles, at hand or not.
    pub(crate) fn is_in_collection(&self) -> bool {
        self.browsing.is_some()
    }

    /// Its place in its collection, counted from 0. A puzzle alone has the first.
    pub(crate) fn place(&self) -> usize {
        self.browsing.as_ref().map_or(0, Browsing::index)
    }

    pub(crate) fn source(&self) -> Option<Source<'_>> {
        let browsing = self.browsing.as_ref()?;
        Some(self.path().filter(|_| !browsing.is_shelved).map_or(Source::Shelf(browsing.fingerprint), Source::File))
    }

    pub(super) fn is_shelved(&self) -> bool {
        matches!(self.source(), Some(Source::Shelf(_)))
    }

    /// Whether the two are of one collection, or both of none.
    pub(super) fn is_from_collection_of(&self, other: &Self) -> bool {
        let fingerprint = |sheet: &Self| sheet.browsing.as_ref().map(|browsing| browsing.fingerprint);
        fingerprint(self) == fingerprint(other)
    }

    /// Whether the grid holds nothing at all.
    pub(crate) fn is_blank(&self) -> bool {
        self.puzzle.is_blank()
    }

    /// Every puzzle of the collection as it stands now, or just this one.
    pub(crate) fn puzzles(&self) -> Puzzles {
        let Some(Browsing { collection: Some(collection), index, edits, .. }) = &self.browsing else {
            let mut only = Collection::default();
            only.push(self.puzzle.clone());
            return Puzzles::new(Arc::new(only), BTreeMap::from([(0, self.puzzle.clone())]));
        };
        let mut changed = BTreeMap::clone(edits);
        changed.insert(*index, self.puzzle.clone());
        Puzzles::new(collection.clone(), changed)
    }

    /// Whether `puzzles` are those of this sheet's collection, as they stood at some time.
    pub(crate) fn is_among(&self, puzzles: &Puzzles) -> bool {
        self.browsing.as_ref().and_then(|browsing| browsing.collection.as_ref()).is_some_and(|own| puzzles.is_of(own))
    }

    /// The other puzzles of the collection that the player has changed.
    pub(super) fn edited_elsewhere(&self) -> impl DoubleEndedIterator<Item = &Puzzle> {
        self.browsing.iter().flat_map(|browsing| {
            browsing.edits.iter().filter(|&(&index, _)| index != browsing.index).map(|(_, puzzle)| puzzle)
        })
    }

    /// Turns to another puzzle of the collection, keeping the changes to this one.
    pub(super) fn browse(&mut self, index: usize) {
        let Some(mut browsing) = self.browsing().filter(|browsing| browsing.index != index).cloned() else { return };
        let Some(next) = browsing.get(index) else { return };
        if browsing.get(browsing.index).as_ref() != Some(&self.puzzle) {
            Arc::make_mut(&mut browsing.edits).insert(browsing.index, self.puzzle.clone());
        }
        browsing.unchecked.entry(browsing.index).and_modify(|doubtful| *doubtful = self.doubtful);
        browsing.index = index;
        let doubtful = browsing.unchecked.get(&index).copied().unwrap_or_default();
        *self = Self {
            id: self.id,
            grid_id: self.grid_id,
            // Typing must not change the clues of a game that came with the player's work in it.
            mode: match self.mode {
                Mode::Clues | Mode::Rules if next.is_started() => Mode::Entries,
                Mode::Rules => Mode::Clues,
                mode => mode,
            },
            is_just_opened: self.is_just_opened,
            browsing: Some(browsing),
            file: self.file.take(),
            scan: self.scan.take(),
            ..Self::of(next).doubting(doubtful)
        };
    }

    /// Whether the two differ in nothing that is worth a step of undo.
    pub(super) fn has_content_of(&self, other: &Self) -> bool {
        let outline = |sheet: &Self| {
            (sheet.id, sheet.doubtful, sheet.reading().is_some(), sheet.browsing.as_ref().map(Browsing::index))
        };
        self.puzzle == other.puzzle && outline(self) == outline(other)
    }
}
