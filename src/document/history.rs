//! The sheet on show, with the ones before and after it.

use std::collections::HashSet;
use std::sync::Arc;

use super::edit::Edit;
use super::games::{Games, Returned};
use super::left::{Left, Sieve};
use super::sheet::{OpenFile, Sheet, SheetId};
use super::writing::Refusal;
use crate::puzzle::{MOST_MENDED_DIGITS, Puzzle};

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
    /// What was set aside, the oldest first: mostly grids that only redo reached when an edit ended that.
    pub(super) undone: Vec<Sheet>,
    /// Those on show are noted when they are left.
    pub(super) games: Games,
    /// Grows whenever there is something new to keep other than the cursor and the mode.
    pub(super) revision: u64,
}

impl Document {
    pub(crate) fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.sheet.puzzle
    }

    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    /// Makes an edit. One that only moves the cursor or switches the mode is no step to undo.
    ///
    /// If it completes the clues of a puzzle that has a game, that game comes back.
    pub(crate) fn apply(&mut self, edit: Edit) -> Result<Returned, Refusal> {
        let mut next = self.sheet.clone();
        edit.apply(&mut next)?;
        let (is_new, is_same_puzzle) = (next.id != self.sheet.id, next.puzzle.is_same_puzzle(self.puzzle()));
        let is_in_place = !is_new && next.place() == self.sheet.place();
        if !(is_in_place && is_same_puzzle) {
            self.note_games();
        }
        let is_completed = is_in_place && next.clues_complete && !(is_same_puzzle && self.sheet.clues_complete);
        let returned = if is_completed { self.games.bring_back_one(&mut next) } else { Returned::default() };
        if next.has_content_of(&self.sheet) {
            self.sheet = next;
            return Ok(returned);
        }
        self.undone.retain(|sheet| sheet.id != next.id);
        self.set_future_aside();
        self.past.push(std::mem::replace(&mut self.sheet, next));
        self.revision += 1;
        if is_new {
            self.release_memory();
        }
        Ok(returned)
    }

    /// The remembered games, with those on show as they stand. One that was cleared or undone is forgotten.
    pub(super) fn games_by_now(&self) -> Games {
        let (sheet, mut games) = (&self.sheet, self.games.clone());
        let is_of_it = |other: &&Sheet| other.place() == sheet.place() && other.puzzle.is_same_puzzle(&sheet.puzzle);
        let around = [&self.past, &self.future].into_iter().flat_map(|states| states.iter().rev().take_while(is_of_it));
        let is_played =
            sheet.clues_complete && [sheet].into_iter().chain(around).any(|state| state.puzzle.is_started());
        games.note(&Vec::from_iter(sheet.edited_elsewhere().chain(is_played.then_some(&sheet.puzzle))));
        games
    }

    pub(super) fn note_games(&mut self) {
        self.games = self.games_by_now();
    }

    /// Ends redo, keeping the grids that it reached. A few undone keys of the current grid are no such loss.
    fn set_future_aside(&mut self) {
        let future = std::mem::take(&mut self.future);
        let Some(furthest) = future.first() else { return };
        let is_small_change = furthest.grid_id == self.sheet.grid_id
            && future.len() <= MOST_MENDED_DIGITS
            && furthest.edited_elsewhere().eq(self.sheet.edited_elsewhere());
        if !is_small_change {
            let mut sieve = Sieve::default();
            sieve.hold_back(&self.sheet);
            let left = Vec::from_iter(sieve.sift(future.iter().rev()).iter().rev().map(Left::to_sheet));
            self.set_aside(left);
        }
    }

    /// Adds to [`Document::undone`] those of `sheets` that it does not have.
    pub(crate) fn set_aside(&mut self, sheets: impl IntoIterator<Item = Sheet>) {
        for mut sheet in sheets {
            let is_listed = |old: &Sheet| old.puzzle == sheet.puzzle;
            if sheet.is_in_collection() || !self.undone.iter().any(is_listed) {
                (sheet.id, sheet.grid_id) = Default::default();
                self.undone.push(sheet);
            }
        }
        self.revision += 1;
    }

    /// The grids and collections that neither undo nor redo reaches, the oldest first. Showing one takes it off the list.
    pub(crate) fn undone(&self) -> &[Sheet] {
        &self.undone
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
        let (id, game, count) = (self.sheet.id, self.puzzle().clone(), self.puzzle().hints_taken.saturating_add(1));
        let states = self.states_mut().filter(|sheet| sheet.id == id && sheet.puzzle.is_same_puzzle(&game));
        states.for_each(|sheet| sheet.puzzle.hints_taken = count);
        self.revision += 1;
    }

    /// Adds to the time of the game on show, which no undo takes back either.
    pub(crate) fn count_time(&mut self, seconds: u32) {
        /// So much time may be lost in a crash, so that the recovery file is not written every second.
        const BETWEEN_WRITES: u32 = 15;
        let (id, game, total) = (self.sheet.id, self.puzzle().clone(), self.puzzle().seconds.saturating_add(seconds));
        let states = self.states_mut().filter(|sheet| sheet.id == id && sheet.puzzle.is_same_puzzle(&game));
        states.for_each(|sheet| sheet.puzzle.seconds = total);
        self.revision += u64::from(total / BETWEEN_WRITES != game.seconds / BETWEEN_WRITES);
    }

    /// Notes that there is something new to keep, such as the last seconds of a game.
    pub(crate) fn touch(&mut self) {
        self.revision += 1;
    }

    /// The earlier positions of the game on show, the latest first.
    pub(crate) fn earlier_positions(&self) -> impl Iterator<Item = &Puzzle> {
        self.past.iter().rev().map(|sheet| &sheet.puzzle).take_while(|puzzle| puzzle.is_same_puzzle(self.puzzle()))
    }

    /// The file of a sheet as it is now, which a save may have changed since `id` was taken.
    pub(crate) fn file_of(&self, id: SheetId) -> Option<&OpenFile> {
        let mut states = std::iter::once(&self.sheet).chain(self.past.iter().rev()).chain(&self.future);
        states.find(|sheet| sheet.id == id)?.file.as_ref()
    }

    /// Ties a sheet, in all its earlier and later states, to the file that it was written to.
    /// A collection needs the shelf no more if that file `is_whole`.
    pub(crate) fn saved_as(&mut self, id: SheetId, file: &OpenFile, is_whole: bool) {
        for sheet in self.states_mut().filter(|sheet| sheet.id == id) {
            sheet.file = Some(file.clone());
            if let Some(browsing) = &mut sheet.browsing {
                browsing.is_shelved = !is_whole;
            }
        }
        self.revision += 1;
    }

    /// Every state: the one on show first, then the more recent before the older, and then those set aside.
    pub(super) fn states_mut(&mut self) -> impl Iterator<Item = &mut Sheet> {
        let others = [&mut self.future, &mut self.past, &mut self.undone];
        std::iter::once(&mut self.sheet).chain(others.into_iter().flat_map(|states| states.iter_mut().rev()))
    }

    /// Lets go of the oldest pictures and collections. Their grids stay, and a collection is read again when it is needed.
    pub(super) fn release_memory(&mut self) {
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
            // The shelf may be yet to be written, or impossible to write.
            if let Some(browsing) = sheet.browsing.as_mut().filter(|browsing| !browsing.is_shelved) {
                browsing.collection.take_if(|collection| !has_room(Arc::as_ptr(collection).cast(), collection.bytes()));
            }
        }
    }
}
