//! The puzzles of a file, held tightly enough for millions, and the player's place among them.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::fingerprint::Fingerprint;
use crate::grid::{CellSet, Grid};
use crate::puzzle::Puzzle;

/// Puzzles as they were read: 89 bytes each, and their names.
#[derive(Default)]
pub(crate) struct Collection {
    clues: Vec<Grid>,
    names: String,
    name_ends: Vec<usize>,
    /// The rare puzzles that come with more than clues and a name.
    started: HashMap<usize, Puzzle>,
    fingerprint: Fingerprint,
}

impl Collection {
    pub(crate) fn push(&mut self, mut puzzle: Puzzle) {
        let name = std::mem::take(&mut puzzle.name);
        self.clues.push(puzzle.clues);
        self.names.push_str(&name);
        self.name_ends.push(self.names.len());
        self.fingerprint = self.fingerprint.followed_by(puzzle.clues.values());
        if puzzle != Puzzle::from(puzzle.clues) {
            self.started.insert(self.clues.len() - 1, Puzzle { name, ..puzzle });
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.clues.len()
    }

    pub(crate) fn get(&self, index: usize) -> Option<Puzzle> {
        let clues = *self.clues.get(index)?;
        Some(self.started.get(&index).cloned().unwrap_or_else(|| {
            let start = index.checked_sub(1).map_or(0, |before| self.name_ends[before]);
            Puzzle { name: self.names[start..self.name_ends[index]].to_owned(), ..clues.into() }
        }))
    }

    /// The memory that it takes.
    pub(super) fn bytes(&self) -> usize {
        self.len() * size_of::<(Grid, usize)>() + self.names.len() + self.started.len() * size_of::<Puzzle>()
    }
}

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
        let fingerprint = collection.fingerprint;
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
