//! Many puzzles, held tightly enough for millions.

use std::collections::HashMap;

use super::game::Puzzle;
#[cfg(feature = "gui")]
use super::identity::Identity;
use crate::grid::{ClassicGrid, Grid};
#[cfg(feature = "gui")]
use crate::rules::Rules;

/// Puzzles as they were read: 89 bytes for each classic, and their names.
#[derive(Default)]
pub(crate) struct Collection {
    clues: Vec<ClassicGrid>,
    names: String,
    name_ends: Vec<usize>,
    /// The puzzles that come with more than a classic's clues and a name.
    whole: HashMap<usize, Puzzle>,
}

impl Collection {
    pub(crate) fn push(&mut self, mut puzzle: Puzzle) {
        let name = std::mem::take(&mut puzzle.name);
        let clues = puzzle.clues.classic().unwrap_or_default();
        self.clues.push(clues);
        self.names.push_str(&name);
        self.name_ends.push(self.names.len());
        if puzzle != Puzzle::from(Grid::from(clues)) {
            self.whole.insert(self.clues.len() - 1, Puzzle { name, ..puzzle });
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.clues.len()
    }

    pub(crate) fn get(&self, index: usize) -> Option<Puzzle> {
        let clues = Grid::from(*self.clues.get(index)?);
        Some(
            self.whole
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
    /// The clues of each puzzle that is 9×9, whatever its rules.
    pub(crate) fn clues(&self) -> &[ClassicGrid] {
        &self.clues
    }

    pub(crate) fn identity(&self, index: usize) -> Identity<'_> {
        static CLASSIC: Rules = Rules::CLASSIC;
        let classic = || Identity { rules: &CLASSIC, clues: self.clues[index].into(), drawings: &[] };
        self.whole(index).map_or_else(classic, Puzzle::identity)
    }

    /// The puzzle at `index`, if it has more than a classic's clues and a name.
    pub(crate) fn whole(&self, index: usize) -> Option<&Puzzle> {
        self.whole.get(&index)
    }

    /// The memory that it takes.
    pub(crate) fn bytes(&self) -> usize {
        self.len() * size_of::<(ClassicGrid, usize)>() + self.names.len() + self.whole.len() * size_of::<Puzzle>()
    }
}
