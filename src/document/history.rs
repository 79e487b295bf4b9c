//! The sheet on show, with the ones before and after it.

use std::collections::HashSet;
use std::sync::Arc;

use super::edit::Edit;
use super::sheet::{MOST_MENDED_DIGITS, OpenFile, Sheet, SheetId, is_another_puzzle};
use super::writing::Refusal;
use crate::grid::Grid;
use crate::puzzle::Puzzle;

/// The memory for pictures and collections that only undo reaches. One photo of 12 megapixels fits.
const MOST_BYTES_BEHIND_UNDO: usize = 100_000_000;

/// Every change goes through [`Document::apply`], which keeps a copy of the sheet: that is all undo needs.
#[derive(Default)]
pub(crate) struct Document {
    pub(super) sheet: Sheet,
    /// The oldest first.
    pub(super) past: Vec<Sheet>,
    /// The next one last.
    pub(super) future: Vec<Sheet>,
    /// Grids that only redo reached when an edit ended that, the oldest first.
    pub(super) undone: Vec<Puzzle>,
    /// Grows whenever there is something new to keep other than the cursor and the mode.
    pub(super) revision: u64,
}

/// The grids among `states`, which are in the order of time: how each was left, how it stood before it was typed over,
/// and the changed puzzles of its collection.
pub(super) fn grids<'a>(states: &[&'a Sheet]) -> Vec<&'a Puzzle> {
    let mut grids = Vec::new();
    for run in states.chunk_by(|a, b| a.grid_id == b.grid_id) {
        let last = run[run.len() - 1];
        let before_typing = run.windows(2).filter(|pair| pair[0].clues_complete && !pair[1].clues_complete);
        let is_typed_over = |puzzle: &&Puzzle| is_another_puzzle(&puzzle.clues, &last.puzzle.digits());
        grids.extend(before_typing.map(|pair| &pair[0].puzzle).filter(is_typed_over));
        grids.extend(last.edited_elsewhere().chain([&last.puzzle]));
    }
    grids.retain(|puzzle| !puzzle.is_blank());
    grids
}

