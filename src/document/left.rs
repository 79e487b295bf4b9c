//! What is worth keeping of many states of the document, when the states themselves cannot be kept.

use std::collections::HashSet;

use super::sheet::{Sheet, Source};
use crate::puzzle::Puzzle;

/// A grid as the user left it.
pub(super) struct Left<'a> {
    pub(super) puzzle: &'a Puzzle,
    /// Its sheet, if it stands for a whole collection.
    pub(super) collection: Option<&'a Sheet>,
}

impl Left<'_> {
    pub(super) fn to_sheet(&self) -> Sheet {
        self.collection.cloned().unwrap_or_else(|| Sheet::of(self.puzzle.clone()))
    }
}

/// Lets each grid and each collection through once.
#[derive(Default)]
pub(super) struct Sieve<'a> {
    puzzles: HashSet<&'a Puzzle>,
    collections: HashSet<Source<'a>>,
}

impl<'a> Sieve<'a> {
    /// Holds back all that `sheet` has from now on.
    pub(super) fn hold_back(&mut self, sheet: &'a Sheet) {
        self.puzzles.extend(sheet.edited_elsewhere().chain([&sheet.puzzle]));
        self.collections.extend(sheet.source());
    }

    /// How each grid among `states` was left, and how it stood before it was typed over. The latest comes first, while
    /// `states` are in the order of time. Of a collection's older states only the changed puzzles are kept.
    pub(super) fn sift(&mut self, states: impl IntoIterator<Item = &'a Sheet>) -> Vec<Left<'a>> {
        let (states, mut kept) = (Vec::from_iter(states), Vec::new());
        for run in states.chunk_by(|a, b| a.grid_id == b.grid_id).rev() {
            let last = run[run.len() - 1];
            if last.source().is_some_and(|source| !self.collections.contains(&source)) {
                self.hold_back(last);
                kept.push(Left { puzzle: &last.puzzle, collection: Some(last) });
            }
            let before_typing = run.windows(2).filter(|pair| pair[0].clues_complete && !pair[1].clues_complete);
            let typed_over = before_typing.map(|pair| &pair[0].puzzle).filter(|old| last.puzzle.is_typed_over(old));
            let grids = typed_over.chain(last.edited_elsewhere()).chain([&last.puzzle]).rev();
            let new = grids.filter(|puzzle| !puzzle.is_blank() && self.puzzles.insert(puzzle));
            kept.extend(new.map(|puzzle| Left { puzzle, collection: None }));
        }
        kept
    }
}
