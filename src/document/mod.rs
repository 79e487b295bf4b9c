//! The open puzzle, its edits and their undo. Nothing here knows of the window.

mod collection;
mod cursor;
mod edit;
mod marks;
mod memory;
mod progress;
mod sheet;
#[cfg(test)]
mod tests;

use std::path::Path;

pub(crate) use collection::Collection;
pub(crate) use cursor::{Cursor, Motion};
pub(crate) use edit::{Edit, Mode, Refusal};
pub(crate) use marks::has_automatic_marks;
pub(crate) use memory::Memory;
pub(crate) use progress::Progress;
pub(crate) use sheet::{Browsing, Scan, Sheet};

use crate::format::Puzzle;
use crate::grid::Grid;

/// The sheet on show, with the ones before and after it.
///
/// Every change goes through [`Document::apply`], which keeps a copy of the sheet: that is all undo needs.
#[derive(Default)]
pub(crate) struct Document {
    sheet: Sheet,
    past: Vec<Sheet>,
    future: Vec<Sheet>,
    /// Grows whenever the sheet changes by more than its cursor and mode.
    revision: u64,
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
        let before = std::mem::replace(&mut self.sheet, next);
        if !before.has_content_of(&self.sheet) {
            self.past.push(before);
            self.future.clear();
            self.revision += 1;
        }
        Ok(())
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

    /// Ties `saved`, in all its earlier and later states, to the file that it was written to.
    /// A puzzle out of a collection stays with the collection's file.
    pub(crate) fn saved_as(&mut self, saved: &Sheet, path: &Path) {
        for sheet in self.states_of(saved).filter(|sheet| sheet.browsing.is_none()) {
            sheet.path = Some(path.to_owned());
        }
        self.revision += 1;
    }

    fn states_of(&mut self, other: &Sheet) -> impl Iterator<Item = &mut Sheet> {
        let id = other.id;
        self.past.iter_mut().chain([&mut self.sheet]).chain(&mut self.future).filter(move |sheet| sheet.id == id)
    }
}