impl Document {
    pub(crate) fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.sheet.puzzle
    }

    pub(crate) fn clues(&self) -> Grid {
        self.sheet.puzzle.clues
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Makes an edit. One that only moves the cursor or switches the mode is no step to undo.
    pub(crate) fn apply(&mut self, edit: Edit) -> Result<(), Refusal> {
        let mut next = self.sheet.clone();
        edit.apply(&mut next)?;
        if next.has_content_of(&self.sheet) {
            self.sheet = next;
            return Ok(());
        }
        self.set_future_aside();
        let is_new = next.id != self.sheet.id;
        self.past.push(std::mem::replace(&mut self.sheet, next));
        self.revision += 1;
        if is_new {
            self.release_memory();
        }
        Ok(())
    }

    /// Ends redo, keeping the grids that it reached. A few undone keys of the current grid are no such loss.
    fn set_future_aside(&mut self) {
        let future = std::mem::take(&mut self.future);
        let Some(furthest) = future.first() else { return };
        let is_small_change = furthest.grid_id == self.sheet.grid_id
            && future.len() <= MOST_MENDED_DIGITS
            && furthest.edited_elsewhere().eq(self.sheet.edited_elsewhere());
        if !is_small_change {
            self.set_aside(grids(&Vec::from_iter(future.iter().rev())));
        }
    }

    fn set_aside<'a>(&mut self, puzzles: impl IntoIterator<Item = &'a Puzzle>) {
        for puzzle in puzzles {
            if *puzzle != self.sheet.puzzle && !self.undone.contains(puzzle) {
                self.undone.push(puzzle.clone());
            }
        }
    }

    /// The grids that neither undo nor redo reaches any more, the oldest first.
    pub(crate) fn undone(&self) -> &[Puzzle] {
        &self.undone
    }

    /// Takes one of [`Document::undone`] off that list.
    pub(crate) fn take_undone(&mut self, index: usize) -> Option<Puzzle> {
        (index < self.undone.len()).then(|| self.undone.remove(index))
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(crate) fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.sheet, earlier));
            self.revision += 1;
        }
    }

    pub(crate) fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.sheet, later));
            self.revision += 1;
        }
    }

    /// Counts a hint. No undo takes that back, since the player has seen it.
    pub(crate) fn count_hint(&mut self) {
        let (id, clues, count) = (self.sheet.id, self.clues(), self.puzzle().hints_taken.saturating_add(1));
        let states = self.states_mut().filter(|sheet| sheet.id == id && sheet.puzzle.clues == clues);
        states.for_each(|sheet| sheet.puzzle.hints_taken = count);
        self.revision += 1;
    }

    /// The earlier positions of the game on show, the latest first.
    pub(crate) fn earlier_positions(&self) -> impl Iterator<Item = &Puzzle> {
        self.past.iter().rev().map(|sheet| &sheet.puzzle).take_while(|puzzle| puzzle.clues == self.clues())
    }

    /// The file of a sheet as it is now, which a save may have changed since `id` was taken.
    pub(crate) fn file_of(&self, id: SheetId) -> Option<&OpenFile> {
        let mut states = std::iter::once(&self.sheet).chain(self.past.iter().rev()).chain(&self.future);
        states.find(|sheet| sheet.id == id)?.file.as_ref()
    }

    /// Ties a sheet, in all its earlier and later states, to the file that it was written to.
    /// A puzzle out of a collection stays with the collection's file.
    pub(crate) fn saved_as(&mut self, id: SheetId, file: &OpenFile) {
        for sheet in self.states_mut().filter(|sheet| sheet.id == id && !sheet.is_in_collection()) {
            sheet.file = Some(file.clone());
        }
        self.revision += 1;
    }

    /// Gives the sheet on show its collection back, if `reread` still holds the same puzzles. Otherwise the sheet
    /// stands alone from now on, and what was changed in the other puzzles is set aside. False in that case.
    pub(crate) fn resume_browsing(&mut self, reread: Option<&Sheet>) -> bool {
        let Some(wanted) = self.sheet.browsing.as_ref().map(|browsing| browsing.fingerprint) else { return true };
        let found = reread.and_then(Sheet::browsing).filter(|browsing| browsing.fingerprint == wanted);
        let collection = found.and_then(|browsing| browsing.collection.clone());
        if collection.is_none() {
            let edited: Vec<Puzzle> = self.sheet.edited_elsewhere().cloned().collect();
            self.set_aside(&edited);
            // A grid of its own, so that the earlier states keep their changes to the collection.
            (self.sheet.id, self.sheet.grid_id) = Default::default();
            self.sheet.browsing = None;
            self.revision += 1;
            return false;
        }
        let places = self.states_mut().filter_map(|sheet| sheet.browsing.as_mut());
        places.filter(|place| place.fingerprint == wanted).for_each(|place| place.collection = collection.clone());
        self.release_memory();
        true
    }

    /// Every state, the one on show first, and then the more recent before the older.
    fn states_mut(&mut self) -> impl Iterator<Item = &mut Sheet> {
        std::iter::once(&mut self.sheet).chain(self.future.iter_mut().rev()).chain(self.past.iter_mut().rev())
    }

    /// Lets go of the oldest pictures and collections. Their grids stay, and a collection is read again when it is needed.
    fn release_memory(&mut self) {
        let mut kept: HashSet<*const ()> = HashSet::new();
        let mut room = MOST_BYTES_BEHIND_UNDO;
        for (age, sheet) in self.states_mut().enumerate() {
            let mut has_room = |address: *const (), bytes: usize| {
                let cost = if age == 0 || kept.contains(&address) { 0 } else { bytes };
                let fits = cost <= room;
                if fits {
                    room -= cost;
                    kept.insert(address);
                }
                fits
            };
            sheet.scan.take_if(|scan| !has_room(Arc::as_ptr(scan).cast(), scan.bytes()));
            // A pasted collection has no file to be read from again.
            if let Some(browsing) = sheet.browsing.as_mut().filter(|_| sheet.file.is_some()) {
                browsing.collection.take_if(|collection| !has_room(Arc::as_ptr(collection).cast(), collection.bytes()));
            }
        }
    }
}
