//! Puzzles that the document has seen before, turning up again.

use super::games::Returned;
use super::history::Document;
use super::sheet::Sheet;
use crate::puzzle::Puzzle;

/// What came of reading the collection on show again.
pub(crate) struct Resumed {
    pub(crate) returned: Returned,
    /// Whether it no longer has some puzzle that the player had before them, or had changed.
    pub(crate) lacks_some: bool,
}

impl Document {
    /// Puts the player's games into a sheet that is about to be shown. Any that are passed over are set aside.
    pub(crate) fn bring_back(&mut self, new: &mut Sheet) -> Returned {
        self.note_games();
        let (old, played, read) = (&self.sheet, self.sheet.puzzles(), new.puzzles());
        let is_reopened = new.file.is_some() && new.file == old.file;
        let is_played_on = |(place, game): &(usize, &Puzzle)| {
            is_reopened && game.is_started() && read.get(*place).is_same_puzzle(game)
        };
        let returned = self.games.bring_back(new, played.changed().filter(is_played_on).collect());
        if new.path().is_some() && new.path() == old.path() {
            let has_stayed = old.place() < read.len() && read.get(old.place()).is_same_puzzle(&old.puzzle);
            let moved = || read.find([&old.puzzle]).pop().map(|(place, _)| place);
            new.browse(has_stayed.then(|| old.place()).or_else(moved).unwrap_or(new.place()));
        }
        self.set_aside(returned.passed_over.iter().map(|(_, game)| Sheet::of(game.clone())));
        returned
    }

    /// The games on show that are not simply as their collection has them.
    pub(crate) fn games_on_show(&self) -> Returned {
        let sheet = &self.sheet;
        let (puzzles, mut covered) = (sheet.puzzles(), Vec::new());
        for (place, game) in puzzles.changed().filter(|(_, game)| game.is_set() && game.is_started()) {
            let theirs = if sheet.is_in_collection() { puzzles.as_read(place) } else { sheet.puzzle.as_set() };
            if theirs.is_same_puzzle(game) && !theirs.has_work_of(game) {
                covered.push((place, theirs));
            }
        }
        Returned { covered, ..Returned::default() }
    }

    /// Gives the sheet on show its collection back. `reread` is what its source holds now, if that could be read.
    pub(crate) fn resume_browsing(&mut self, reread: Option<Sheet>) -> Resumed {
        let old = self.sheet.clone();
        let content = |sheet: &Sheet| sheet.file.as_ref().and_then(|file| file.content);
        let is_same = |new: &&Sheet| old.is_shelved() || (content(new).is_some() && content(new) == content(&old));
        // Another release may find other puzzles in the same bytes.
        let is_in_step = |new: &&Sheet| {
            let (puzzles, edits) = (new.puzzles(), old.browsing.iter().flat_map(|browsing| browsing.edits.iter()));
            let fits =
                |(&place, game): (&usize, &Puzzle)| place < puzzles.len() && !game.is_typed_over(&puzzles.get(place));
            new.is_from_collection_of(&old) || edits.chain([(&old.place(), &old.puzzle)]).all(fits)
        };
        let Some(found) = reread.as_ref().filter(is_same).filter(is_in_step).and_then(Sheet::browsing) else {
            return self.resume_in_changed(&old, reread.filter(|_| !old.is_shelved()));
        };
        let is_waiting = |sheet: &&mut Sheet| {
            sheet.is_from_collection_of(&old) && (old.is_shelved() || content(sheet) == content(&old))
        };
        for browsing in self.states_mut().filter(is_waiting).filter_map(|sheet| sheet.browsing.as_mut()) {
            (browsing.collection, browsing.fingerprint) = (found.collection.clone(), found.fingerprint);
        }
        self.release_memory();
        Resumed { returned: self.games_on_show(), lacks_some: false }
    }

    /// Each game finds its puzzle again, and those that do not are set aside.
    fn resume_in_changed(&mut self, old: &Sheet, mut new: Option<Sheet>) -> Resumed {
        let mut returned = new.as_mut().map(|new| self.bring_back(new)).unwrap_or_default();
        let is_same_game = |new: &Sheet| new.puzzle.has_work_of(&old.puzzle) && old.puzzle.has_work_of(&new.puzzle);
        // The user who came here by undo wants this very grid.
        new.take_if(|new| !is_same_game(new) && self.can_redo());
        let puzzles = new.as_ref().map(Sheet::puzzles);
        let found = Vec::from_iter(puzzles.iter().flat_map(|puzzles| puzzles.find(old.edited_elsewhere())));
        let is_held = |game: &Puzzle| {
            found.iter().any(|&(place, own)| own == game && puzzles.iter().all(|all| all.get(place).has_work_of(game)))
        };
        let strays = Vec::from_iter(old.edited_elsewhere().filter(|game| !is_held(game)).cloned());
        let lacks_some = found.len() < old.edited_elsewhere().count()
            || new.as_ref().is_none_or(|new| !new.puzzle.is_same_puzzle(&old.puzzle));
        match new {
            Some(new) if is_same_game(&new) => {
                let is_step = |sheet: &&mut Sheet| {
                    sheet.grid_id == old.grid_id && sheet.place() == old.place() && sheet.is_from_collection_of(old)
                };
                for sheet in self.states_mut().filter(is_step) {
                    (sheet.browsing, sheet.file) = (new.browsing.clone(), new.file.clone());
                }
            }
            Some(new) => self.past.push(std::mem::replace(&mut self.sheet, new).alone()),
            None => (self.sheet, returned) = (old.clone().alone(), Returned::default()),
        }
        self.set_aside(strays.into_iter().map(Sheet::of));
        self.release_memory();
        Resumed { returned, lacks_some }
    }
}
