//! The player's place among the puzzles of a file.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::fingerprint::Fingerprint;
use crate::grid::CellSet;
use crate::puzzle::{Collection, Puzzle};

/// A place in a collection, with the changes made to its other puzzles.
#[derive(Clone)]
pub(crate) struct Browsing {
    /// `None` while it has to be read from its file again: after a restart, or once it made room for others.
    pub(super) collection: Option<Arc<Collection>>,
    pub(super) fingerprint: Fingerprint,
    pub(super) index: usize,
    pub(super) edits: Arc<BTreeMap<usize, Puzzle>>,
    /// The puzzles of a picture that are still to be compared with it, each with its doubtful cells.
    pub(super) unchecked: BTreeMap<usize, CellSet>,
}

impl Browsing {
    pub(super) fn at_start(collection: Collection) -> Self {
        let fingerprint =
            collection.clues().iter().fold(Fingerprint::default(), |print, clues| print.followed_by(clues.values()));
        Self {
            collection: Some(Arc::new(collection)),
            fingerprint,
            index: 0,
            edits: Arc::default(),
            unchecked: BTreeMap::new(),
        }
    }

    pub(crate) fn index(&self) -> usize {
        self.index
    }

    /// The index, if that puzzle is still to be compared with its picture.
    pub(super) fn unchecked_place(&self) -> Option<usize> {
        Some(self.index).filter(|index| self.unchecked.contains_key(index))
    }

    pub(crate) fn len(&self) -> usize {
        self.collection.as_ref().map_or(0, |collection| collection.len())
    }

    pub(super) fn get(&self, index: usize) -> Option<Puzzle> {
        self.edits.get(&index).cloned().or_else(|| self.collection.as_ref()?.get(index))
    }
}
