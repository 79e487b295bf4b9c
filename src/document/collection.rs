//! The puzzles of a file, held tightly enough for millions.

use std::collections::HashMap;

use crate::format::Puzzle;
use crate::grid::Grid;

/// Puzzles as they were read: 89 bytes each, and their names.
#[derive(Default)]
pub(crate) struct Collection {
    clues: Vec<Grid>,
    names: String,
    name_ends: Vec<usize>,
    /// The rare puzzles that come with more than clues and a name.
    started: HashMap<usize, Puzzle>,
    fingerprint: u64,
}

impl Collection {
    pub(crate) fn push(&mut self, puzzle: Puzzle) {
        self.clues.push(puzzle.clues);
        self.names.push_str(&puzzle.name);
        self.name_ends.push(self.names.len());
        // FNV-1a's step. It is written to the recovery file, so it must not change.
        let mix = |hash: u64, &value: &u8| (hash ^ u64::from(value)).wrapping_mul(0x100_0000_01b3);
        self.fingerprint = puzzle.clues.values().iter().fold(self.fingerprint.wrapping_add(1), mix);
        if !super::sheet::is_clues_only(&puzzle) {
            self.started.insert(self.clues.len() - 1, puzzle);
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

    /// A number that tells whether a file still holds the puzzles that it held before.
    pub(super) fn fingerprint(&self) -> u64 {
        self.fingerprint
    }
}
