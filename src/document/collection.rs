//! The player's place among the puzzles of a file.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::grid::CellSet;
use crate::puzzle::{Collection, Puzzle};
use crate::storage::Fingerprint;

/// A place in a collection, with the changes made to its other puzzles.
#[derive(Clone)]
pub(crate) struct Browsing {
    /// `None` while it has to be read again: after a restart, or once it made room for others.
    pub(super) collection: Option<Arc<Collection>>,
    /// That of all that `collection` holds.
    pub(super) fingerprint: Fingerprint,
    /// No file of the user's holds it whole, so a copy is kept beside the recovery file.
    pub(super) is_shelved: bool,
    pub(super) index: usize,
    pub(super) edits: Arc<BTreeMap<usize, Puzzle>>,
    /// The puzzles of a picture that are still to be compared with it, each with its doubtful cells.
    pub(super) unchecked: BTreeMap<usize, CellSet>,
}

impl Browsing {
    pub(super) fn at_start(collection: Collection) -> Self {
        let mut fingerprint = Fingerprint::default();
        for (index, clues) in collection.clues().iter().enumerate() {
            fingerprint.add(clues.values());
            fingerprint.add(collection.name(index).as_bytes());
            let _ = collection.whole(index).map(|game| serde_json::to_writer(&mut fingerprint, game));
        }
        Self {
            collection: Some(Arc::new(collection)),
            fingerprint,
            is_shelved: true,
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
