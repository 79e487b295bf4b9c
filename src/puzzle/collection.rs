//! Many puzzles, held tightly enough for millions.

use std::collections::HashMap;

use super::game::Puzzle;
#[cfg(feature = "gui")]
use super::identity::Identity;
use crate::grid::Grid;

/// Puzzles as they were read: 89 bytes each, and their names.
#[derive(Default)]
pub(crate) struct Collection {
    clues: Vec<Grid>,
    names: String,
    name_ends: Vec<usize>,
    /// The rare puzzles that come with more than clues and a name.
    started: HashMap<usize, Puzzle>,
}

impl Collection {
    pub(crate) fn push(&mut self, mut puzzle: Puzzle) {
        let name = std::mem::take(&mut puzzle.name);
        self.clues.push(puzzle.clues);
        self.names.push_str(&name);
        self.name_ends.push(self.names.len());
        if puzzle != Puzzle::from(puzzle.clues) {
            self.started.insert(self.clues.len() - 1, Puzzle { name, ..puzzle });
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.clues.len()
    }

    pub(crate) fn get(&self, index: usize) -> Option<Puzzle> {
        let clues = *self.clues.get(index)?;
        Some(
            self.started
                .get(&index)
                .cloned()
                .unwrap_or_else(|| Puzzle { name: self.name(index).to_owned(), ..clues.into() }),
        )
    }

    /// `index` must be that of a puzzle.
    pub(crate) fn name(&self, index: usize) -> &str {
        &self.names[index.checked_sub(1).map_or(0, |before| self.name_ends[before])..self.name_ends[index]]
    }
}

#[cfg(feature = "gui")]
impl Collection {
    pub(crate) fn clues(&self) -> &[Grid] {
        &self.clues
    }

    pub(crate) fn identity(&self, index: usize) -> Identity<'_> {
        Identity(&self.clues[index])
    }

    /// The puzzle at `index`, if it has more than clues and a name.
    pub(crate) fn started(&self, index: usize) -> Option<&Puzzle> {
        self.started.get(&index)
    }

    /// The memory that it takes.
    pub(crate) fn bytes(&self) -> usize {
        self.len() * size_of::<(Grid, usize)>() + self.names.len() + self.started.len() * size_of::<Puzzle>()
    }
}
